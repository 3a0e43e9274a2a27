"""A student's right to a copy of their data, and to have it erased.

Both follow the database's own links from the student, so they hold the same rows and miss no table.
"""

from collections.abc import Iterator
from typing import Any, cast

from axes.utils import reset as forget_wrong_passwords
from django.contrib.admin.utils import NestedObjects
from django.db import DEFAULT_DB_ALIAS, models, transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from schools.access import classes_of
from schools.audit import record
from schools.models import Action, ApiToken, Membership, SchoolClass
from schools.people import login_is_shared
from schools.tenancy import SchoolOwned
from textio.errors import BadInput

# Sent with `student`, first in the erasing transaction. A receiver takes its locks, and removes what the
# database's links don't lead to, such as the student's words inside another row.
before_erasure = Signal()
# Sent with `student`, before that transaction. A receiver removes, in short transactions of its own, what
# is too bulky for it.
erasure_asked = Signal()
# Sent with `student`. A receiver returns the rows that hold their words, but outlast them.
export_asked = Signal()


def export_student(student: Membership, by: Membership | None = None) -> dict[str, Any]:
    """All that is stored. For a teacher, `by`, it leaves out the work set by classes that aren't theirs."""
    rows, classes = list(_rows_of(student)), student.classes.all()
    if by and not by.is_admin:
        rows, classes = _without_other_classes(rows, by), classes.filter(pk__in=classes_of(by))
    records: dict[str, list[dict[str, Any]]] = {}
    for row in sorted(rows, key=lambda row: row.created_at):
        records.setdefault(str(row._meta.model_name), []).append(_fields(row))
    return {
        "school": student.school.name,
        "username": student.user.username,
        "last_sign_in": student.user.last_login,
        "classes": [school_class.name for school_class in classes],
        "records": records,
    }


def erase_student(student: Membership) -> None:
    if student.is_staff:
        raise BadInput(_("Only a student can be erased. Make a member of staff inactive instead."))
    erasure_asked.send(Membership, student=student)
    with transaction.atomic():
        before_erasure.send(Membership, student=student)
        record(Action.ERASED_STUDENT)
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
    others: list[tuple[Any, Any]] = export_asked.send(Membership, student=student)
    for _receiver, found in others:
        yield from found


def _without_other_classes(rows: list[SchoolOwned], teacher: Membership) -> list[SchoolOwned]:
    """Leaves out each row that names another class's assignment, or names a row that is left out."""
    others = SchoolClass.objects.exclude(pk__in=classes_of(teacher))
    withheld = {
        str(pk)
        for link in SchoolClass._meta.related_objects
        for pk in cast(Any, link.related_model)
        ._base_manager.filter(**{f"{link.field.name}__in": others})
        .values_list("pk", flat=True)
    }
    for link in SchoolClass._meta.related_objects:  # an assignment names its classes in rows of their own
        if ids_only_for := getattr(link.related_model, "ids_only_for", None):
            withheld.update(map(str, ids_only_for(others)))
    named = {row: set(_ids_in(row)) for row in rows}
    while found := [row for row, ids in named.items() if not ids.isdisjoint(withheld)]:
        for row in found:
            withheld.add(str(row.pk))
            del named[row]
    return list(named)


def _ids_in(row: models.Model) -> Iterator[str]:
    """Its links and ids, and what may be one in a JSON object, such as a workflow's input."""
    for field in row._meta.concrete_fields:
        value = field.value_from_object(row)
        if isinstance(field, models.ForeignKey | models.UUIDField):
            yield str(value)
        elif isinstance(value, dict):
            yield from (one for one in value.values() if isinstance(one, str))


def _fields(row: models.Model) -> dict[str, Any]:
    """A model adds what makes its ids readable, such as the question's text, with `in_words()`."""
    # An embedding or a sort key is computed from the text beside it, and says nothing to a reader.
    readable = (field for field in row._meta.concrete_fields if not isinstance(field, models.BinaryField))
    stored = {field.name: field.value_from_object(row) for field in readable}
    return stored | (row.in_words() if hasattr(row, "in_words") else {})
