"""Works a tree out in fractions. Every result is bounded, so no step can take long or fill the memory."""

import math
import operator
from collections.abc import Callable, Mapping
from decimal import Context, Decimal, DecimalException
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.maths.parser import Declined, Node, TooLarge

MAX_BITS = 4000  # about 1,200 digits
MAX_FACTORIAL = 400
MAX_ROOT = 100
DIGITS = 60  # of an irrational value
PI = Fraction("3.141592653589793238462643383279502884197169399375105820974945")


class Irrational(Declined):
    """The value exists, but no fraction holds it."""


class Undefined(Declined):
    """There is no such real number."""


def evaluate(node: Node, values: Mapping[str, Fraction] | None = None, *, exact: bool = True) -> Fraction:
    """The value of the tree. Unless `exact`, roots and π are taken to `DIGITS` digits."""
    if node.op == "name":
        if values is None or node.name not in values:
            raise Declined(_("“{name}” has no value.").format(name=node.name))
        return values[node.name]
    args = [evaluate(arg, values, exact=exact) for arg in node.args]
    try:
        value = _apply(node, args, exact)
    except ZeroDivisionError:
        raise Undefined(_("Division by zero has no value.")) from None
    if _bits(value) > MAX_BITS:
        raise _too_large()
    return value


def round_half_up(value: Fraction, places: int = 0) -> Fraction:
    """Rounds as schools do, with halves away from zero. Negative places are tens, hundreds and so on."""
    if abs(places) > DIGITS:
        raise _too_large()
    scale = Fraction(10) ** places
    return (1 if value >= 0 else -1) * math.floor(abs(value) * scale + Fraction(1, 2)) / scale


def decimal_places(value: Fraction) -> int | None:
    """How many places the value takes as a decimal, or None if it is endless or very long."""
    return next((places for places in range(21) if 10**places % value.denominator == 0), None)


def show_decimal(value: Fraction, places: int) -> str:
    digits = str(abs(round_half_up(value, places) * 10**places)).rjust(places + 1, "0")
    text = f"{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".") if places else digits
    return f"-{text}" if value < 0 and text != "0" else text


def show(value: Fraction) -> str:
    """The exact value: a decimal if it ends, else a fraction."""
    places = decimal_places(value)
    return str(value) if places is None else show_decimal(value, places)


def show_roughly(value: Fraction) -> str:
    context = Context(prec=10)
    return f"{_decimal(value, context):g}"


def _apply(node: Node, args: list[Fraction], exact: bool) -> Fraction:
    match node.op:
        case "number":
            return node.number
        case "π":
            if exact:
                raise _irrational()
            return PI
        case "^":
            return _power(args[0], args[1], exact)
        case "root":
            return _power(args[0], 1 / args[1], exact)
    return Fraction(_OPERATIONS[node.op](*args))


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _too_large() -> TooLarge:
    return TooLarge(_("The numbers are too large to work out."))


def _irrational() -> Irrational:
    return Irrational(_("The value is not a whole number or a fraction."))


def _whole(value: Fraction) -> int:
    if value.denominator != 1:
        raise Undefined(_("A whole number is needed in place of {value}.").format(value=show_roughly(value)))
    return value.numerator


def _factorial(value: Fraction) -> int:
    if value > MAX_FACTORIAL:
        raise _too_large()
    if value < 0:
        raise Undefined(_("The value is not a real number."))
    return math.factorial(_whole(value))


def _power(base: Fraction, exponent: Fraction, exact: bool) -> Fraction:
    if (base == 0 and exponent == 0) or (base < 0 and exponent.denominator % 2 == 0):
        raise Undefined(_("The value is not a real number."))
    if (_bits(base) - 1) * abs(exponent) > MAX_BITS:
        raise _too_large()
    if exponent.denominator == 1:
        return base**exponent.numerator
    sign = -1 if base < 0 and exponent.numerator % 2 else 1
    if exponent.denominator <= MAX_ROOT:
        index = exponent.denominator
        root = Fraction(_whole_root(abs(base.numerator), index), _whole_root(base.denominator, index))
        if root**index == abs(base):
            return sign * root**exponent.numerator
    if exact:
        raise _irrational()
    context = Context(prec=DIGITS, Emax=1000, Emin=-1000)
    try:
        return sign * Fraction(context.power(_decimal(abs(base), context), _decimal(exponent, context)))
    except (DecimalException, OverflowError):
        raise _too_large() from None


def _whole_root(number: int, index: int) -> int:
    """The root rounded down, by Newton's method."""
    if number < 2:
        return number
    root = 1 << -(-number.bit_length() // index)
    while (better := ((index - 1) * root + number // root ** (index - 1)) // index) < root:
        root = better
    return root


def _decimal(value: Fraction, context: Context) -> Decimal:
    return context.divide(Decimal(value.numerator), Decimal(value.denominator))


_OPERATIONS: dict[str, Callable[..., Fraction | int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "mod": operator.mod,
    "neg": operator.neg,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "%": lambda value: value / 100,
    "!": _factorial,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "gcd": lambda *values: math.gcd(*map(_whole, values)),
    "lcm": lambda *values: math.lcm(*map(_whole, values)),
    "round": lambda value, places=Fraction(0): round_half_up(value, _whole(places)),
}
