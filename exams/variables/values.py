"""What an expression can give, and how a teacher would write it."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from django.utils.translation import gettext as _

from exams.maths.arithmetic import Undefined, show_decimal
from exams.maths.parser import Declined, TooLarge
from exams.questions import Row

MAX_DIGITS = 30  # of a printed number
PLACES = 6  # a longer decimal prints as a fraction
_DENOMINATOR = 360  # the largest of a fraction that a root or a sine is recognised as


@dataclass(frozen=True)
class Printed:
    """Maths that is ready to print, inside `$…$` and outside."""

    latex: str
    plain: str
    is_sum: bool = False  # so it needs brackets after a minus sign

    @classmethod
    def of(cls, text: str) -> "Printed":
        return cls(text, text)


Number: TypeAlias = Fraction | float  # a float is irrational
Value: TypeAlias = "Number | bool | str | Printed | Row | tuple[Value, ...]"


def as_number(value: Value) -> Number:
    """A text such as 3/4 or 0.50 counts as its number, and true as 1."""
    if isinstance(value, Fraction | float):
        return value
    if isinstance(value, bool):
        return Fraction(value)
    text = value.plain if isinstance(value, Printed) else value
    if isinstance(text, str) and len(text) <= 2 * MAX_DIGITS and "e" not in text.lower():
        try:
            return Fraction(text)
        except (ValueError, ZeroDivisionError):
            pass
    raise Declined(_("A number is needed in place of “{value}”.").format(value=printed(value).plain[:40]))


def as_exact(value: Value) -> Fraction:
    if isinstance(number := as_number(value), float):
        raise Undefined(_("The value is not a whole number or a fraction."))
    return number


def as_whole(value: Value) -> int:
    if (number := as_number(value)) % 1:
        raise Undefined(_("A whole number is needed in place of {value}.").format(value=f"{float(number):g}"))
    return int(number)


def settled(number: Number) -> Number:
    """The fraction that a float stands for, if it does: sin 30° is 1/2."""
    if not isinstance(number, float):
        return number
    if not math.isfinite(number) or abs(number) > 10**MAX_DIGITS:
        raise TooLarge(_("The numbers are too large to work out."))
    near = Fraction(number).limit_denominator(_DENOMINATOR)
    return near if abs(number) < 1e6 and abs(near - number) < 1e-13 * max(1, abs(number)) else number


def printed(value: Value) -> Printed:
    match value:
        case Printed():
            return value
        case bool():
            return Printed.of(str(int(value)))
        case str():
            return Printed.of(value)
        case Fraction():
            _require_printable(value)
            if value.denominator == 1:
                return Printed.of(str(value.numerator))
            is_decimal = 10**PLACES % value.denominator == 0
            return Printed.of(show_decimal(value, PLACES)) if is_decimal else as_fraction(value)
        case float():
            return _irrational(value)
        case Row():
            raise Declined(_("A row can't be printed whole. Name one of its fields, as in t.a."))
    each = [printed(one) for one in value]
    return Printed(r",\ ".join(one.latex for one in each), ", ".join(one.plain for one in each))


def as_fraction(value: Fraction, latex: str = "", plain: str = "") -> Printed:
    """The value times a symbol such as π, which goes above the bar."""
    _require_printable(value)
    sign, below = "-" if value < 0 else "", value.denominator
    above = "" if plain and abs(value.numerator) == 1 else str(abs(value.numerator))
    if below == 1:
        return Printed(sign + above + latex, sign + above + plain)
    return Printed(rf"{sign}\frac{{{above}{latex}}}{{{below}}}", f"{sign}{above}{plain}/{below}")


def _irrational(value: float) -> Printed:
    """A multiple of π or of a root is printed exactly. Rounding anything else unasked would change a key."""
    if isinstance(times := settled(value / math.pi), Fraction) and times:
        return as_fraction(times, r"\pi ", "π")
    for below in range(1, 100):
        square = (value * below) ** 2
        if 1 < square < 1e7 and abs(square - round(square)) < 1e-13 * square:
            whole = round(square)
            outside = max(n for n in range(1, math.isqrt(whole) + 1) if whole % (n * n) == 0)
            inside = whole // outside**2
            times = Fraction(outside if value > 0 else -outside, below)
            return as_fraction(times, rf"\sqrt{{{inside}}}", f"√{inside}")
    message = _("{value}… can't be printed exactly. Say how to round it, as in round(x, 2).")
    raise Undefined(message.format(value=f"{value:.6g}"))


def _require_printable(value: Fraction) -> None:
    if max(abs(value.numerator), value.denominator) >= 10**MAX_DIGITS:
        raise TooLarge(_("The number has more than {limit} digits.").format(limit=MAX_DIGITS))
