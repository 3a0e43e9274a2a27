"""Taking a turn: screen and redact, claim, call the model in no transaction, then store it all at once."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from telemetry.alerts import raise_alert
from telemetry.limits import refuse_if_budget_spent
from tutor.conversation import claims, memory
from tutor.conversation.corrections import attach_correction
from tutor.conversation.directions import Scene, standing_of
from tutor.conversation.errors import Ended, NoAnswer
from tutor.conversation.hints import give_hint
from tutor.conversation.lifecycle import close
from tutor.conversation.messages import MessageKind, read_message, require_sayable
from tutor.conversation.model_warm_up import prepare_next_turn
from tutor.conversation.reviews import begin_review, queue_review
from tutor.conversation.stages import Move, weigh
from tutor.conversation.switch import require_tutor
from tutor.conversation.topics import scenario_words
from tutor.conversation.workflow_record import Recording
from tutor.language.diffs import words_of
from tutor.language.lines import tidied
from tutor.models import Conversation, PendingTurn, SafetyAlert, Turn
from tutor.models.conversation import Place
from tutor.safety.alerts import MOST_SCREENED, first_reading, tell_teachers, without_details
from tutor.safety.categories import kind_reply
from tutor.safety.first_reading import Concern
from tutor.safety.identity import identity_of
from tutor.safety.second_reading import hold_for_reading

if TYPE_CHECKING:
    from tutor.conversation.replies import Answer

MOST_TURNS = 100
LONGEST_FACT = 100


@dataclass(frozen=True)
class Accepted:
    """A message that has been taken in. `finish` gives its turn; when `is_new`, someone must call it."""

    finish: Callable[[], Turn]
    is_new: bool = False


def take_turn(conversation: Conversation, text: str, key: str = "", *, by_voice: bool = False) -> Turn:
    """`turn.conversation` is the conversation as it stands afterwards."""
    return accept_message(conversation, text, key, by_voice=by_voice).finish()


def accept_message(
    conversation: Conversation, text: str, key: str = "", *, by_voice: bool = False
) -> Accepted:
    typed, key = tidied(text[: 2 * MOST_SCREENED]), claims.digest(key)
    student, alert = conversation.student, None
    concern = first_reading(typed, conversation)
    said = without_details(typed, student, conversation) if concern else ""
    if concern and (not concern.stops or _was_false_alarm(conversation, said)):
        # Now, so that the teachers are told even if the message is refused or its reply fails.
        alert = tell_teachers(student, replace(concern, stops=False), said, Place.MESSAGE, conversation)
        concern = None
    if not concern:
        require_tutor(conversation.school)
        require_sayable(text if len(text) > 2 * MOST_SCREENED else typed)
        refuse_if_budget_spent(conversation.school)
    text = said or without_details(typed, student, conversation)
    with transaction.atomic():
        conversation = claims.locked(conversation)
        if concern and claims.key_is_taken(conversation, key, text):
            key = ""  # any other message is refused for that, but this one must reach a teacher
        if made := claims.turn_made_by(conversation, key, text):
            return Accepted(lambda: made)
        # Even after the end: it may have been typed as the last reply arrived, and must still be screened.
        if concern and conversation.turn_count < 2 * MOST_TURNS:
            turn = _new_turn(conversation, key, text, by_voice)
            turn.kind = MessageKind.UNSAFE
            _stop(conversation, turn, concern, _recording(conversation), from_model=False)
            return Accepted(lambda: turn)
        claim, is_new = claims.claim_next_turn(conversation, key, text)
    if not is_new:
        return Accepted(partial(claims.wait_for, claim, conversation))
    return Accepted(partial(_answer, conversation, claim, by_voice, alert), is_new=True)


def _was_false_alarm(conversation: Conversation, text: str) -> bool:
    """A student whom a teacher let carry on isn't stopped for the same words again."""
    return not conversation.ended and (
        conversation.safety_alerts.filter(false_alarm=True, from_model=False, turn__text=text).exists()
    )


def _answer(
    conversation: Conversation, claim: PendingTurn, by_voice: bool, alert: SafetyAlert | None
) -> Turn:
    from tutor.conversation.replies import answer  # loads Strands

    with claims.holding(claim):
        recalled = memory.recall(conversation)
        move = _move(conversation, recalled, claim.text)
        recording = _recording(conversation)
        with recording.calls():
            given = answer(Scene(conversation, recalled, move), partial(memory.show_so_far, claim.pk))
        turn = _new_turn(conversation, claim.key, claim.text, by_voice)
        turn.kind = move.message.kind
        correction = None if given.concern else begin_review(turn, given.details)
        with transaction.atomic():
            conversation = turn.conversation = claims.locked(conversation)
            # Its claim is gone if the student ended the conversation meanwhile.
            stands = PendingTurn.objects.filter(pk=claim.pk).delete()[0]
            if stands:
                if given.concern:
                    _stop(conversation, turn, given.concern, recording, from_model=True)
                else:
                    attach_correction(turn, correction)
                    _store(conversation, turn, move, given, recording)
                _follow_up(turn, alert)
    if not stands:
        recording.store(error=Ended())
        raise Ended if conversation.ended else NoAnswer
    if given.fell_back:
        detail = _("The tutor's model sent two unreadable replies in a row, so it fell back to plain text.")
        raise_alert("tutor_unreadable", detail)
    if not given.concern:
        memory.remember(conversation, recalled, turn)
    prepare_next_turn(conversation)
    return turn


def _move(conversation: Conversation, recalled: memory.Memory, text: str) -> Move:
    identity, standing = identity_of(conversation), standing_of(conversation)
    message = read_message(
        identity.fill(text),
        name=identity.name,
        known=scenario_words(standing.scenario),
        asked_name=standing.task is not None and "{name}" in standing.task.words,
    )
    repeats = any(words_of(text) == words_of(turn["text"]) for turn in recalled.turns)
    vouched = bool(standing.stage.exit_condition.sentence) and (
        conversation.turns.filter(stage=conversation.stage, suggests_end=True).exists()
    )
    return weigh(standing, message, repeats=repeats, vouched=vouched)


def _recording(conversation: Conversation) -> Recording:
    return Recording(
        conversation, "tutor_turn", "reply", turn=conversation.turn_count + 1, stage=conversation.stage
    )


def _new_turn(conversation: Conversation, key: str, text: str, by_voice: bool) -> Turn:
    return Turn(
        conversation=conversation,
        number=conversation.turn_count + 1,
        key=key,
        text=text,
        by_voice=by_voice,
        stage=conversation.stage,
        stage_after=conversation.stage,
        help_step=standing_of(conversation).progress.help_step,
        review=Turn.Review.SKIPPED,
    )


def _store(conversation: Conversation, turn: Turn, move: Move, given: "Answer", recording: Recording) -> None:
    turn.suggests_end = move.counts and bool(given.details and given.details.stage_transition)
    after = move.before if given.unanswered else move.outcome(suggested=turn.suggests_end)
    did_a_task = len(move.staying.open_tasks) < len(move.before.open_tasks)
    turn.reply, turn.direction = given.reply, given.direction
    turn.facts = given.facts or ([move.message.text[:LONGEST_FACT]] if did_a_task else [])
    turn.stage_after = after.stage.id
    conversation.stage, conversation.progress = after.stage.id, after.progress.stored
    conversation.plain_replies |= given.fell_back and not given.unanswered
    _add(conversation, turn)
    if after.finished or turn.number >= MOST_TURNS:
        close(conversation, Conversation.Status.COMPLETED if after.finished else Conversation.Status.LEFT)
    elif after.progress.help_step > move.before.progress.help_step:
        give_hint(conversation, after, turn.reply, turn.text if turn.kind == MessageKind.ENGLISH else "")
    recording.store(
        {
            "kind": turn.kind,
            "stage_after": turn.stage_after,
            "suggested_end": turn.suggests_end,
            "help_step": after.progress.help_step,
            "level": after.level,
            "fell_back": given.fell_back,
            "ended": conversation.ended,
        }
    )


def _follow_up(turn: Turn, alert: SafetyAlert | None) -> None:
    """A message that the teachers know of already needs no second reading."""
    if alert:
        SafetyAlert.objects.filter(pk=alert.pk, turn=None).update(turn=turn)
    student = turn.conversation.student
    unread = None if alert else hold_for_reading(student, turn.text, Place.MESSAGE, turn.conversation, turn)
    queue_review(turn, unread)


def _stop(
    conversation: Conversation, turn: Turn, concern: Concern, recording: Recording, *, from_model: bool
) -> None:
    turn.reply = kind_reply(concern.category, outgoing=from_model)
    _add(conversation, turn)
    SafetyAlert.objects.create(
        conversation=conversation, turn=turn, category=concern.category, from_model=from_model
    )
    if not conversation.ended:
        close(conversation, Conversation.Status.STOPPED)
    recording.store({"stopped": True, "from_model": from_model, "by": concern.by})


def _add(conversation: Conversation, turn: Turn) -> None:
    turn.save(force_insert=True)
    conversation.turn_count, conversation.updated_at = turn.number, timezone.now()
    conversation.save(update_fields=["turn_count", "updated_at", "stage", "progress", "plain_replies"])
