"""Usernames as people type them: a tablet adds a capital or a space, an input method full-width letters."""

import unicodedata
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.db.models.functions import Lower
from django.http import HttpRequest

from schools.models import User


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
