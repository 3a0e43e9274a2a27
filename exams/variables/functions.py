"""The operators and functions of a template's expressions. Angles are in degrees."""

import math
import operator
import statistics
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from exams.maths.arithmetic import Irrational, Undefined, evaluate, round_half_up, show_decimal
from exams.maths.parser import Declined, Node, TooLarge, constant
from exams.variables.values import (
    MAX_DIGITS,
    Number,
    Printed,
    Value,
    as_exact,
    as_fraction,
    as_number,
    as_whole,
    printed,
)

MAX_LIST = 100


def _on_numbers(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: function(*map(as_number, values))


def _on_list(function: Callable[[list[Any]], Any]) -> Callable[..., Any]:
    """Takes a list, or its members one by one."""
    return lambda *values: function([as_number(each) for each in _members(*values)])


def _members(*values: Value) -> tuple[Value, ...]:
    members = tuple(each for value in values for each in (value if isinstance(value, tuple) else (value,)))
    if len(members) > MAX_LIST:
        raise TooLarge(_("A list holds at most {limit} values.").format(limit=MAX_LIST))
    return members


def _power(base: Number, exponent: Number) -> Number:
    if isinstance(base, Fraction) and isinstance(exponent, Fraction):
        try:
            return evaluate(Node("^", (constant(base), constant(exponent))))
        except Irrational:
            if base < 0:  # an odd root
                return (-1) ** exponent.numerator * math.pow(-base, exponent)
    return math.pow(base, exponent)


def _equal(left: Value, right: Value) -> bool:
    if isinstance(left, float) and isinstance(right, float):
        return math.isclose(left, right, rel_tol=1e-12)
    return left == right


def _at(members: Value, place: Value) -> Value:
    listed = _members(members)
    if not 1 <= (number := as_whole(place)) <= len(listed):
        raise Undefined(_("The list has no place {number}.").format(number=number))
    return listed[number - 1]


def _factorial(value: Value) -> Fraction:
    return evaluate(Node("!", (constant(as_whole(value)),)))


def _permutations(count: Value, taken: Value) -> Fraction:
    return _factorial(count) / _factorial(as_exact(count) - as_exact(taken))


def _rounded(value: Value, places: Value = Fraction(0)) -> Fraction:
    return round_half_up(Fraction(as_number(value)), as_whole(places))


def _fixed(value: Value, places: Value) -> Printed:
    """With its last zeros, as in 2.50."""
    count = max(as_whole(places), 0)
    whole, _point, rest = show_decimal(_rounded(value, places), count).partition(".")
    return Printed.of(f"{whole}.{rest.ljust(count, '0')}" if count else whole)


def _mixed(value: Value) -> Printed:
    number = as_exact(value)
    whole, part = int(number), as_fraction(abs(number) % 1)
    if not whole or number == whole:
        return as_fraction(number)
    return Printed(f"{whole}{part.latex}", f"{whole} {part.plain}")


def _scientific(value: Value, figures: Value = Fraction(MAX_DIGITS)) -> Printed:
    number = Fraction(as_number(value))
    power = math.floor(math.log10(abs(number)))
    number = round_half_up(number, as_whole(figures) - 1 - power)
    power += abs(number) >= Fraction(10) ** (power + 1)
    front = show_decimal(number / Fraction(10) ** power, MAX_DIGITS)
    return Printed(rf"{front} \times 10^{{{power}}}", f"{front}×10^{power}")


def _terms(*values: Value) -> Printed:
    """Coefficients, each followed by its letters: terms(1, "x^2", 0, "x", -4) is x^2 - 4."""
    latex = plain = ""
    pairs = list(_pairs(values))
    for number, letters in pairs:
        size = as_fraction(abs(number)) if isinstance(number, Fraction) else printed(abs(number))
        if letters and abs(number) == 1:
            size = Printed.of("")
        sign = (" - " if number < 0 else " + ") if plain else "-" * (number < 0)
        latex += sign + size.latex + letters
        plain += sign + (f"({size.plain})" if letters and "/" in size.plain else size.plain) + letters
    return Printed(latex or "0", plain or "0", len(pairs) > 1)


def _pairs(values: tuple[Value, ...]) -> Iterator[tuple[Number, str]]:
    for at, value in enumerate(values):
        if not isinstance(value, str) and (number := as_number(value)):
            following = values[at + 1] if at + 1 < len(values) else ""
            yield number, following if isinstance(following, str) else ""


def _polynomial(*values: Value) -> Printed:
    """Coefficients from the highest power down, after the letter if that isn't x."""
    letter, numbers = (values[0], values[1:]) if isinstance(values[0], str) else ("x", values)
    if len(numbers) > 10:
        raise Declined(_("The algebra is too hard to work out here."))
    powers = ["", letter, *(f"{letter}^{power}" for power in range(2, len(numbers)))][: len(numbers)]
    return _terms(*(each for pair in zip(numbers, reversed(powers), strict=True) for each in pair))


def _is_distinct(*values: Value) -> bool:
    members = _members(*values)
    return not any(_equal(one, other) for at, one in enumerate(members) for other in members[:at])


def _tangent(degrees: Number) -> float:
    if degrees % 180 == 90:
        raise ZeroDivisionError
    return math.tan(math.radians(degrees))


def _mode(numbers: list[Number]) -> Number:
    (only,) = statistics.multimode(numbers)
    return only


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": _on_numbers(operator.add),
    "-": _on_numbers(operator.sub),
    "*": _on_numbers(operator.mul),
    "/": _on_numbers(operator.truediv),
    "//": _on_numbers(operator.floordiv),
    "%": _on_numbers(operator.mod),
    "^": _on_numbers(_power),
    "neg": _on_numbers(operator.neg),
    "<": _on_numbers(operator.lt),
    "<=": _on_numbers(operator.le),
    ">": _on_numbers(operator.gt),
    ">=": _on_numbers(operator.ge),
    "==": _equal,
    "!=": lambda left, right: not _equal(left, right),
    "not": operator.not_,
}

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": _on_numbers(abs),
    "sign": _on_numbers(lambda number: (number > 0) - (number < 0)),
    "floor": _on_numbers(math.floor),
    "ceil": _on_numbers(math.ceil),
    "round": _rounded,
    "mod": OPERATORS["%"],
    "pow": OPERATORS["^"],
    "sqrt": _on_numbers(lambda number: _power(number, Fraction(1, 2))),
    "cbrt": _on_numbers(lambda number: _power(number, Fraction(1, 3))),
    "root": _on_numbers(lambda number, index: _power(number, 1 / index)),
    "ln": _on_numbers(math.log),
    "log": _on_numbers(lambda number, base=10: math.log(number, base)),
    "exp": _on_numbers(math.exp),
    "sin": _on_numbers(lambda degrees: math.sin(math.radians(degrees))),
    "cos": _on_numbers(lambda degrees: math.cos(math.radians(degrees))),
    "tan": _on_numbers(_tangent),
    "asin": _on_numbers(lambda ratio: math.degrees(math.asin(ratio))),
    "acos": _on_numbers(lambda ratio: math.degrees(math.acos(ratio))),
    "atan": _on_numbers(lambda ratio: math.degrees(math.atan(ratio))),
    "gcd": _on_list(lambda numbers: math.gcd(*map(as_whole, numbers))),
    "lcm": _on_list(lambda numbers: math.lcm(*map(as_whole, numbers))),
    "factorial": _factorial,
    "perm": _permutations,
    "comb": lambda count, taken: _permutations(count, taken) / _factorial(taken),
    "numerator": lambda value: as_exact(value).numerator,
    "denominator": lambda value: as_exact(value).denominator,
    "whole": _on_numbers(lambda number: number % 1 == 0),
    "distinct": _is_distinct,
    # Lists
    "list": _members,
    "at": _at,
    "count": lambda *values: len(_members(*values)),
    "sort": _on_list(lambda numbers: tuple(sorted(numbers))),
    "min": _on_list(min),
    "max": _on_list(max),
    "sum": _on_list(sum),
    "mean": _on_list(lambda numbers: sum(numbers) / Fraction(len(numbers))),
    "median": _on_list(statistics.median),
    "mode": _on_list(_mode),
    "variance": _on_list(lambda numbers: statistics.pvariance(map(as_exact, numbers))),
    # Ways to print
    "frac": lambda value: printed(value) if isinstance(value, float) else as_fraction(as_exact(value)),
    "mixed": _mixed,
    "fixed": _fixed,
    "sci": _scientific,
    "terms": _terms,
    "poly": _polynomial,
}
