"""A turn's correction: storing it, counting it in the profile, and showing each fix only once.

It is stored as `original`, `corrected`, `kind`, `key` and `repeated`. The reason is worked out
when it is shown, in the reader's language.
"""

from tutor.conversation.corrector import Correction
from tutor.conversation.notes import add_note
from tutor.language.mistakes import explain
from tutor.models import Turn
from tutor.profile.language_mistakes import record_mistake


def attach_correction(turn: Turn, correction: Correction | None) -> None:
    """Call it with the conversation locked, and save the turn. The first to arrive is the one shown."""
    if correction is None:
        return
    conversation, kind, key = turn.conversation, correction.kind.value, correction.key
    others = conversation.turns.exclude(pk=turn.pk).values_list("correction", flat=True)
    repeated = bool(key) and any(other and other["key"] == key for other in others)
    turn.correction = {
        "original": correction.original,
        "corrected": correction.corrected,
        "kind": kind,
        "key": key,
        "repeated": repeated,
    }
    record_mistake(conversation.student, kind, correction.original, correction.corrected, turn_id=turn.pk)
    if not repeated:
        add_note(
            conversation,
            f'The student wrote "{correction.original[:120]}" for "{correction.corrected[:120]}"',
        )


def correction_of(turn: Turn) -> Correction | None:
    """Whether or not it repeats an earlier one."""
    if not turn.correction:
        return None
    original, corrected = turn.correction["original"], turn.correction["corrected"]
    return Correction(original, corrected, explain(original, corrected))


def shown_correction(turn: Turn) -> Correction | None:
    """What the student sees beside the turn now."""
    is_due = turn.conversation.corrects_at_once or turn.conversation.ended
    return correction_of(turn) if is_due and turn.correction and not turn.correction["repeated"] else None
