"""Making classes, and choosing who is in them."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, cast
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from schools.models import Membership, Role, SchoolClass
from schools.name_order import look_up_pinyin
from schools.people import lock_school, needs_changed, people_of
from schools.terms import require_current
from textio.errors import BadInput

MAX_CLASS_NAME = 100
MAX_STUDENTS = 2000
_PLACE = ("schoolclass", "membership")


def create_class(name: str, teacher: Membership, students: Iterable[Membership] = ()) -> SchoolClass:
    look_up_pinyin(name)
    with transaction.atomic():
        school_class = SchoolClass.objects.create(name=name)
        school_class.teachers.add(teacher)
        add_students(school_class, students, teacher)
    return school_class


def add_students(school_class: SchoolClass, students: Iterable[Membership], by: Membership) -> None:
    place_students([(school_class, student) for student in students], by)


@transaction.atomic
def place_students(
    places: Collection[tuple[SchoolClass, Membership]], by: Membership, new: Iterable[Membership] = ()
) -> None:
    """A teacher only takes in a student who isn't in their care, nor one of the `new` ones that they made.

    An admin's placing gives care, also to a student who was taken in before.
    """
    lock_school(by.school)
    require_current(SchoolClass.objects.filter(pk__in={one.pk for one, _student in places}))
    enrolled, taken_in = SchoolClass.students.through, SchoolClass.taken_in.through
    wanted = {(school_class.pk, student.pk) for school_class, student in places}
    students = Membership.objects.filter(pk__in=[student for _class, student in wanted])
    joining = wanted - set(enrolled.objects.filter(membership__in=students).values_list(*_PLACE))
    if by.is_admin:
        marked = taken_in.objects.filter(membership__in=students).values_list("pk", *_PLACE)
        taken_in.objects.filter(pk__in=[pk for pk, *place in marked if tuple(place) in wanted]).delete()
    else:
        own = {*own_people(by).filter(pk__in=students).values_list("pk", flat=True), *(one.pk for one in new)}
        _link(taken_in, [place for place in joining if place[1] not in own])
    _link(enrolled, joining)
    students.exclude(removed_by=None).update(removed_by=None)
    needs_changed.send(Membership, students=students.filter(extra_time_percent__gt=0))


def own_people(staff: Membership) -> QuerySet[Membership]:
    """Those whom this person can put in a class without merely taking them in."""
    return Membership.objects.filter(Q(pk__in=people_of(staff)) | Q(removed_by=staff))


def _link(table: Any, places: Iterable[tuple[UUID, UUID]]) -> None:
    rows = [table(schoolclass_id=class_id, membership_id=student_id) for class_id, student_id in places]
    table.objects.bulk_create(rows, ignore_conflicts=True)


@transaction.atomic
def remove_students(school_class: SchoolClass, students: Collection[Membership], by: Membership) -> None:
    """A teacher who removes a student in their care can put them back, unless they join a class first."""
    lock_school(by.school)
    removed = people_of(by).filter(pk__in=[student.pk for student in students])
    removed.update(removed_by=None if by.is_admin else by)
    school_class.students.remove(*students)
    school_class.taken_in.remove(*students)


def students_named(usernames: Sequence[str]) -> list[Membership]:
    wanted = {username.lower(): username for username in usernames}
    students = Membership.objects.filter(role=Role.STUDENT).annotate(lowered=Lower("user__username"))
    found = list(students.filter(lowered__in=wanted) | students.filter(user__username__in=usernames))
    known = {student.lowered.lower() for student in found}
    if unknown := [username for lowered, username in wanted.items() if lowered not in known]:
        raise BadInput(_("These aren't students of this school: %(names)s.") % {"names": ", ".join(unknown)})
    return [*found]


@transaction.atomic
def delete_class(school_class: SchoolClass, by: Membership) -> None:
    """Only a class that nothing refers to: deleting one must never take answers with it."""
    for relation in school_class._meta.related_objects:
        if (
            cast(Any, relation.related_model)
            ._base_manager.filter(**{relation.field.name: school_class})
            .exists()
        ):
            raise BadInput(_("This class has exams, so it can't be deleted."))
    remove_students(school_class, list(school_class.students.all()), by)
    school_class.delete()
