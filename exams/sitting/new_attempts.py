"""The start of an attempt, when its deadline and its order are fixed."""

import secrets
from collections.abc import Sequence
from uuid import uuid4

from django.db import IntegrityError
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.access import locked
from exams.assignments.hand_in import finish_overdue
from exams.assignments.keys_seen import keys_seen_at
from exams.assignments.pinned import items_to_sit
from exams.assignments.timing import Phase
from exams.models import Allowance, Answer, Assignment, AssignmentItem, Attempt
from exams.outline import arrange
from exams.question_types import Variant, type_of
from exams.questions import Section
from exams.sitting.errors import Conflict, NoAttemptsLeft, NotOpen
from schools.models import Membership
from schools.quick_reads import QuickRead, quick_insert

# A whole district starts within a minute, and the ORM would spend a third of each start on building these.
_OWN = "WHERE assignment_id = %s AND student_id = %s"
_EARLIER = QuickRead(f"FROM exams_attempt attempt {_OWN} ORDER BY number", attempt=Attempt)
_ALLOWANCE = QuickRead(f"FROM exams_allowance allowance {_OWN}", allowance=Allowance)


def start_attempt(assignment: Assignment, student: Membership, *, shown: str | None = None) -> Attempt:
    """The student's open attempt, or else a new one. `shown` is how many their page knew of."""
    try:
        with locked(assignment.pk) as current:
            earlier = [attempt for (attempt,) in _EARLIER(current.pk, student.pk)]
            for attempt in earlier:
                attempt.assignment = current
            if not any(attempt.is_overdue for attempt in earlier):
                return _resume_or_begin(current, student, earlier, shown)
            finish_overdue(current)
    except IntegrityError:
        get_object_or_404(Membership, pk=student.pk)  # erased while this waited for the lock
        raise
    return start_attempt(assignment, student, shown=shown)  # after the commit, which a refusal must not undo


def _resume_or_begin(
    current: Assignment, student: Membership, earlier: list[Attempt], shown: str | None
) -> Attempt:
    if unfinished := [attempt for attempt in earlier if not attempt.finished_at]:
        return unfinished[0]
    allowance = next((one for (one,) in _ALLOWANCE(current.pk, student.pk)), None)
    phase = timing.phase_for(current, allowance)
    if phase != Phase.OPEN:
        raise NotOpen(_("It hasn't opened yet.") if phase == Phase.UPCOMING else _("This exam has closed."))
    if len(earlier) >= timing.attempts_allowed(current, allowance):
        raise NoAttemptsLeft(_("You have no attempts left."))
    if shown not in (None, str(len(earlier))):
        raise Conflict(_("No new attempt was started, because that page was out of date."))
    attempt = Attempt(assignment=current, student=student, number=earlier[-1].number + 1 if earlier else 1)
    attempt.deadline = timing.deadline(current, allowance, attempt)
    attempt.after_keys = bool(keys_seen_at(current, [student.pk]))
    attempt.save()
    layout = lay_out(
        items_to_sit(current),
        current.sections,
        seed=secrets.token_hex(),
        shuffle_questions=current.shuffle_questions,
        shuffle_options=current.shuffle_options,
    )
    answers = [
        {"id": uuid4(), "item": item.pk, "position": position, "variant": variant}
        for position, (item, variant) in enumerate(layout)
    ]
    quick_insert(Answer(school_id=attempt.school_id, attempt=attempt, created_at=attempt.created_at), answers)
    return attempt


def lay_out(
    items: Sequence[AssignmentItem],
    sections: Sequence[Section] = (),
    *,
    seed: str,
    shuffle_questions: bool,
    shuffle_options: bool,
) -> list[tuple[AssignmentItem, Variant]]:
    """The items, each with its variant, in the order to show. No student may know the seed."""
    questions = [item.as_question() for item in items]
    return [
        (items[at], type_of(questions[at]).variant(questions[at], seed, shuffle=shuffle_options))
        for at in arrange(questions, sections, seed, shuffle=shuffle_questions)
    ]
