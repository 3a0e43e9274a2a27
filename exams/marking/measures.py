"""Whether a typed number is the key's, allowing for units, percentages and the blank's tolerance."""

import re
from dataclasses import replace
from fractions import Fraction

from exams.marking.numbers import Form
from exams.marking.quantities import Quantity
from exams.marking.status import Status
from exams.marking.text import tidy
from exams.marking.units import read_unit
from exams.questions import Blank

_ASKED_IN = re.compile(
    r"(?i)(?:___ ?|how many |多少|几)([^\s_.,?!;]{1,20})"
    r"|\bin (pounds|pence|dollars|euros)\b(?=[^.?!_]{0,200}_{3,}+ ?(?:\.|$))"
)


def compare_measures(wanted: Quantity, given: Quantity, blank: Blank, stem: str) -> Status:
    sign = re.fullmatch("[^_]*([£¥€]) ?_{3,}[^_]*", stem)
    unit = tidy(blank.unit) or (sign[1] if sign else "")
    if unit == "%":
        wanted, given, unit = _in_percent(wanted), _in_percent(given), ""
    label = wanted.label or unit
    tolerance = Fraction(blank.tolerance or 0)
    if wanted.form == Form.PERCENT:
        tolerance /= 100  # in the key's own terms: 33% ± 1 means 32% to 34%

    def matches(value: Fraction | None) -> bool:
        return value is not None and abs(value - wanted.value) <= tolerance

    if given.label and label and (converted := given.measured_in(label)) is not None:
        return Status.RIGHT if matches(converted) else Status.WRONG
    if not matches(given.value):
        # 50 for 50%, or 50% for 50: the sign may be printed beside the blank.
        percents = [quantity.form == Form.PERCENT for quantity in (wanted, given)]
        slipped = given.value / 100 if percents[0] else given.value * 100
        if sum(percents) == 1 and not given.label and matches(slipped):
            return Status.RIGHT if re.search("___ ?%", stem) else Status.REVIEW
        return Status.WRONG
    if given.label:
        return _with_other_label(given, label, stem)
    if wanted.unit and not unit and not is_asked_in(wanted.label, stem):
        return Status.REVIEW  # the unit is part of the key, and may be what is tested
    if given.form == Form.FRACTION and wanted.form == Form.WHOLE:
        return Status.REVIEW  # 48/2 is a form of 24, and also the sum that was set
    return Status.RIGHT


def _with_other_label(given: Quantity, label: str, stem: str) -> Status:
    """The right number, followed by something that the key doesn't have."""
    if label:
        return Status.WRONG if given.unit and read_unit(label) else Status.REVIEW
    if is_asked_in(given.label, stem):
        return Status.RIGHT
    return Status.REVIEW if given.unit or counts_things(given) or not given.label.isascii() else Status.WRONG


def _in_percent(quantity: Quantity) -> Quantity:
    if quantity.form != Form.PERCENT:
        return quantity
    return replace(quantity, value=quantity.value * 100, form=Form.DECIMAL)


def is_asked_in(label: str, stem: str) -> bool:
    """Whether the stem names this unit beside its blank, after "how many", or as "in pounds"."""
    one = Quantity(Fraction(1), Form.WHOLE, label)
    for after in map("".join, _ASKED_IN.findall(stem)):
        names = [after] if after.isascii() else [after[:end] for end in range(len(after), 0, -1)]
        unit_name = next((name for name in names if read_unit(name)), None)
        if any(one.measured_in(name) == 1 for name in ([unit_name] if unit_name else names)):
            return True
    return False


def counts_things(quantity: Quantity) -> bool:
    return quantity.form != Form.WORDS and not re.match("[A-Za-zα-ω]{1,2}(?![A-Za-z])", quantity.label)
