"""Every school-owned row is reached through its school. Outside a scope, queries fail."""

import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast

from django.db import models
from django.db.models.signals import m2m_changed
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_scopes import ScopedManager, ScopeError, get_scope, scope, scopes_disabled

if TYPE_CHECKING:
    from schools.models import School


@contextmanager
def school_scope(school: "School") -> Iterator[None]:
    """Limit every query to this school. Threads need the context copied."""
    if school is None:  # django-scopes would take None for "every school"
        raise ScopeError("A scope needs a school.")
    with scope(school=school):
        yield


@contextmanager
def every_school() -> Iterator[None]:
    """For the few look-ups that find out whose row it is: sign-in, tasks, sweeps, the operator's commands."""
    with scopes_disabled():
        yield


class OwnedQuerySet(models.QuerySet):
    def bulk_create(self, objs: Iterable[Any], *args: Any, **kwargs: Any) -> list[Any]:
        rows = list(objs)
        refuse_crossings(rows)
        return super().bulk_create(rows, *args, **kwargs)


Row = TypeVar("Row", bound=models.Model, covariant=True)

if TYPE_CHECKING:
    _Scoped = models.Manager
else:
    _Scoped = type(ScopedManager(models.Manager.from_queryset(OwnedQuerySet), school="school"))


class OwnedManager(_Scoped[Row]):
    """django-scopes' manager, under a name that the type checker can follow."""


class SchoolOwned(models.Model):
    """A row with an unguessable id that belongs to one school, and points only at that school's rows."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    school = models.ForeignKey("schools.School", models.CASCADE, related_name="+", editable=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now, editable=False)

    objects: ClassVar[OwnedManager[Self]] = OwnedManager()

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        refuse_crossings([self])
        super().save(*args, **kwargs)


def refuse_crossings(rows: list[SchoolOwned]) -> None:
    """Give new rows the scope's school; refuse rows of another school, or that point into one."""
    state = get_scope()
    school = state.get("school") if state.get("_enabled") else None
    for row in rows:
        if school and row.school_id is None:
            row.school = school
        if school and row.school_id != school.pk:
            raise ScopeError(f"This {type(row).__name__} belongs to another school.")
    for field in rows[0]._meta.concrete_fields if rows else ():
        if isinstance(field, models.ForeignKey) and issubclass(cast(type, field.related_model), SchoolOwned):
            _refuse_crossing_key(field, rows)


def _refuse_crossing_key(field: models.ForeignKey, rows: list[SchoolOwned]) -> None:
    linked = [(row, getattr(row, field.attname)) for row in rows if getattr(row, field.attname)]
    loaded = (field.get_cached_value(row, None) for row, _target in linked)
    owners = {str(target.pk): target.school_id for target in loaded if isinstance(target, SchoolOwned)}
    if unknown := {str(target) for _row, target in linked} - owners.keys():
        found = cast(Any, field.related_model)._base_manager.only("school").in_bulk(unknown)
        owners |= {str(pk): target.school_id for pk, target in found.items()}
    if any(owners.get(str(target), row.school_id) != row.school_id for row, target in linked):
        raise ScopeError(f"{field} points into another school.")


@receiver(m2m_changed)
def _refuse_crossing_link(instance: Any, action: str, model: type, pk_set: set[Any], **kwargs: Any) -> None:
    if action == "pre_add" and isinstance(instance, SchoolOwned) and issubclass(model, SchoolOwned):
        strangers = model._base_manager.filter(pk__in=pk_set).exclude(school=instance.school_id)
        if strangers.exists():
            raise ScopeError(f"This {model.__name__} belongs to another school.")
