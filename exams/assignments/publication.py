"""Giving an exam to a class, and changing the terms afterwards."""

from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.clock import moving_deadlines
from exams.assignments.marks import regrade_attempts
from exams.assignments.release import RELEASE_FIELDS
from exams.authoring.edits import valid_points
from exams.authoring.readiness import require_publishable
from exams.models import AssignedClass, Assignment, AssignmentItem, Exam, PaperOrder
from schools.models import Membership, SchoolClass
from schools.name_order import person_key
from textio.errors import BadInput

SETTINGS = (
    "title", "opens_at", "closes_at", "minutes", "attempts_allowed", "counted",
    "shuffle_questions", "shuffle_options", "marking_rule", *RELEASE_FIELDS,
)  # fmt: skip
YEARS = range(2000, 2101)
Points = Mapping[str, Decimal]  # by question id; a question that isn't named keeps what it has


@transaction.atomic
def publish_exam(
    exam: Exam,
    classes: SchoolClass | Collection[SchoolClass],
    *,
    by: Membership | None,
    points: Points | None = None,
    students: Collection[Membership] | None = None,
    whole_class: bool = False,
    **settings: Any,
) -> Assignment:
    """Pins the questions' versions, order and points. It opens at once unless `opens_at` says otherwise.

    Given `students`, the rest of the class doesn't get it. Nor does it get an exam that was made for some
    students, unless `whole_class` says so.
    """
    items = require_publishable(exam)
    classes = [classes] if isinstance(classes, SchoolClass) else list(dict.fromkeys(classes))
    school_class = classes[0]
    students = () if whole_class else _chosen(exam, school_class, students)
    assignment = Assignment(
        exam=exam, school_class=school_class, published_by=by, title=str(exam), language=exam.language
    )
    assignment.instructions, assignment.sections = exam.instructions, exam.sections
    _apply(assignment, settings)
    if assignment.closes_at and assignment.closes_at <= timezone.now():
        raise BadInput(_("The closing time has already passed."))
    assignment.for_some = bool(students)
    assignment.save()
    AssignedClass.objects.bulk_create(
        AssignedClass(assignment=assignment, school_class=one) for one in classes
    )
    PaperOrder.objects.create(assignment=assignment)
    assignment.only_for.add(*students)
    AssignmentItem.objects.bulk_create(
        AssignmentItem(
            assignment=assignment,
            version=item.version,
            position=position,
            **item.place | {"points": valid_points((points or {}).get(item.label, item.points))},
        )
        for position, item in enumerate(items)
    )
    return assignment


def change_settings(
    assignment: Assignment, *, by: Membership | None, points: Points | None = None, **settings: Any
) -> None:
    """Open attempts follow the new times, and finished ones are marked again by new points or a new rule."""
    with moving_deadlines(assignment) as current:
        rule, closes_at = current.marking_rule, current.closes_at
        _apply(current, settings)
        if current.closes_at != closes_at:
            if current.closes_at and current.closes_at <= timezone.now():
                raise BadInput(
                    _("The closing time has already passed. To end it at once, choose “Close now”.")
                )
            current.closed_at = None
        current.save()
        decisions = [_("Points changed.")] if _change_points(current, points or {}) else []
        if current.marking_rule != rule:
            decisions.append(_("The marking of multiple choice changed."))
        if decisions and current.attempts.exclude(finished_at=None).exists():
            regrade_attempts(current, " ".join(decisions), by=by)


def delete_assignment(
    assignment: Assignment, *, with_attempts: bool = False, at_most: int | None = None
) -> None:
    """`at_most` is how many attempts the teacher agreed to delete."""
    with locked(assignment.pk) as current:
        count = current.attempts.count()
        if count and (not with_attempts or (at_most is not None and count > at_most)):
            raise BadInput(_("Students have started it. To delete it, agree to delete their attempts too."))
        current.delete()


def _chosen(
    exam: Exam, school_class: SchoolClass, students: Collection[Membership] | None
) -> Collection[Membership]:
    """Empty only when nobody was ever chosen: a choice that has come to nobody is refused."""
    if students is None:
        if not (exam.for_some or exam.meant_for.exists()):
            return ()
        students = list(exam.meant_for.filter(classes=school_class, is_active=True))
    if not students:
        raise BadInput(
            _("This exam is for some students only, and none of them is chosen from {name}.").format(
                name=school_class
            )
        )
    if strangers := set(students) - set(school_class.students.all()):
        names = ", ".join(sorted(map(str, strangers), key=person_key))
        raise BadInput(_("Not in {name}: {students}.").format(name=school_class, students=names))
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
    if assignment.closes_at and assignment.closes_at <= assignment.opens_at:
        raise BadInput(_("The closing time must be after the opening time."))


def _change_points(assignment: Assignment, points: Points) -> bool:
    changed = [item for item in assignment.items.all() if points.get(item.label, item.points) != item.points]
    for item in changed:
        item.points = valid_points(points[item.label])
    AssignmentItem.objects.bulk_update(changed, ["points"])
    return bool(changed)


def _valid_time(moment: datetime) -> datetime:
    if moment.year not in YEARS:
        raise BadInput(
            _("Give a time between the years {first} and {last}.").format(first=YEARS[0], last=YEARS[-1])
        )
    return moment.astimezone(UTC)  # sums of local times go by the wall clock, which jumps twice a year
