"""Reaches answers by listing and counting."""

from decimal import ROUND_HALF_UP, Context
from fractions import Fraction
from itertools import pairwise


def up_to(last):
    return range(1, int(last) + 1)


def size(things):
    return sum(1 for _each in things)


def first(holds):
    """The smallest positive whole number of which it holds."""
    return next(number for number in up_to(10_000) if holds(number))


def chance(outcomes, holds):
    listed = list(outcomes)
    return Fraction(size(filter(holds, listed)), len(listed))


def factors_of(*numbers):
    wholes = list(map(int, numbers))
    return [one for one in up_to(min(wholes)) if not any(number % one for number in wholes)]


def shared_out(total, each):
    """How many full groups can be taken away, and what is left."""
    groups, left, each = 0, int(total), int(each)
    while left >= each:
        groups, left = groups + 1, left - each
    return groups, left


def shoelace(*corners):
    return abs(sum(x * v - y * u for (x, y), (u, v) in pairwise((*corners, corners[0])))) / Fraction(2)


def in_braces(members):
    return "{" + ", ".join(map(str, sorted(members, reverse=True))) + "}"


def in_standard_form(number, figures=12):
    """The a and the n of a × 10^n."""
    rounded = Context(figures, ROUND_HALF_UP).divide(number.numerator, number.denominator)
    return tuple(map(Fraction, f"{rounded:e}".split("e")))
