"""Restore a school from its archive: all of it or none. An archive is not trusted to stay in its school."""

import json
import re
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import FieldDoesNotExist, ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import DataError, IntegrityError, connection, transaction
from django.utils.translation import gettext as _
from django_scopes import ScopeError

from schools.archive.layout import FORMAT, HEADING, archived_models, files_of, school_restored
from schools.models import Membership, School, User
from schools.people import create_login, free_username
from schools.sign_in import find_user
from schools.tenancy import SchoolOwned, school_scope
from textio.archives import Archive, Limits, open_archive
from textio.errors import BadInput
from textio.limits import MEGABYTE
from textio.uploads import discard_upload

LIMITS = Limits(size=2000 * MEGABYTE, entries=200_000, unpacked=20_000 * MEGABYTE)
DAMAGE = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
REFUSALS = (DataError, FieldDoesNotExist, IntegrityError, ScopeError, ValidationError)


@dataclass
class Restored:
    school: School
    rows: Counter[str] = field(default_factory=Counter)
    renamed: dict[str, str] = field(default_factory=dict)  # usernames that were taken here


def restore_school(data: bytes, name: str, slug: str = "") -> Restored:
    restorer = _Restorer(open_archive(data, name, LIMITS))
    try:
        with ExitStack() as undo:
            with transaction.atomic():
                restored = restorer.restore(slug, undo)
            undo.pop_all()
            return restored
    except BadInput:
        raise
    except DAMAGE + REFUSALS as error:
        message = _(
            "{name}, {place}: this is damaged, or from a newer Examgen ({error}). Nothing was restored."
        )
        raise BadInput(message.format(name=name, place=restorer.place, error=str(error)[:200])) from error


class _Restorer:
    def __init__(self, archive: Archive) -> None:
        self.place = HEADING
        self._archive = archive
        self._logins: dict[str, User] = {}
        self._links: list[tuple[SchoolOwned, str, list[str]]] = []
        self._removed: dict[str, dict[str, Any]] = defaultdict(dict)

    def restore(self, slug: str, undo: ExitStack) -> Restored:
        heading = json.loads(self._archive.read(HEADING))
        if heading["format"] != FORMAT:
            raise ValueError(heading["format"])
        restored = Restored(_create_school(heading["school"], slug))
        for old_id, login in heading["logins"].items():
            self._logins[old_id] = _create_login(login, restored.renamed)
        with school_scope(restored.school):
            for table in (path for path in self._archive.names if path.startswith("tables/")):
                self.place, label = table, table.split("/")[1]
                rows = self._restore_rows(archived_models()[label])
                restored.rows[label] += len(rows)
                for path in (path for row in rows for path in files_of(row)):
                    self._restore_file(restored.school, path, undo)
            self.place = HEADING
            for row, link, ids in self._links:
                getattr(row, link).add(*ids)
            if restored.rows != Counter(heading["rows"]):
                raise ValueError(dict(Counter(heading["rows"]) - restored.rows))
            school_restored.send(School, school=restored.school, removed=self._removed)
        connection.check_constraints()
        return restored

    def _restore_rows(self, model: type[SchoolOwned]) -> list[SchoolOwned]:
        rows, former = [], dict(getattr(model, "FORMER_FIELDS", ()))
        for values in json.loads(self._archive.read(self.place)):
            rows.append(row := model())
            for archived, value in values.items():
                if (name := former.get(archived, archived)) is None:
                    self._removed[f"{model._meta.label_lower}.{archived}"][values["id"]] = value
                    continue
                column: Any = model._meta.get_field(name)
                if column.many_to_many:
                    self._links.append((row, name, value))
                else:
                    setattr(row, column.attname, column.to_python(value))
            if isinstance(row, Membership):
                row.user = self._logins[values["user"]]
        return _insert(model, rows)

    def _restore_file(self, school: School, path: str, undo: ExitStack) -> None:
        if not re.fullmatch(rf"{school.pk}(/[\w-]+)+(\.\w+)?", path):
            raise ValueError(path)
        default_storage.delete(path)  # left by a restore that was killed
        undo.callback(discard_upload, path)
        default_storage.save(path, ContentFile(self._archive.read(f"files/{path}")))


def _insert(model: type[SchoolOwned], rows: list[SchoolOwned]) -> list[SchoolOwned]:
    """Django stamps some columns with the time of saving, so those are put back afterwards."""
    stamped = [
        column.attname
        for column in model._meta.concrete_fields
        if getattr(column, "auto_now", False) or getattr(column, "auto_now_add", False)
    ]
    archived = [{name: time for name in stamped if (time := getattr(row, name))} for row in rows]
    model.objects.bulk_create(rows)
    for row, times in zip(rows, archived, strict=True):
        if times:
            model.objects.filter(pk=row.pk).update(**times)
    return rows


def _create_school(values: dict[str, str], slug: str) -> School:
    school = School(**{**values, "slug": slug or values["slug"]})
    if existing := School.objects.filter(pk=school.pk).first():
        raise BadInput(_("This school is here already, as “{slug}”.").format(slug=existing.slug))
    if School.objects.filter(slug=school.slug).exists():
        raise BadInput(
            _("Another school is called “{slug}”. Choose a name with --slug.").format(slug=school.slug)
        )
    school.full_clean()
    school.save()
    return School.objects.get(pk=school.pk)


def _create_login(login: dict[str, Any], renamed: dict[str, str]) -> User:
    """Always a new one: the same username here is somebody else."""
    username = login["username"]
    if find_user(username):
        renamed[username] = username = free_username(username)
    user = create_login(username)
    user.password, user.is_active = login["password"] or user.password, login["is_active"]
    user.save()
    return user
