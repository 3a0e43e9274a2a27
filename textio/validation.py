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
    """A field that is null counts as left out. A validator's ValueError ends the sentence “field” …"""
    try:
        return _adapter(shape).validate_python(_without_nulls(data), context=context)  # type: ignore[arg-type]
    except ValidationError as error:
        raise _refusal(error.errors()[0], place) from None


def field_refusal(place: str, name: str, cause: str) -> BadInput:
    return BadInput(_("{place}: “{field}” {cause}.").format(place=place, field=name, cause=cause))


@cache
def _adapter(shape: type) -> TypeAdapter:
    return TypeAdapter(shape)


def _without_nulls(data: Any, depth: int = 12) -> Any:
    if depth and isinstance(data, dict):
        return {name: _without_nulls(value, depth - 1) for name, value in data.items() if value is not None}
    return [_without_nulls(value, depth - 1) for value in data] if depth and isinstance(data, list) else data


def _refusal(error: ErrorDetails, place: str) -> BadInput:
    *path, name = "".join(f"[{at}]" if isinstance(at, int) else f"\0{at}" for at in error["loc"]).split("\0")
    place = ", ".join([place, *filter(None, path)])
    if error["type"] in ("dataclass_type", "model_type", "dict_type"):
        return BadInput(
            _("{place} must be a JSON object.").format(place=", ".join(filter(None, [place, name])))
        )
    if isinstance(own := error.get("ctx", {}).get("error"), BadInput):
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
        case "tuple_type" | "list_type":
            return _("must be a list")
        case "value_error":
            return str(details["error"])
    return _("isn't a value that it can have")
