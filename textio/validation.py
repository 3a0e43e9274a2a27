"""Reading JSON into typed values with pydantic. A refusal is translated, and names the field and place."""

import re
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, TypeVar

from django.utils.translation import gettext as _
from pydantic import BeforeValidator, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from textio.errors import BadInput

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")  # PostgreSQL refuses both
Shape = TypeVar("Shape")


class InnerFieldError(ValueError):
    """Raised by an object's validator about one of its fields."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(cause)
        self.name = name


class WrittenNumber(float):
    """For JSON's `parse_float`, so that 0.50 keeps its spelling where it is used as a text."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __str__(self) -> str:
        return self.text


def _as_text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float | Decimal):
        raise ValueError(_("must be text"))
    if UNSTORABLE.search(text := str(value)):
        raise ValueError(_("holds a null or broken character"))
    return text


def _as_flag(value: Any) -> bool:
    if value not in (True, False):
        raise ValueError(_("must be true or false"))
    return bool(value)


AS_TEXT = BeforeValidator(_as_text)  # a number counts as its digits; put it after any Field(max_length=…)
Flag = Annotated[bool, BeforeValidator(_as_flag)]


def validated(shape: type[Shape], data: Any, place: str, **context: Any) -> Shape:
    """A field that is null counts as left out. A validator's ValueError ends the sentence “field” …

    Without a `place`, a field is named by its whole path, such as “stages[1].id”.
    """
    try:
        return _adapter(shape).validate_python(_without_nulls(data), context=context)  # type: ignore[arg-type]
    except ValidationError as error:
        raise _refusal(error.errors()[0], place) from None


def field_refusal(place: str, name: str, cause: str) -> BadInput:
    if not place:
        return BadInput(_("“{field}” {cause}.").format(field=name, cause=cause))
    return BadInput(_("{place}: “{field}” {cause}.").format(place=place, field=name, cause=cause))


@cache
def _adapter(shape: type) -> TypeAdapter:
    return TypeAdapter(shape)


def _without_nulls(data: Any, depth: int = 12) -> Any:
    if depth and isinstance(data, dict):
        return {name: _without_nulls(value, depth - 1) for name, value in data.items() if value is not None}
    return [_without_nulls(value, depth - 1) for value in data] if depth and isinstance(data, list) else data


def _refusal(error: ErrorDetails, place: str) -> BadInput:
    own = error.get("ctx", {}).get("error")
    steps = (*error["loc"], own.name) if isinstance(own, InnerFieldError) else error["loc"]
    *path, name = "".join(f"[{at}]" if isinstance(at, int) else f"\0{at}" for at in steps).split("\0")
    if not place:
        return field_refusal("", ".".join([*filter(None, path), name]), _cause(error))
    place = ", ".join([place, *filter(None, path)])
    if error["type"] in ("dataclass_type", "model_type", "dict_type"):
        return BadInput(
            _("{place} must be a JSON object.").format(place=", ".join(filter(None, [place, name])))
        )
    if isinstance(own, BadInput):
        return BadInput(_("{place}: {problem}").format(place=place, problem=own))
    return field_refusal(place, name, _cause(error))


def _cause(error: ErrorDetails) -> str:
    details = error.get("ctx", {})
    match error["type"]:
        case "missing":
            return _("is missing")
        case "string_too_long":
            return _("is longer than {limit} characters").format(limit=details["max_length"])
        case "too_long":
            return _("has more than {limit} entries").format(limit=details["max_length"])
        case "too_short" if details["min_length"] > 1:
            return _("must have at least {limit} entries").format(limit=details["min_length"])
        case "too_short" | "string_too_short":
            return _("is empty")
        case "string_type":
            return _("must be text")
        case "dataclass_type":
            return _("must be a JSON object")
        case "tuple_type" | "list_type":
            return _("must be a list")
        case "value_error":
            return str(details["error"])
    return _("isn't a value that it can have")
