"""A question's `variables` in exam JSON."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, PlainValidator, model_validator

from exams import limits
from exams.maths.arithmetic import show
from exams.questions import Formula, Row, Variable
from exams.variables.functions import MAX_LIST
from textio.validation import UNSTORABLE, field_refusal, validated

_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,14})(?:\.\d{0,13}[1-9])?", re.ASCII)


def _value(data: Any, depth: int = 2) -> Any:
    """A text that is a number as we would print it, such as 7 but not 07 or 1/2, is that number."""
    if isinstance(data, dict) and depth > 1 and 0 < len(data) <= limits.MAX_VARIABLES:
        return Row(tuple(sorted((_text(name), _value(each, 1)) for name, each in data.items())))
    if isinstance(data, list) and depth and 0 < len(data) <= MAX_LIST:
        return tuple(_value(each, 0) for each in data)
    text = _text(data)
    is_number = _NUMBER.fullmatch(text) or (
        not isinstance(data, str) and re.fullmatch(r"-?[\d.]+(?:[eE][-+]?\d\d?)?", text)
    )
    return Fraction(text) if is_number else text


def _text(data: Any) -> str:
    if (
        isinstance(data, bool | list | dict)
        or len(text := str(data)) > limits.MAX_NAME
        or UNSTORABLE.search(text)
    ):
        raise ValueError(_("must hold numbers or short texts, or lists or rows of them"))
    return text


class VariableJson(BaseModel):
    low: Formula = Field("", alias="from")
    high: Formula = Field("", alias="to")
    step: Formula = ""
    of: Annotated[
        tuple[Annotated[Any, PlainValidator(lambda data: _value(data))], ...],
        Field(max_length=limits.MAX_VALUES),
    ] = ()
    formula: Formula = Field("", alias="is")
    count: Annotated[int, Field(ge=0, le=MAX_LIST)] = 0

    @model_validator(mode="after")
    def _one_way(self) -> "VariableJson":
        is_range = bool(self.low or self.high or self.step)
        is_whole = bool(self.low and self.high) == is_range and not (self.formula and self.count)
        if is_range + bool(self.of) + bool(self.formula) != 1 or not is_whole:
            raise ValueError(_("needs “from” and “to”, or “of”, or “is”"))
        return self


def variables_from_json(data: Any, place: str) -> tuple[Variable, ...]:
    """An object by name; or, as the database keeps their order, a list of [name, variable]."""
    try:
        named = dict(data or {})
    except (TypeError, ValueError):
        raise field_refusal(place, "variables", _("must be a JSON object")) from None
    if len(named) > limits.MAX_VARIABLES:
        raise field_refusal(
            place, "variables", _("has more than {limit} entries").format(limit=limits.MAX_VARIABLES)
        )
    read = validated(dict[Formula, VariableJson], named, place)
    return tuple(replace(Variable(name), **dict(each)) for name, each in read.items())


def variables_to_json(variables: tuple[Variable, ...], *, stored: bool = False) -> Any:
    written = {}
    for each in variables:
        fields = {"from": each.low, "to": each.high, "step": each.step, "of": each.of, "count": each.count}
        written[each.name] = {name: _written(value) for name, value in fields.items() if value} or {
            "is": each.formula
        }
    return [list(pair) for pair in written.items()] if stored else written


def _written(value: Any) -> Any:
    if isinstance(value, Row):
        return {name: _written(each) for name, each in value.cells}
    if isinstance(value, tuple):
        return [_written(each) for each in value]
    if isinstance(value, Fraction) or _NUMBER.fullmatch(str(value)):
        text = show(Fraction(value))
        if "." not in text and "/" not in text:
            return int(text)
        return float(Fraction(value)) if Fraction(repr(float(Fraction(value)))) == Fraction(value) else text
    return value
