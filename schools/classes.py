"""Making classes, and choosing who is in them."""

from collections.abc import Collection, Sequence
from typing import Any, cast

from django.db import transaction
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from schools.models import Membership, Role, SchoolClass
from schools.people import lock_school, people_of
from textio.errors import BadInput

MAX_CLASS_NAME = 100
MAX_STUDENTS = 2000


@transaction.atomic
def create_class(name: str, teacher: Membership, students: Collection[Membership] = ()) -> SchoolClass:
    school_class = SchoolClass.objects.create(name=name)
    school_class.teachers.add(teacher)
    add_students(school_class, students, teacher)
    return school_class


@transaction.atomic
def add_students(
    school_class: SchoolClass,
    students: Collection[Membership],
    by: Membership,
    new: Collection[Membership] = (),
) -> None:
    """A teacher only takes in a student who isn't in their care, nor one of the `new` ones that they made.

    An admin's placing gives care, also to a student who was taken in before.
    """
    lock_school(by.school)
    joining = Membership.objects.filter(pk__in=[student.pk for student in students])
    if by.is_admin:
        school_class.taken_in.remove(*students)
    else:
        strangers = joining.exclude(pk__in=people_of(by)).exclude(removed_by=by).exclude(classes=school_class)
        school_class.taken_in.add(*set(strangers) - set(new))
    joining.exclude(removed_by=None).update(removed_by=None)
    school_class.students.add(*students)


@transaction.atomic
def remove_students(school_class: SchoolClass, students: Collection[Membership], by: Membership) -> None:
    """A teacher who removes a student in their care can put them back, unless they join a class first."""
    lock_school(by.school)
    people_of(by).filter(pk__in=[student.pk for student in students]).update(removed_by=by)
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
