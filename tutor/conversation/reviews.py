"""What follows a reply, in the background: whatever of correction and assessment the turn's call left out."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from agents.prompt_files import render_prompt
from agents.providers import model_for
from agents.providers.errors import ModelError
from telemetry.models import Status
from telemetry.workflows import Outcome, Run, start_workflow
from textio.errors import BadInput
from tutor.conversation.claims import locked
from tutor.conversation.corrections import attach_correction
from tutor.conversation.corrector import Correction, correct, correction_from
from tutor.conversation.directions import PROMPTS
from tutor.conversation.meanings import english_for
from tutor.conversation.messages import MessageKind
from tutor.conversation.model_warm_up import is_embedded
from tutor.conversation.notes import embed_notes
from tutor.conversation.reply_shapes import Assessment, TutorTurn
from tutor.language.chinese import chinese_words
from tutor.language.levels import level_of
from tutor.language.lines import last_question
from tutor.models import Conversation, Turn
from tutor.models.conversation import PendingReading, about
from tutor.profile.words import add_word
from tutor.safety.identity import identity_of
from tutor.safety.second_reading import queue_reading, read_in_workflow

# By name: what asks the model, and what stores its answer.
Parts = dict[str, tuple[Callable[[Turn], Any], Callable[[Turn, Any], Any]]]

MOST_GLOSSES = 3
TURNS_JUDGED = 3
# A review whose workflow was cancelled or gave up must not be promised for ever.
LONGEST_WAIT = timedelta(minutes=30)


def begin_review(turn: Turn, details: TutorTurn | None) -> Correction | None:
    """Takes what the turn's own call gave, and returns its correction if that passes. Stores nothing."""
    if turn.kind != MessageKind.ENGLISH:
        return None
    turn.review = Turn.Review.WAITING
    if details is None:
        return None
    turn.assessment = details.assessment.model_dump() if details.assessment else None
    correction = correction_from(_as_heard(turn), details.correction) if details.correction else None
    is_sound = "correction" in details.model_fields_set and details.correction in (None, _as_heard(turn))
    # A fix that didn't pass, such as one of a single phrase, gets a call of its own.
    if correction or is_sound:
        turn.review = Turn.Review.DONE
    return correction


def queue_review(turn: Turn, unread: PendingReading | None) -> None:
    """The guard's second reading shares the review's workflow if there is one, which halves the writes."""
    was_stopped = turn.conversation.status == Conversation.Status.STOPPED
    if not was_stopped and _parts_left(turn, with_scores=not _scores_wait(turn)):
        _queue(turn.conversation, turn=turn.number, reading=str(unread.pk) if unread else None)
    elif unread:
        queue_reading(unread)


def queue_scoring(conversation: Conversation) -> None:
    """At the end, for the turns whose scores have waited."""
    if _unscored(conversation):
        _queue(conversation)


def _scores_wait(turn: Turn) -> bool:
    """The embedded model does one thing at a time, and a score would hold up the next correction."""
    return is_embedded(turn.conversation.scenario.stage_named(turn.stage))


def _unscored(conversation: Conversation) -> list[Turn]:
    turns = conversation.turns.filter(kind=MessageKind.ENGLISH, assessment__isnull=True)
    return [turn for turn in turns if _scores_wait(turn)]


def _queue(conversation: Conversation, **which: int | str | None) -> None:
    start_workflow(
        conversation.school,
        "tutor_review",
        "tutor.tasks.review",
        started_by=conversation.student,
        input=about(conversation, **which),
        uses_model=False,  # the turn has been admitted; a spent budget fails the calls, and not the turn
    )


def is_awaited(turn: Turn) -> bool:
    waits = turn.review == Turn.Review.WAITING
    return waits and timezone.now() - turn.created_at < LONGEST_WAIT


def awaits_glosses(turn: Turn) -> bool:
    """The model may find none, and nothing is stored to say so."""
    is_due = turn.kind == MessageKind.ENGLISH and not turn.glosses and bool(chinese_words(turn.text))
    return is_due and timezone.now() - turn.created_at < timedelta(minutes=1)


def review_in_workflow(run: Run) -> Outcome | None:
    asked = run.workflow.input
    conversations = Conversation.objects.select_related("student", "school")
    conversation = conversations.filter(pk=asked.get("conversation")).first()
    if conversation is None:  # the student has been erased
        return None
    if "turn" in asked:
        turn = conversation.turns.get(number=asked["turn"])
        errors = _do(turn, _parts_left(turn, with_scores=not _scores_wait(turn)), run.step)
        # Its note may have come after those of the conversation's end were embedded.
        if turn.correction and conversations.filter(pk=conversation.pk).exclude(ended_at=None).exists():
            embed_notes(conversation)
    else:
        errors = []
        for turn in _unscored(conversation):
            errors += _do(turn, {f"assessment {turn.number}": (_assess, _save_assessment)}, run.step)
    reading = read_in_workflow(run)
    return Outcome(Status.PARTIAL, str(errors[0])) if errors else reading


def review_turn(turn: Turn, step: Callable[..., Any] | None = None) -> list[ModelError]:
    """All of it, here and now. `step` is a workflow's, to record each part."""
    return _do(turn, _parts_left(turn, with_scores=True), step or _at_once)


def _do(turn: Turn, parts: Parts, step: Callable[..., Any]) -> list[ModelError]:
    """One part's failure doesn't stop the others."""
    errors = []
    for name, (work, save) in parts.items():
        try:
            step(name, partial(work, turn), partial(save, turn))
        except ModelError as error:
            errors.append(error)
            if name == "correction":
                _update(turn, review=Turn.Review.FAILED)
    return errors


def _at_once(name: str, work: Callable[[], Any], save: Callable[[Any], Any]) -> None:
    result = work()
    with transaction.atomic():
        save(result)


def _parts_left(turn: Turn, *, with_scores: bool) -> Parts:
    """In the order in which the student needs them."""
    if turn.kind != MessageKind.ENGLISH:
        return {}
    conversation = turn.conversation
    stage = conversation.scenario.stage_named(turn.stage)
    undecided = stage.exit_condition.sentence and conversation.stage == stage.id and not turn.suggests_end
    parts: dict[str, Any] = {
        "stage": undecided
        and (is_embedded(stage) or conversation.plain_replies)
        and (_judge_stage, _save_verdict),
        "words": chinese_words(turn.text) and not turn.glosses and (_translate, _save_glosses),
        "correction": turn.review != Turn.Review.DONE and (_correct, _save_correction),
        "assessment": with_scores and turn.assessment is None and (_assess, _save_assessment),
    }
    return {name: part for name, part in parts.items() if part}


def _as_heard(turn: Turn) -> str:
    return identity_of(turn.conversation).fill(turn.text)


def _exchanges(turn: Turn, count: int) -> list[dict[str, str]]:
    """The last turns up to this one, each with the question that it answered."""
    turns = list(turn.conversation.turns.filter(number__range=(turn.number - count, turn.number)))
    lines = {0: turn.conversation.opening} | {one.number: one.reply for one in turns}
    return [
        {"question": last_question(lines[one.number - 1]), "text": _as_heard(one)}
        for one in turns[-count:]
        if one.stage == turn.stage and one.kind == MessageKind.ENGLISH
    ]


def _judge_stage(turn: Turn) -> bool:
    from agents.providers.requests import choose

    condition = turn.conversation.scenario.stage_named(turn.stage).exit_condition.sentence
    prompt = render_prompt(
        PROMPTS / "stage_met.txt", turns=_exchanges(turn, TURNS_JUDGED), condition=condition
    )
    return choose(model_for("tutor"), prompt, ["yes", "no"]).label == "yes"


def _save_verdict(turn: Turn, met: bool) -> bool:
    _update(turn, suggests_end=met)
    return met


def _translate(turn: Turn) -> list[list[str]]:
    words = chinese_words(turn.text)[:MOST_GLOSSES]
    found = ((word, english_for(word, model_for("tutor"), sentence=_as_heard(turn))) for word in words)
    return [[chinese, english] for chinese, english in found if english]


def _save_glosses(turn: Turn, glosses: list[list[str]]) -> int:
    _update(turn, glosses=glosses)
    for chinese, english in glosses:
        with suppress(BadInput):  # the list is full
            add_word(turn.conversation.student, english, chinese, level_of(english) or "")
    return len(glosses)


def _correct(turn: Turn) -> Correction | None:
    return correct(_as_heard(turn), model_for("tutor"))


def _save_correction(turn: Turn, correction: Correction | None) -> str | None:
    if correction:
        locked(turn.conversation)
        attach_correction(turn, correction)
    turn.review = Turn.Review.DONE
    turn.save(update_fields=["review", "correction"])
    return correction.kind.value if correction else None


def _assess(turn: Turn) -> dict[str, int]:
    from agents.providers.requests import ask

    prompt = render_prompt(
        PROMPTS / "assessment.txt", level=turn.conversation.scenario.level, **_exchanges(turn, 1)[0]
    )
    return ask(model_for("tutor"), prompt, Assessment, max_tokens=80, temperature=0).model_dump()


def _save_assessment(turn: Turn, scores: dict[str, int]) -> dict[str, int]:
    _update(turn, assessment=scores)
    return scores


def _update(turn: Turn, **fields: Any) -> None:
    Turn.objects.filter(pk=turn.pk).update(**fields)
    vars(turn).update(fields)
