"""The numbers in a question's texts, and ranges of numbers like them."""

import math
import re
from collections.abc import Callable
from fractions import Fraction

from exams.maths.arithmetic import decimal_places, show
from exams.questions import Variable

_NUMBER = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,12})(?:\.\d{1,6})?(?!\d)"
# The first group is a number that may vary. The rest are digits that belong to the wording.
_NUMBERS = re.compile(
    r"```.*?```|`[^`\n]*`|[\^_] ?(?:\{[^{}]*\}|-?\d+)|\\sqrt\[\d+\]|\\[A-Za-z]+|[A-Za-z]+\d+"
    r"|(?:^|(?<=\n))(?:[(（]\d+[)）]|\d+[.)、](?!\d))|\d+:\d\d|\d+(?:st|nd|rd|th)\b"
    r"|\d+ ?(?:decimal place|d\.?p\b|significant|s\.?f\b|marks?\b|位)"
    r"|(?:nearest|[Ff]igure|[Tt]able|精确到|图|第) ?[\d.]+"
    rf"|(?:(?<=[=≈] )|(?<=[=≈]))3\.14\d*|取 ?\$?3\.14\d*|({_NUMBER})|\d+",
    re.DOTALL | re.ASCII,
)
_ANSWER = re.compile(
    r"(?P<before>[^\d+\-−]*?)(?P<sign>[-−]?)"
    rf"(?:\\d?frac\{{(?P<over>\d{{1,12}})\}}\{{(?P<under>[1-9]\d{{0,11}})\}}"
    rf"|(?P<number>{_NUMBER})(?:/(?P<below>[1-9]\d{{0,11}}))?)(?P<after>(?:\^\{{?[23]|[^\d+\-−])*)",
    re.ASCII,
)


def numbers_in(text: str) -> list[Fraction]:
    return [_value(found[1]) for found in _NUMBERS.finditer(text) if found[1]]


def with_numbers(text: str, spell: Callable[[Fraction], str]) -> str:
    """A number stays if its new spelling is empty."""
    return _NUMBERS.sub(lambda found: (found[1] and spell(_value(found[1]))) or found[0], text)


def answer_value(text: str) -> Fraction | None:
    """Of an answer that holds one number, such as `x = -3`, `12 cm` or `3/4`."""
    if not (found := _ANSWER.fullmatch(text)):
        return None
    value = _value(found["over"] or found["number"]) / int(found["under"] or found["below"] or 1)
    return -value if found["sign"] else value


def with_answer(text: str, name: str) -> str:
    """The answer with the variable for its number, which is printed as a fraction if it was one."""
    if not (found := _ANSWER.fullmatch(text)):
        return f"[[{name}]]"
    shown = f"frac({name})" if found["under"] or found["below"] else name
    return f"{found['before']}[[{shown}]]{found['after']}"


def range_around(name: str, value: Fraction, *, is_percentage: bool) -> Variable:
    """From half of it to half as much again, in numbers that are as round as it is."""
    step = Fraction(1, 10 ** (decimal_places(value) or 0))
    step = next(
        (Fraction(size) for size in (1000, 100, 10, 5) if not value % size and value >= 3 * size), step
    )
    steps = int(value / step)
    low, high = max(math.ceil(steps / 2), min(steps, 2)) * step, max(steps * 3 // 2, steps + 4) * step
    if is_percentage and value < 100:
        high = min(high, 100 - step)
    return Variable(name, show(low), show(high), "" if step == 1 else show(step))


def _value(digits: str) -> Fraction:
    return Fraction(digits.replace(",", ""))
