"""The start of an attempt, when its deadline and its order are fixed."""

import random
from collections.abc import Sequence

from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.access import locked
from exams.assignments.finishing import finish_overdue
from exams.assignments.marks import pinned_items
from exams.assignments.timing import Phase
from exams.models import Answer, Assignment, AssignmentItem, Attempt
from exams.shuffling import option_order
from exams.sitting.errors import NoAttemptsLeft, NotOpen
from schools.models import Membership


def start_attempt(assignment: Assignment, student: Membership) -> Attempt:
    """The student's open attempt, or else a new one."""
    with locked(assignment.pk) as current:
        earlier = list(current.attempts.filter(student=student))
        if not any(attempt.is_overdue for attempt in earlier):
            return _resume_or_begin(current, student, earlier)
        finish_overdue(current)
    return start_attempt(assignment, student)  # after the commit, which a refusal must not undo


def _resume_or_begin(current: Assignment, student: Membership, earlier: list[Attempt]) -> Attempt:
    if unfinished := [attempt for attempt in earlier if not attempt.finished_at]:
        return unfinished[0]
    allowance = current.allowances.filter(student=student).first()
    phase = timing.phase_for(current, allowance)
    if phase != Phase.OPEN:
        raise NotOpen(_("It hasn't opened yet.") if phase == Phase.UPCOMING else _("This exam has closed."))
    if len(earlier) >= timing.attempts_allowed(current, allowance):
        raise NoAttemptsLeft(_("You have no attempts left."))
    attempt = Attempt(assignment=current, student=student, number=earlier[-1].number + 1 if earlier else 1)
    attempt.deadline = timing.deadline(current, allowance, attempt)
    attempt.save()
    layout = lay_out(
        pinned_items(current),
        seed=str(attempt.pk),
        shuffle_questions=current.shuffle_questions,
        shuffle_options=current.shuffle_options,
    )
    Answer.objects.bulk_create(
        Answer(attempt=attempt, item=item, position=position, option_order=options)
        for position, (item, options) in enumerate(layout)
    )
    return attempt


def lay_out(
    items: Sequence[AssignmentItem], *, seed: str, shuffle_questions: bool, shuffle_options: bool
) -> list[tuple[AssignmentItem, list[str]]]:
    """The items, each with its option ids, in the order to show. One seed gives one order."""
    layout = []
    for item in _shuffled(items, seed) if shuffle_questions else items:
        question = item.as_question()
        order = option_order(question, seed) if shuffle_options else range(len(question.options))
        layout.append((item, [question.options[position].id for position in order]))
    return layout


def _shuffled(items: Sequence[AssignmentItem], seed: str) -> list[AssignmentItem]:
    """Questions on one passage stay together and in order, since they often follow its text."""
    groups: dict[str | int, list[AssignmentItem]] = {}
    for item in items:
        groups.setdefault(item.as_question().passage.strip() or item.position, []).append(item)
    return [
        item for group in random.Random(seed).sample(list(groups.values()), len(groups)) for item in group
    ]
