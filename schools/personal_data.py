"""A student's right to a copy of their data, and to have it erased.

Both follow the database's own links from the student, so they hold the same rows and miss no table.
"""

from collections.abc import Iterator
from typing import Any

from axes.utils import reset as forget_wrong_passwords
from django.contrib.admin.utils import NestedObjects
from django.db import DEFAULT_DB_ALIAS, models, transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from schools.models import ApiToken, Membership
from schools.people import login_is_shared
from schools.tenancy import SchoolOwned
from textio.errors import BadInput

# Sent with `student`, first in the erasing transaction. A receiver takes its locks, and removes what the
# database's links don't lead to, such as the student's words inside another row.
before_erasure = Signal()


def export_student(student: Membership) -> dict[str, Any]:
    records: dict[str, list[dict[str, Any]]] = {}
    for row in sorted(_rows_of(student), key=lambda row: row.created_at):
        records.setdefault(str(row._meta.model_name), []).append(_fields(row))
    return {
        "school": student.school.name,
        "username": student.user.username,
        "last_sign_in": student.user.last_login,
        "classes": [school_class.name for school_class in student.classes.all()],
        "records": records,
    }


@transaction.atomic
def erase_student(student: Membership) -> None:
    if student.is_staff:
        raise BadInput(_("Only a student can be erased. Make a member of staff inactive instead."))
    before_erasure.send(Membership, student=student)
    user, keeps_login = student.user, login_is_shared(student)
    student.delete()
    if not keeps_login:
        forget_wrong_passwords(username=user.username.lower())
        user.delete()


def _rows_of(student: Membership) -> Iterator[SchoolOwned]:
    collector = NestedObjects(using=DEFAULT_DB_ALIAS)
    collector.collect([student])
    for rows in collector.model_objs.values():
        yield from (row for row in rows if isinstance(row, SchoolOwned) and not isinstance(row, ApiToken))


def _fields(row: models.Model) -> dict[str, Any]:
    """A model adds what makes its ids readable, such as the question's text, with `in_words()`."""
    # An embedding is computed from the text beside it, and says nothing to a reader.
    readable = (field for field in row._meta.concrete_fields if not isinstance(field, models.BinaryField))
    stored = {field.name: field.value_from_object(row) for field in readable}
    return stored | (row.in_words() if hasattr(row, "in_words") else {})
