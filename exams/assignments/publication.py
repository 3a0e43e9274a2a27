"""Giving an exam to classes, and changing the terms afterwards."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.access import locked
from exams.assignments.class_times import TIMES, set_times
from exams.assignments.clock import moving_deadlines
from exams.assignments.marks import pinned_items, regrade_attempts
from exams.assignments.release import RELEASE_FIELDS
from exams.assignments.standing_time import give_standing_time
from exams.authoring.edits import valid_points
from exams.authoring.readiness import require_publishable
from exams.models import AssignedClass, Assignment, AssignmentItem, Exam, PaperOrder
from exams.outline import Number, numbers, outline_faults
from exams.question_types import points_fault
from exams.questions import Question
from exams.sharing.access import may_edit
from schools.audit import record
from schools.models import Action, Membership, SchoolClass
from schools.name_order import person_key
from schools.terms import require_current
from textio.errors import BadInput

SETTINGS = (
    "title", "opens_at", "closes_at", "minutes", "attempts_allowed", "counted", "access_code",
    "shuffle_questions", "shuffle_options", "marking_rule", *RELEASE_FIELDS,
)  # fmt: skip
YEARS = range(2000, 2101)
Points = Mapping[str, Decimal]  # by question id; a question that isn't named keeps what it has
# A class's own `opens_at` and `closes_at`. None is the assignment's, and one that isn't named stays.
ClassTimes = Mapping[SchoolClass, Mapping[str, datetime | None]]
MAX_CLASSES = 100


@transaction.atomic
def publish_exam(
    exam: Exam,
    classes: SchoolClass | Collection[SchoolClass],
    *,
    by: Membership | None,
    points: Points | None = None,
    students: Collection[Membership] | None = None,
    whole_class: bool = False,
    class_times: ClassTimes | None = None,
    **settings: Any,
) -> Assignment:
    """Pins the questions' versions, order and points. It opens at once unless `opens_at` says otherwise.

    Given `students`, the rest of the classes don't get it. Nor do they get an exam that was made for some
    students, unless `whole_class` says so.
    """
    classes = [classes] if isinstance(classes, SchoolClass) else list(dict.fromkeys(classes))
    _require_class_count(len(classes))
    require_current(classes)
    # Every edit takes this lock, so the sections and the items are those of one moment.
    exam = get_object_or_404(Exam.objects.select_for_update(no_key=True), pk=exam.pk)
    items = require_publishable(exam)
    if exam.archived_in_id and (by is None or may_edit(by, exam)):
        Exam.objects.filter(pk=exam.pk).update(archived_in=None)
    students = () if whole_class else _chosen(exam, classes, students)
    assignment = Assignment(
        exam=exam,
        published_by=by,
        title=str(exam),
        language=exam.language,
        for_some=bool(students),
    )
    assignment.instructions, assignment.sections = exam.instructions, exam.sections
    questions = [item.as_question() for item in items]
    if faults := list(outline_faults(questions, exam.sections)):
        raise BadInput(" ".join([_("This exam can't be published yet."), *faults]))
    pinned = [
        AssignmentItem(
            assignment=assignment,
            version=item.version,
            position=position,
            **item.place
            | {"points": _allowed_points(question, number, (points or {}).get(item.label, item.points))},
        )
        for position, (item, question, number) in enumerate(
            zip(items, questions, numbers(questions, exam.sections), strict=True)
        )
    ]
    _apply(assignment, settings)
    assignment.save()
    AssignedClass.objects.bulk_create(
        AssignedClass(assignment=assignment, school_class=one) for one in classes
    )
    _apply_class_times(assignment, class_times or {})
    _require_time_left(assignment, assignment.classes, _("The closing time has already passed."))
    PaperOrder.objects.create(assignment=assignment)
    assignment.only_for.add(*students)
    AssignmentItem.objects.bulk_create(pinned)
    give_standing_time(assignment)
    del assignment.classes  # read again when next needed
    return assignment


def change_settings(
    assignment: Assignment,
    *,
    by: Membership | None,
    points: Points | None = None,
    class_times: ClassTimes | None = None,
    **settings: Any,
) -> None:
    """Open attempts follow the new times, and finished ones are marked again by new points or a new rule."""
    with moving_deadlines(assignment) as current:
        rule, minutes = current.marking_rule, current.minutes
        before = {one: timing.terms(current, one).closes_at for one in current.classes}
        _apply(current, settings)
        current.save()
        _apply_class_times(current, class_times or {})
        if moved := [one for one in current.classes if timing.terms(current, one).closes_at != before[one]]:
            passed = _("The closing time has already passed. To end it at once, choose “Close now”.")
            _require_time_left(current, moved, passed)
            set_times(current, "closed_at", dict.fromkeys(moved))
        if current.minutes != minutes:
            for one in current.classes:
                one.extra_minutes = 0
            current.assigned.update(extra_minutes=0)
        if "access_code" in settings:
            current.allowances.update(wrong_codes=0, wrong_code_at=None)
        decisions = [_("Points changed.")] if _change_points(current, points or {}) else []
        if current.marking_rule != rule:
            decisions.append(_("The marking of multiple choice changed."))
        if decisions and current.attempts.exclude(finished_at=None).exists():
            regrade_attempts(current, " ".join(decisions), by=by)


def add_class(
    assignment: Assignment,
    school_class: SchoolClass,
    *,
    opens_at: datetime | None = None,
    closes_at: datetime | None = None,
) -> None:
    """All of its students get it, also where it is only for some of the other classes'."""
    require_current([school_class])
    with locked(assignment.pk) as current:
        added, is_new = current.assigned.get_or_create(school_class=school_class)
        if not is_new:
            raise BadInput(_("{name} has it already.").format(name=school_class))
        _require_class_count(len(current.classes))
        if current.for_some:
            current.only_for.add(*school_class.students.all())
        if not current.on_paper:
            times = {"opens_at": opens_at or max(current.opens_at, timezone.now()), "closes_at": closes_at}
            _apply_class_times(current, {school_class: times})
            _require_time_left(
                current,
                [one for one in current.classes if one == added],
                _("The closing time has already passed."),
            )
            set_times(current, "closed_at", {added: None})
        give_standing_time(current)


def remove_class(assignment: Assignment, assigned: AssignedClass) -> None:
    """Only one that hasn't started, so that no answer is lost."""
    with locked(assignment.pk) as current:
        if current.attempts.filter(assigned=assigned).exists():
            raise BadInput(
                _("{name} has started it, so it can't be withdrawn from them.").format(name=assigned)
            )
        current.assigned.filter(pk=assigned.pk).delete()
        _require_class_count(len(current.classes))
        for name in TIMES:
            set_times(current, name, {})


def delete_assignment(
    assignment: Assignment, *, with_attempts: bool = False, at_most: int | None = None
) -> None:
    """`at_most` is how many attempts the teacher agreed to delete."""
    with locked(assignment.pk) as current:
        count = current.attempts.count()
        if count and (not with_attempts or (at_most is not None and count > at_most)):
            raise BadInput(_("Students have started it. To delete it, agree to delete their attempts too."))
        if count:
            record(Action.DELETED_ASSIGNMENT, f"{current} · {current.class_names}")
        current.delete()


def _require_class_count(count: int) -> None:
    if not 1 <= count <= MAX_CLASSES:
        raise BadInput(_("An assignment has from 1 to {limit} classes.").format(limit=MAX_CLASSES))


def _chosen(
    exam: Exam, classes: Collection[SchoolClass], students: Collection[Membership] | None
) -> Collection[Membership]:
    """Empty only when nobody was ever chosen: a choice that leaves a class with nobody is refused."""
    if students is None:
        if not (exam.for_some or exam.meant_for.exists()):
            return ()
        students = set(exam.meant_for.filter(classes__in=classes, is_active=True))
    enrolled = {one: set(one.students.all()) for one in classes}
    if strangers := set(students).difference(*enrolled.values()):
        names = ", ".join(sorted(map(str, strangers), key=person_key))
        raise BadInput(
            _("Not in {name}: {students}.").format(name=", ".join(map(str, classes)), students=names)
        )
    for one in classes:
        if enrolled[one].isdisjoint(students):
            message = _("This exam is for some students only, and none of them is chosen from {name}.")
            raise BadInput(message.format(name=one))
    return students


def _apply(assignment: Assignment, settings: Mapping[str, Any]) -> None:
    for name, value in settings.items():
        if name not in SETTINGS:
            raise TypeError(f"{name} isn't a setting of an assignment.")
        field: Any = Assignment._meta.get_field(name)
        if isinstance(value, datetime):
            value = _valid_time(value)
        try:
            setattr(assignment, name, field.clean(value, assignment))
        except ValidationError as error:
            raise BadInput(f"{capfirst(field.verbose_name)}: {' '.join(error.messages)}") from None


def _apply_class_times(assignment: Assignment, class_times: ClassTimes) -> None:
    assigned = {one.school_class: one for one in assignment.classes}
    for school_class, times in class_times.items():
        if school_class not in assigned:
            raise BadInput(_("{name} isn't one of the assignment's classes.").format(name=school_class))
        for name, time in times.items():
            setattr(assigned[school_class], name, time and _valid_time(time))
    for one in assignment.classes:
        given = timing.terms(assignment, one)
        if given.closes_at and given.closes_at <= given.opens_at:
            raise _refusal(assignment, one, _("The closing time must be after the opening time."))
    if class_times:
        for name in ("opens_at", "closes_at"):
            set_times(assignment, name, {})


def _require_time_left(assignment: Assignment, classes: Collection[AssignedClass], message: str) -> None:
    for one in classes:
        if (closes_at := timing.terms(assignment, one).closes_at) and closes_at <= timezone.now():
            raise _refusal(assignment, one, message)


def _refusal(assignment: Assignment, assigned: AssignedClass, message: str) -> BadInput:
    return BadInput(f"{assigned}: {message}" if len(assignment.classes) > 1 else message)


def _change_points(assignment: Assignment, points: Points) -> bool:
    if not points:
        return False
    items, changed = pinned_items(assignment), []
    questions = [item.keys()[0] for item in items]
    for item, question, number in zip(items, questions, numbers(questions, assignment.sections), strict=True):
        if points.get(item.label, item.points) != item.points:
            item.points = _allowed_points(question, number, points[item.label])
            changed.append(item)
    AssignmentItem.objects.bulk_update(changed, ["points"])
    return bool(changed)


def _allowed_points(question: Question, number: Number, points: Decimal) -> Decimal:
    points = valid_points(points)
    if fault := points_fault(replace(question, points=points)):
        raise BadInput(_("Question {number}: {message}").format(number=number, message=fault))
    return points


def _valid_time(moment: datetime) -> datetime:
    if moment.year not in YEARS:
        raise BadInput(
            _("Give a time between the years {first} and {last}.").format(first=YEARS[0], last=YEARS[-1])
        )
    return moment.astimezone(UTC)  # sums of local times go by the wall clock, which jumps twice a year
