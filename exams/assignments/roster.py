"""An assignment's classes and students, and which of them a teacher sees.

A teacher sees those who are in a class that they teach, and those who sat it with such a class. Without a
`teacher`, each function gives everyone.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.access import chosen_students
from exams.models import Allowance, AssignedClass, Assignment, Attempt
from schools.access import classes_of
from schools.models import Membership, SchoolClass
from textio.errors import BadInput

Classes = Collection[AssignedClass]


def assigned_classes(assignment: Assignment, teacher: Membership | None = None) -> list[AssignedClass]:
    """By name."""
    if teacher is None or teacher.is_admin:
        return assignment.classes
    taught = set(classes_of(teacher).values_list("pk", flat=True))
    return [one for one in assignment.classes if one.school_class_id in taught]


def teaches_all(assignment: Assignment, teacher: Membership) -> bool:
    return len(assigned_classes(assignment, teacher)) == len(assignment.classes)


def require_all_classes(assignment: Assignment, teacher: Membership) -> None:
    """For a change that reaches every class."""
    if not teaches_all(assignment, teacher):
        raise BadInput(
            _("This would reach classes that you don't teach. Ask a teacher of them all, or an admin.")
        )


def students_of(assignment: Assignment, teacher: Membership | None = None) -> QuerySet[Membership]:
    """Its classes or those chosen from them, and anyone who sat it before leaving."""
    return students_in(assignment, assigned_classes(assignment, teacher))


def students_in(assignment: Assignment, classes: Classes) -> QuerySet[Membership]:
    in_class = Q(pk__in=_enrolled(classes), is_active=True)
    if assignment.for_some:
        in_class &= Q(pk__in=assignment.only_for.values("pk"))
    return Membership.objects.filter(in_class | Q(pk__in=attempts_in(assignment, classes).values("student")))


def attempts_of(assignment: Assignment, teacher: Membership | None = None) -> QuerySet[Attempt]:
    return attempts_in(assignment, assigned_classes(assignment, teacher))


def attempts_in(assignment: Assignment, classes: Classes) -> QuerySet[Attempt]:
    attempts = assignment.attempts.all()
    if len(classes) == len(assignment.classes):
        return attempts
    return attempts.filter(Q(assigned__in=classes) | Q(student__in=_enrolled(classes)))


def attempts_seen_by(teacher: Membership) -> QuerySet[Attempt]:
    """Of every assignment."""
    if teacher.is_admin:
        return Attempt.objects.all()
    taught = classes_of(teacher)
    theirs = AssignedClass.objects.filter(school_class__in=taught)
    shared = AssignedClass.objects.exclude(school_class__in=taught).values("assignment")
    in_class = theirs.filter(assignment=OuterRef("assignment"), school_class__students=OuterRef("student"))
    seen = ~Q(assignment__in=shared) | Q(assigned__in=theirs) | Exists(in_class)
    return Attempt.objects.filter(seen, assignment__in=theirs.values("assignment"))


def students_by_class(
    assignment: Assignment, teacher: Membership | None = None
) -> dict[SchoolClass, list[Membership]]:
    """Each student once, by name. See class_of_each()."""
    classes = assigned_classes(assignment, teacher)
    places = class_of_each(assignment, classes)
    found: dict[SchoolClass, list[Membership]] = {one.school_class: [] for one in classes}
    for student in students_in(assignment, classes):
        found[places.get(student.pk, classes[0]).school_class].append(student)
    return found


def class_of_each(
    assignment: Assignment, classes: Sequence[AssignedClass] | None = None
) -> dict[UUID, AssignedClass]:
    """By student: the class that they last sat it with, or else the first of theirs by name."""
    by_id = {one.pk: one for one in (assignment.classes if classes is None else classes)}
    enrolled = enrolments([assignment])
    places = {student: one for one in reversed(by_id.values()) for student in enrolled[one.pk]}
    sat = assignment.attempts.filter(assigned__in=list(by_id)).values_list("student", "assigned")
    return places | {student: by_id[assigned] for student, assigned in sat}


def class_for(
    assignment: Assignment, student: Membership, allowance: Allowance | None
) -> AssignedClass | None:
    """Whose times the student has now: those of an open attempt, or else of a class that they are in."""
    by_id, last = (
        {one.pk: one for one in assignment.classes},
        assignment.attempts.filter(student=student).last(),
    )
    sat_with = by_id.get(last.assigned_id) if last and last.assigned_id else None
    if last and not last.finished_at:
        return sat_with
    theirs = set(student.classes.values_list("pk", flat=True))
    enrolled = [one for one in assignment.classes if one.school_class_id in theirs]
    return timing.best_class(assignment, enrolled, allowance) or sat_with


def enrolments(assignments: Collection[Assignment]) -> dict[UUID, set[UUID]]:
    """By the id of each assigned class, the students in it now whom the assignment is for."""
    chosen, enrolled = chosen_students(assignments), defaultdict(set)
    rows = AssignedClass.objects.filter(assignment__in=assignments, school_class__students__is_active=True)
    for pk, assignment_id, student_id in rows.values_list("pk", "assignment", "school_class__students"):
        if assignment_id not in chosen or student_id in chosen[assignment_id]:
            enrolled[pk].add(student_id)
    return enrolled


def _enrolled(classes: Classes) -> QuerySet:
    places = SchoolClass.students.through.objects
    return places.filter(schoolclass__in=[one.school_class_id for one in classes]).values("membership")
