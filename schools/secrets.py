"""A column for a key or a password that Examgen must use again, encrypted with the installation's secret key.

A backup holds both. A school's archive holds only whether there was a value, which then reads as lost.
"""

import base64
from collections import deque
from dataclasses import dataclass, field
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.db import models
from django.db.models.query_utils import DeferredAttribute
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from textio.errors import BadInput

LEFT_OUT = "(left out)"
_known: deque[str] = deque(maxlen=2_000)


class SecretLost(BadInput):
    """It came from a school's archive, or the installation's secret key has changed."""


@dataclass(frozen=True)
class Secret:
    """False when empty. Only `reveal` gives the text, so a template or a log can't show it by mistake."""

    encrypted: str = field(default="", repr=False)

    @classmethod
    def of(cls, text: str) -> "Secret":
        keep_out_of_logs(text)
        return cls(_cipher().encrypt(text.encode()).decode() if text else "")

    def __bool__(self) -> bool:
        return bool(self.encrypted)

    def reveal(self) -> str:
        try:
            text = _cipher().decrypt(self.encrypted).decode() if self else ""
        except InvalidToken:
            message = _(
                "The stored key can't be read, because the school was moved or the installation's secret key "
                "has changed. An admin must enter it again."
            )
            raise SecretLost(message) from None
        keep_out_of_logs(text)
        return text

    @property
    def is_lost(self) -> bool:
        try:
            self.reveal()
        except SecretLost:
            return True
        return False


class _SecretAttribute(DeferredAttribute):
    def __set__(self, row: models.Model, value: Secret | str) -> None:
        row.__dict__[self.field.attname] = self.field.to_python(value)


class SecretField(models.Field):
    """Assign text, and read a `Secret`. It can't be searched, and no model form shows it."""

    descriptor_class = _SecretAttribute

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs.update(editable=False, blank=True, default="")
        super().__init__(*args, **kwargs)

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_context: Any) -> Secret:
        return Secret(value or "")

    def to_python(self, value: Secret | str) -> Secret:
        if isinstance(value, Secret):
            return value
        return Secret(LEFT_OUT) if value == LEFT_OUT else Secret.of(value)

    def get_prep_value(self, value: Secret | str) -> str:
        return self.to_python(value).encrypted

    def value_to_string(self, row: models.Model) -> str:
        return LEFT_OUT if self.value_from_object(row) else ""


def keep_out_of_logs(text: str) -> None:
    """From now on, this process hides the text in its logs, traces and recorded calls."""
    if text and text not in known_secrets():
        _known.append(text)


def known_secrets() -> tuple[str, ...]:
    return tuple(_known)


def _cipher() -> Fernet:
    key = salted_hmac("schools.secrets", "", algorithm="sha256").digest()
    return Fernet(base64.urlsafe_b64encode(key))
