"""The closing report, and what is kept from a conversation for next time."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean

from django.utils import timezone

from telemetry.models import UNFINISHED, Workflow
from telemetry.workflows import Run
from textio.errors import BadInput
from tutor.conversation.corrections import correction_of
from tutor.conversation.corrector import Correction
from tutor.conversation.directions import standing_of
from tutor.conversation.messages import read_message
from tutor.conversation.notes import add_note, embed_notes
from tutor.conversation.reply_shapes import SCORES
from tutor.conversation.reviews import is_awaited
from tutor.language.levels import level_of
from tutor.models import Conversation, HelpStep, Turn, Word
from tutor.profile.words import add_word, known_words, words_to_learn

MOST_NEW_WORDS = 6
FACTS_NOTED = 2


@dataclass(frozen=True)
class Mistake:
    correction: Correction
    times: int


@dataclass(frozen=True)
class Report:
    stages_done: int
    scores: dict[str, float] | None  # None where no turn was assessed
    mistakes: list[Mistake]
    words_used: list[str]
    words_to_learn: list[Word]
    unchecked: int  # turns whose correction failed
    is_complete: bool  # nothing more is on its way


def closing_report(conversation: Conversation) -> Report:
    turns = list(conversation.turns.all())
    times = Counter(turn.correction["key"] for turn in turns if turn.correction)
    mistakes = [
        Mistake(correction, times[correction.key] if correction.key else 1)
        for turn in turns
        if turn.correction and not turn.correction["repeated"] and (correction := correction_of(turn))
    ]
    used = _words_used(conversation, turns)
    waiting = [turn for turn in turns if is_awaited(turn)]
    return Report(
        stages_done=conversation.stage_number - (conversation.status != Conversation.Status.COMPLETED),
        scores=mean_scores(turns),
        mistakes=mistakes,
        words_used=used,
        words_to_learn=_words_to_learn(conversation, used),
        unchecked=sum(turn.review in (Turn.Review.FAILED, Turn.Review.WAITING) for turn in turns)
        - len(waiting),
        is_complete=not waiting and not _reviews_under_way(conversation),
    )


def mean_scores(turns: list[Turn]) -> dict[str, float] | None:
    assessed = [turn.assessment for turn in turns if turn.assessment]
    return {name: round(fmean(one[name] for one in assessed), 1) for name in SCORES} if assessed else None


def _reviews_under_way(conversation: Conversation) -> bool:
    unfinished = Workflow.objects.filter(name="tutor_review", status__in=UNFINISHED)
    return unfinished.filter(
        started_by=conversation.student_id, input__conversation=str(conversation.pk)
    ).exists()


def _words_used(conversation: Conversation, turns: list[Turn]) -> list[str]:
    messages = [read_message(turn.text) for turn in turns]
    return [word for word in conversation.scenario.vocabulary if any(one.says(word) for one in messages)]


def _words_to_learn(conversation: Conversation, used: list[str]) -> list[Word]:
    """Those that the student looked up or lacked, then the scenario's hardest that they didn't use."""
    student, during = conversation.student, (conversation.created_at, conversation.ended_at or timezone.now())
    glossed = [
        english for pairs in conversation.turns.values_list("glosses", flat=True) for _, english in pairs
    ]
    listed = words_to_learn(student)
    met = list(listed.filter(created_at__range=during) | listed.filter(text__in=glossed))
    taken = {text.casefold() for text in (*used, *(word.text for word in (*met, *known_words(student))))}
    unused = [word for word in conversation.scenario.vocabulary if word.casefold() not in taken]
    new = [Word(text=word, level=level_of(word) or "") for word in unused]
    return [*met, *sorted(new, key=lambda word: word.level, reverse=True)[:MOST_NEW_WORDS]]


def write_notes_in_workflow(run: Run) -> None:
    conversation = Conversation.objects.filter(pk=run.workflow.input.get("conversation")).first()
    if conversation:
        run.step("notes", lambda: closing_report(conversation), lambda report: _keep(conversation, report))
        run.step("embed", lambda: embed_notes(conversation))


def _keep(conversation: Conversation, report: Report) -> None:
    for word in report.words_to_learn:
        with suppress(BadInput):  # the list is full, or it is more than a word
            add_word(conversation.student, word.text, level=word.level)
    hard = dict.fromkeys(conversation.hints.filter(step__gte=HelpStep.CHOICE).values_list("stage", flat=True))
    if conversation.status == Conversation.Status.COMPLETED:
        add_note(
            conversation,
            f"The student has finished this role-play before, at level {standing_of(conversation).level}.",
        )
    else:
        add_note(conversation, f'The student stopped at the stage "{conversation.stage}" last time.')
    if hard:
        add_note(conversation, f"The student needed much help in: {', '.join(hard)}.")
    facts = [fact for facts in conversation.turns.values_list("facts", flat=True) for fact in facts]
    if facts:
        add_note(conversation, f"Said before: {' '.join(sorted(facts, key=len)[-FACTS_NOTED:])}")
