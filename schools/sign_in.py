"""Usernames as people type them: a tablet adds a capital or a space, an input method full-width letters."""

import unicodedata
from typing import Any
from uuid import UUID

from django.contrib.auth import login, logout, user_logged_in
from django.contrib.auth.backends import ModelBackend
from django.db.models.functions import Lower
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from schools.audit import record_in
from schools.models import Action, Membership, School, User
from schools.quick_reads import QuickRead
from textio.errors import BadInput

SIGNED_IN_AT = "signed_in_at"
ONLY_AS = "only_as"  # in a session that a school's own provider or LMS vouched for
_MEMBERSHIPS = QuickRead(
    """
    FROM schools_user login
    JOIN schools_membership member ON member.user_id = login.id AND member.is_active
    JOIN schools_school school ON school.id = member.school_id
    WHERE login.id = %s ORDER BY member.created_at
    """,
    member=Membership,
    login=User,
    school=School,
)


def memberships_of(user_id: UUID) -> list[Membership]:
    """The active ones, oldest first, each with its school and the login."""
    rows = _MEMBERSHIPS(user_id)
    for membership, _login, school in rows:
        membership.user, membership.school = rows[0][1], school
    return [row[0] for row in rows]


def session_memberships(request: HttpRequest) -> list[Membership]:
    """What this session opens. Someone who was made active again must sign in again, for that school only."""
    if not request.user.is_authenticated:
        return []
    active = getattr(request.user, "active_memberships", None) or memberships_of(request.user.pk)
    since = request.session.get(SIGNED_IN_AT, 0)
    current = [one for one in active if not one.reactivated_at or one.reactivated_at.timestamp() <= since]
    if only := request.session.get(ONLY_AS):
        current = [one for one in current if str(one.pk) == only and not one.user.is_superuser]
    if (active or only) and not current:
        logout(request)
    return current


def sign_in_through(request: HttpRequest, person: Membership, how: str) -> None:
    """A school's admin controls its provider and its LMS, so their word opens only that school."""
    if not (person.is_active and person.user.is_active):
        raise BadInput(_("This login is inactive. Ask your school's admin."))
    if person.user.is_superuser:
        raise BadInput(_("The operator signs in with a password."))
    request.vouched_for = (person, how)  # type: ignore[attr-defined]
    login(request, person.user, "schools.sign_in.TypedUsernameBackend")


@receiver(user_logged_in)
def _note_sign_in(request: HttpRequest, user: User, **signal: Any) -> None:
    if SIGNED_IN_AT in request.session:  # Django keeps the key of someone who signs in again
        request.session.cycle_key()
    request.session[SIGNED_IN_AT] = timezone.now().timestamp()
    only, how = getattr(request, "vouched_for", (None, ""))
    request.session[ONLY_AS] = str(only.pk) if only else ""
    for membership in [only] if only else memberships_of(user.pk):
        record_in(membership.school, Action.SIGNED_IN, how, by=membership)


def plain_username(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip()


def find_user(typed: str) -> User | None:
    name = plain_username(typed)
    users = User.objects.alias(lowered=Lower("username"))
    return (users.filter(username=name) | users.filter(lowered=name.lower())).first()


def username_tried(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """What wrong passwords are counted against, so that respelling a name earns no more tries."""
    return plain_username((credentials or request.POST).get("username") or "").lower()


class TypedUsernameBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Any:
        user = find_user(username or "")
        return super().authenticate(request, user.username if user else username, password, **kwargs)

    def get_user(self, user_id: Any) -> Any:
        """One query finds the login, and the memberships that the middleware is about to ask for."""
        if not (memberships := memberships_of(UUID(str(user_id)))):
            return super().get_user(user_id)
        user: Any = memberships[0].user
        user.active_memberships = memberships
        return user if self.user_can_authenticate(user) else None
