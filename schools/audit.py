"""The log that shows a school's admins who did what. No entry holds a student's name, only a link to them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta

from django.utils import timezone

from schools.models import Action, AuditEntry, Membership, School
from schools.tenancy import every_school, school_scope

SIGN_INS_KEPT = timedelta(days=400)
_actor: ContextVar[Membership | None] = ContextVar("actor", default=None)


@contextmanager
def acting(person: Membership) -> Iterator[None]:
    """Around each page and API call. What happens outside one is the operator's doing, or a sweep's."""
    token = _actor.set(person)
    try:
        yield
    finally:
        _actor.reset(token)


def record(action: Action, detail: object = "", *, about: Membership | None = None) -> None:
    """In the scope's school, and in the transaction of what it records."""
    AuditEntry.objects.create(action=action, actor=_actor.get(), about=about, detail=str(detail)[:300])


def record_in(school: School, action: Action, detail: object = "", *, by: Membership | None = None) -> None:
    with school_scope(school):
        AuditEntry.objects.create(action=action, actor=by, detail=str(detail)[:300])


@every_school()
def forget_old_sign_ins() -> None:
    """A sweep. The other entries are few, and stay."""
    AuditEntry.objects.filter(action=Action.SIGNED_IN, created_at__lt=timezone.now() - SIGN_INS_KEPT).delete()
