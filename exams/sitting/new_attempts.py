"""The start of an attempt, when its deadline and its order are fixed."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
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
from exams.copies import draw_variants
from exams.models import Allowance, Answer, AssignedClass, Assignment, AssignmentItem, Attempt
from exams.outline import arrange
from exams.question_types import Variant
from exams.questions import Question, Section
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


Layout = list[tuple[AssignmentItem, Variant]]
# The last is a layout still to be drawn: values take too long to draw while the class waits for the lock.
_Outcome = Attempt | CodeRefused | Callable[[], Layout]


def start_attempt(
    assignment: Assignment, student: Membership, *, shown: str | None = None, access_code: str = ""
) -> Attempt:
    """The student's open attempt, or else a new one. `shown` is how many their page knew of."""
    layout = None
    while not isinstance(outcome := _try_start(assignment, student, shown, access_code, layout), Attempt):
        # After the commit: a refusal must undo neither the count of guesses nor an overdue attempt's end.
        if isinstance(outcome, CodeRefused):
            raise outcome
        layout = outcome() if outcome else layout
    return outcome


def _try_start(
    assignment: Assignment, student: Membership, shown: str | None, access_code: str, layout: Layout | None
) -> _Outcome | None:
    """None if an overdue attempt had to be ended first."""
    try:
        with locked(assignment.pk) as current:
            earlier = [attempt for (attempt,) in _EARLIER(current.pk, student.pk)]
            for attempt in earlier:
                attempt.assignment = current
            if any(attempt.is_overdue for attempt in earlier):
                finish_overdue(current)
                return None
            return _resume_or_begin(current, student, earlier, shown, access_code, layout)
    except IntegrityError:
        get_object_or_404(Membership, pk=student.pk)  # erased while this waited for the lock
        raise


def _resume_or_begin(
    current: Assignment,
    student: Membership,
    earlier: list[Attempt],
    shown: str | None,
    access_code: str,
    layout: Layout | None,
) -> _Outcome:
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
    items = items_to_sit(current)
    draw = partial(
        lay_out,
        items,
        current.sections,
        seed=secrets.token_hex(),
        shuffle_questions=current.shuffle_questions,
        shuffle_options=current.shuffle_options,
    )
    if layout is None and any(item.as_question().variables for item in items):
        return draw
    number = earlier[-1].number + 1 if earlier else 1
    attempt = Attempt(assignment=current, assigned=assigned, student=student, number=number)
    attempt.deadline = timing.deadline(given, allowance, attempt)
    attempt.after_keys = bool(keys_seen_at(current, [student.pk]))
    attempt.save()
    answers = [
        {"id": uuid4(), "item": item.pk, "position": position, "variant": variant}
        for position, (item, variant) in enumerate(layout or draw())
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
    unlike: Sequence[Question] = (),
) -> Layout:
    """The items, each with its variant, in the order to show. No student may know the seed."""
    questions = [item.as_question() for item in items]
    places = arrange(questions, sections, seed, shuffle=shuffle_questions)
    variants = draw_variants([questions[at] for at in places], seed, shuffle=shuffle_options, unlike=unlike)
    return [(items[at], variant) for at, variant in zip(places, variants, strict=True)]
