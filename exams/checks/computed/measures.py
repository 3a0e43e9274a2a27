"""Stems that convert or add measures: "3 m = ___ cm", "How many minutes are in 2 hours?"."""

import re
from dataclasses import replace
from fractions import Fraction

from exams.checks.answers import Answers
from exams.checks.computed.asks import Ask, value_ask
from exams.checks.computed.values import asked_value
from exams.checks.computed.wording import GAP, Wording, match
from exams.marking.numbers import Form
from exams.marking.quantities import Quantity, read_quantity
from exams.marking.text import tidy
from exams.marking.units import read_unit
from exams.maths import constant

_GIVEN, _UNIT = "(?P<given>.+?)", "(?P<unit>[^=]+?)"
_LEAD = r"(?:(?:convert|calculate|complete|单位换算|换算|计算) ?:? ?)?"
_FRAMES = (
    rf"{_LEAD}{_GIVEN} ?(?:=|is equal to|is the same as|equals"
    rf"|is|等于|是|有|合) ?(?:{GAP}|多少|几|how many) ?{_UNIT}",
    rf"how many {_UNIT} (?:are (?:there )?in|is|are|makes?|in|equals?) {_GIVEN}",
    rf"(?:convert|change|write|express|what is) {_GIVEN} (?:to"
    rf"|into|in) {_UNIT}(?:[.?:] ?{GAP} ?(?P<again>.+))?",
    rf"there are {GAP} {_UNIT} in {_GIVEN}",
    rf"[把将]?{_GIVEN}(?:换算|转换|化|改写)[成为]{_UNIT}(?:是(?:多少|{GAP})?)?",
)
# These have more than one size, or more than one meaning.
_UNSURE = re.compile(r"(?i)\btons?\b|度|degree|°")


def read_measures(wording: Wording, answers: Answers) -> list[Ask] | None:
    for frame in _FRAMES:
        found = match(wording.text, frame)
        if not found or read_unit(found.groupdict().get("again") or found["unit"]) != read_unit(
            found["unit"]
        ):
            continue
        unit = found["unit"]
        value = measure(found["given"], unit)
        ask = None if value is None else value_ask(found["given"], constant(value), wording)
        if ask is None or any(read_unit(shown) != read_unit(unit) for shown in answers.units):
            continue
        return [_in_unit(ask, unit)]
    return _in_the_keys_unit(wording, answers)


def _in_the_keys_unit(wording: Wording, answers: Answers) -> list[Ask] | None:
    """A sum that names no unit for its answer: "What is 12 cm + 30 cm?"."""
    given, form = asked_value(wording.text)
    key = read_quantity(tidy(answers.right[0])) if answers.are_offered and answers.right else None
    if key is None or form or not re.search("[-+]", given):
        return None
    value = measure(given, key.label)
    ask = None if value is None else value_ask(given, constant(value), wording)
    return [_in_unit(ask, key.label)] if ask else None


def measure(text: str, unit: str) -> Fraction | None:
    """A measure, or a sum of them, in the given unit."""
    if read_unit(unit) is None or _UNSURE.search(text + " " + unit):
        return None
    total = Fraction(0)
    for sign, part in re.findall(r"([-+]?)([^-+]+)", re.sub(r"(?i)^(?:an?|one) ", "1 ", text)):
        quantity = read_quantity(tidy(part))
        if quantity is None or quantity.unit is None:
            return None
        ratio = Quantity(Fraction(1), Form.WHOLE, quantity.label).measured_in(unit)
        # Miles to kilometres and the like are taught with rounded factors.
        if ratio is None or (
            1 not in ratio.as_integer_ratio() and ratio not in (Fraction(18, 5), Fraction(5, 18))
        ):
            return None
        total += quantity.value * ratio * (-1 if sign == "-" else 1)
    return total


def _in_unit(ask: Ask, unit: str) -> Ask:
    def judge(text: str) -> bool | None:
        quantity = read_quantity(tidy(text))
        if quantity is None or not quantity.label:
            return ask.judge(text)
        if replace(quantity, value=Fraction(1)).measured_in(unit) != 1:
            return None
        return ask.judge(tidy(text).removesuffix(quantity.label))

    return Ask(judge, f"{ask.working} {unit}", ask.value)
