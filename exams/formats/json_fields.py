"""Typed, size-limited access to a JSON object."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any

from django.utils.translation import gettext as _

from textio.errors import BadInput

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")  # PostgreSQL refuses both


@dataclass(frozen=True)
class Fields:
    """A JSON object and its place in the file, so that a refusal can name both."""

    data: dict[str, Any]
    place: str

    @classmethod
    def of(cls, data: Any, place: str) -> "Fields":
        if not isinstance(data, dict):
            raise BadInput(_("{place} must be a JSON object.").format(place=place))
        return cls(data, place)

    def refusal(self, name: str, cause: str) -> BadInput:
        return BadInput(_("{place}: “{field}” {cause}.").format(place=self.place, field=name, cause=cause))

    def value(self, name: str, required: bool) -> Any:
        if required and self.data.get(name) is None:
            raise self.refusal(name, _("is missing"))
        return self.data.get(name)

    def text(self, name: str, limit: int, required: bool = False) -> str:
        value = self.value(name, required)
        return "" if value is None else self.as_text(name, value, limit)

    def as_text(self, name: str, value: Any, limit: int) -> str:
        if isinstance(value, bool) or not isinstance(value, str | int | float | Decimal):
            raise self.refusal(name, _("must be text"))
        text = str(value)
        if len(text) > limit:
            raise self.refusal(name, _("is longer than {limit} characters").format(limit=limit))
        if UNSTORABLE.search(text):
            raise self.refusal(name, _("holds a null or broken character"))
        return text

    def flag(self, name: str) -> bool:
        value = self.data.get(name)
        if value not in (True, False, None):
            raise self.refusal(name, _("must be true or false"))
        return bool(value)

    def number(self, name: str, limit: Decimal) -> Decimal | None:
        if (value := self.data.get(name)) in (None, ""):
            return None
        try:
            number = Decimal(str(value))
            if 0 <= number <= limit and number.adjusted() > -100:
                return number
        except InvalidOperation:
            pass
        raise self.refusal(name, _("must be a number from 0 to {limit}").format(limit=limit))

    def items(self, name: str, limit: int, required: bool = False) -> list[Any]:
        if (value := self.value(name, required)) is None:
            return []
        if not isinstance(value, list):
            raise self.refusal(name, _("must be a list"))
        if len(value) > limit:
            raise self.refusal(name, _("has more than {limit} entries").format(limit=limit))
        return value

    def objects(self, name: str, limit: int, required: bool = False) -> Iterator["Fields"]:
        for position, item in enumerate(self.items(name, limit, required)):
            yield Fields.of(item, f"{self.place}, {name}[{position}]")
