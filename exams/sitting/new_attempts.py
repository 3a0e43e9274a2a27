"""The start of an attempt, when its deadline and its order are fixed."""

import secrets
from collections.abc import Sequence
from uuid import uuid4

from django.db import IntegrityError
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.access import locked
from exams.assignments.access_codes import code_refusal
from exams.assignments.hand_in import finish_overdue
from exams.assignments.keys_seen import keys_seen_at
from exams.assignments.pinned import items_to_sit
from exams.assignments.timing import Phase
from exams.models import Allowance, Answer, AssignedClass, Assignment, AssignmentItem, Attempt
from exams.outline import arrange
from exams.question_types import Variant, type_of
from exams.questions import Section
from exams.sitting.errors import Conflict, NoAttemptsLeft, NotOpen
from schools.models import Membership
from schools.quick_reads import QuickRead, quick_insert

# A whole district starts within a minute, and the ORM would spend a third of each start on building these.
_EARLIER = QuickRead(
    "FROM exams_attempt attempt WHERE assignment_id = %s AND student_id = %s ORDER BY number", attempt=Attempt
)
_PLACES = QuickRead(
    """
    FROM exams_assignedclass assigned
    JOIN schools_schoolclass_students place ON place.schoolclass_id = assigned.school_class_id
    LEFT JOIN exams_allowance allowance
        ON allowance.assignment_id = assigned.assignment_id AND allowance.student_id = place.membership_id
    WHERE assigned.assignment_id = %s AND place.membership_id = %s ORDER BY assigned.created_at
    """,
    assigned=AssignedClass,
    allowance=Allowance,
)


class CodeRefused(Conflict):
    code = "access_code"


def start_attempt(
    assignment: Assignment, student: Membership, *, shown: str | None = None, access_code: str = ""
) -> Attempt:
    """The student's open attempt, or else a new one. `shown` is how many their page knew of."""
    outcome: Attempt | CodeRefused | None = None
    try:
        with locked(assignment.pk) as current:
            earlier = [attempt for (attempt,) in _EARLIER(current.pk, student.pk)]
            for attempt in earlier:
                attempt.assignment = current
            if any(attempt.is_overdue for attempt in earlier):
                finish_overdue(current)
            else:
                outcome = _resume_or_begin(current, student, earlier, shown, access_code)
    except IntegrityError:
        get_object_or_404(Membership, pk=student.pk)  # erased while this waited for the lock
        raise
    # After the commit: a refusal must undo neither the count of guesses nor the end of an overdue attempt.
    if isinstance(outcome, CodeRefused):
        raise outcome
    return outcome or start_attempt(assignment, student, shown=shown, access_code=access_code)


def _resume_or_begin(
    current: Assignment, student: Membership, earlier: list[Attempt], shown: str | None, access_code: str
) -> Attempt | CodeRefused:
    if unfinished := [attempt for attempt in earlier if not attempt.finished_at]:
        return unfinished[0]
    places = _PLACES(current.pk, student.pk)
    allowance = next((one for _assigned, one in places if one.pk), None)
    assigned = timing.best_class(current, [one for one, _allowance in places], allowance)
    given = timing.terms(current, assigned)
    phase = timing.phase_for(given, allowance)
    if phase != Phase.OPEN:
        raise NotOpen(_("It hasn't opened yet.") if phase == Phase.UPCOMING else _("This exam has closed."))
    if len(earlier) >= timing.attempts_allowed(given, allowance):
        raise NoAttemptsLeft(_("You have no attempts left."))
    if shown not in (None, str(len(earlier))):
        raise Conflict(_("No new attempt was started, because that page was out of date."))
    if refusal := code_refusal(current, student, allowance, access_code):
        return CodeRefused(refusal)
    number = earlier[-1].number + 1 if earlier else 1
    attempt = Attempt(assignment=current, assigned=assigned, student=student, number=number)
    attempt.deadline = timing.deadline(given, allowance, attempt)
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
