"""Making classes, and choosing who is in them."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from django.db import transaction
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from schools.models import Membership, Role, SchoolClass
from textio.errors import BadInput

MAX_CLASS_NAME = 100
MAX_STUDENTS = 2000


@transaction.atomic
def create_class(name: str, teacher: Membership, students: Iterable[Membership] = ()) -> SchoolClass:
    school_class = SchoolClass.objects.create(name=name)
    school_class.teachers.add(teacher)
    school_class.students.add(*students)
    return school_class


def students_named(usernames: Sequence[str]) -> list[Membership]:
    wanted = {username.lower(): username for username in usernames}
    students = Membership.objects.filter(role=Role.STUDENT).annotate(lowered=Lower("user__username"))
    found = list(students.filter(lowered__in=wanted) | students.filter(user__username__in=usernames))
    known = {student.lowered.lower() for student in found}
    if unknown := [username for lowered, username in wanted.items() if lowered not in known]:
        raise BadInput(_("These aren't students of this school: %(names)s.") % {"names": ", ".join(unknown)})
    return [*found]


def delete_class(school_class: SchoolClass) -> None:
    """Only a class that nothing refers to: deleting one must never take answers with it."""
    for relation in school_class._meta.related_objects:
        if (
            cast(Any, relation.related_model)
            ._base_manager.filter(**{relation.field.name: school_class})
            .exists()
        ):
            raise BadInput(_("This class has exams, so it can't be deleted."))
    school_class.delete()
