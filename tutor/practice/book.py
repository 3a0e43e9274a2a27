"""The book of past mistakes. FSRS schedules each from the answers to it, so a regrade reschedules it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from uuid import UUID

from django.urls import reverse
from django.utils import timezone
from fsrs import Card, Rating, Scheduler

from exams.copies import copy_of
from exams.models import Answer, QuestionVersion
from exams.questions import Question
from exams.shown_copies import shown_copy
from tutor.models import PracticeItem
from tutor.practice.candidates import fit_to_show
from tutor.profile.evidence import MarkedAnswer
from tutor.profile.learner import Learner
from tutor.profile.topics import Topic

LEARNED_AFTER = timedelta(days=30)  # a mistake that wouldn't be due for this long leaves the book
# Whole days only: asked again within minutes, a child remembers the letter and not the reason.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass(frozen=True)
class Mistake:
    version: QuestionVersion
    topic: Topic
    times_wrong: int
    due_at: datetime
    last: MarkedAnswer

    @property
    def last_answer_url(self) -> str:
        route = "sitting:result" if self.last.asked.assignment_id else "practice:question"
        return reverse(route, args=[self.last.source_id])

    @property
    def question(self) -> Question:
        """With the numbers that it had last time."""
        question, last = self.version.as_question(), self.last
        if not question.variables:
            return question
        in_exam = Answer.objects.filter(attempt=last.source_id, item=last.asked.item_id)
        given = in_exam if last.asked.assignment_id else PracticeItem.objects.filter(pk=last.source_id)
        variant = given.values_list("variant", flat=True).first()
        return copy_of(question, variant) if variant else shown_copy(question)

    @property
    def is_due(self) -> bool:
        return self.due_at <= timezone.now()


def mistakes_of(learner: Learner) -> list[Mistake]:
    """The longest due first."""
    histories: dict[UUID, list[MarkedAnswer]] = defaultdict(list)
    for one in learner.evidence:
        if not one.is_right or one.asked.question_id in histories:
            histories[one.asked.question_id].append(one)
    scheduled = {
        history[-1].asked.version_id: (history, due_at)
        for history in histories.values()
        if (due_at := _due_at(history))
    }
    versions = QuestionVersion.objects.filter(pk__in=scheduled).select_related("question")
    mistakes = []
    for version in fit_to_show(versions.order_by("created_at", "pk"), learner.book_embargo):
        history, due_at = scheduled[version.pk]
        wrong = sum(not one.is_right for one in history)
        mistakes.append(Mistake(version, history[0].asked.topic, wrong, due_at, history[-1]))
    return sorted(mistakes, key=lambda one: one.due_at)


def due_mistakes(learner: Learner) -> list[Mistake]:
    return [one for one in mistakes_of(learner) if one.is_due]


def _due_at(history: Sequence[MarkedAnswer]) -> datetime | None:
    """`history` begins with the first wrong answer. None once it is learned."""
    last = history[-1]
    if last.asked.assignment_id and not last.is_right:  # an exam gave no feedback when it was answered
        return last.at
    card = Card(card_id=0)
    for one in history:
        rating = Rating.Good if one.is_right else Rating.Again
        card, _log = _SCHEDULER.review_card(card, rating, one.at.astimezone(UTC))
    return None if last.is_right and card.due - last.at >= LEARNED_AFTER else card.due
