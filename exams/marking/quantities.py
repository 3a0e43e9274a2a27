"""A number with the unit or noun that goes with it: 24 cm, $3.50, 1 h 30 min, 六个."""

import re
from dataclasses import dataclass
from fractions import Fraction

from exams.marking.numbers import MAX_NUMBER_LENGTH, Form, read_written_number
from exams.marking.text import normal_form
from exams.marking.units import Unit, read_unit

MAX_LABEL = 32

_LABEL = re.compile(r"(?:[^\W\d_]|[°$¥£€¢])(?:[^\W\d_]|[ ./·°]|\^-?\d|(?<=[ms])[23])*+")
_PART = re.compile(r" ?(?:and )?(?<![0-9])([0-9]++(?:\.[0-9]+)?) ?([^\W\d]+),?")


@dataclass(frozen=True)
class Quantity:
    value: Fraction
    form: Form
    label: str = ""  # a unit, or whatever else followed the number

    @property
    def unit(self) -> Unit | None:
        return read_unit(self.label) if self.label else None

    def measured_in(self, label: str) -> Fraction | None:
        """The value in another unit, or None if that measures something else."""
        if _noun(self.label) == _noun(label) and not (self.unit and read_unit(label)):
            return self.value
        wanted = read_unit(label, beside=self.unit)
        given = read_unit(self.label, beside=wanted)
        if not wanted or not given or wanted.dimension != given.dimension:
            return None
        return self.value * given.size / wanted.size


def read_quantity(text: str) -> Quantity | None:
    """Reads tidy text. The longest number wins, so 三千米 is 3000 米, which is the same length."""
    if len(text) > MAX_NUMBER_LENGTH:
        return None
    if number := read_written_number(text):
        return Quantity(number.value, number.form)
    if price := re.fullmatch(r"(-?)([$¥£€]) ?(.+)", text):
        number = read_written_number(price[1] + price[3])
        return Quantity(number.value, number.form, price[2]) if number else None
    if below_zero := re.fullmatch("零下(.+)", text):
        text = ("-" if below_zero[1][0].isdigit() else "负") + below_zero[1]
    text = re.sub(r" ?\(([^\d()]+)\)$", r" \1", text)  # 24(厘米)
    for end in range(len(text) - 1, max(0, len(text) - MAX_LABEL - 1), -1):
        splits_word = re.fullmatch("[A-Za-z]{2}|[0-9]{2}", text[end - 1 : end + 1])
        label = text[end:].strip()
        if not splits_word and _LABEL.fullmatch(label) and (number := read_written_number(text[:end])):
            return Quantity(number.value, number.form, label)
    return _compound(text)


def _compound(text: str) -> Quantity | None:
    parts = list(_PART.finditer(text))
    if len(parts) < 2 or "".join(part[0] for part in parts) != text:
        return None
    label, total, size = parts[0][2], Fraction(0), Fraction(2)
    for part in parts:
        smaller = Quantity(Fraction(1), Form.WHOLE, part[2]).measured_in(label)
        if smaller is None or smaller >= size:  # "20 cm 4 cm" would be a sum
            return None
        total, size = total + Fraction(part[1]) * smaller, smaller
    return Quantity(total, Form.MIXED, label)


def _noun(label: str) -> str:
    noun = normal_form(label)
    return noun.removesuffix("s") if len(noun) > 3 else noun
