"""Finds algebraic answers from a function's values alone, and writes them as a student would type them."""

import math
from fractions import Fraction
from itertools import groupby, pairwise

from tests.skills.routes import only

WHOLE = range(-15, 16)


def _sum(terms):
    texts = [
        f"{'-' if number < 0 else '+'}{'' if letters and abs(number) == 1 else abs(number)}{letters}"
        for number, letters in terms
        if number
    ]
    return "".join(texts).removeprefix("+") or "0"


def expansion(function, letter="x"):
    """The polynomial of degree at most 3 through the function's values at 20 to 23."""
    values, found = [function(Fraction(x)) for x in range(20, 24)], []
    for power in (3, 2, 1, 0):
        differences = values
        for _each in range(power):
            differences = [after - before for before, after in pairwise(differences)]
        found.append(differences[0] / math.factorial(power))
        values = [value - found[-1] * x**power for x, value in enumerate(values, 20)]
    return _sum(zip(found, (f"{letter}^3", f"{letter}^2", letter, ""), strict=True))


def monomial(function):
    """The function of x and y as a number times a power of each."""
    one, two = Fraction(1), Fraction(2)
    number = function(one, one)
    powers = (round(math.log2(function(*point) / number)) for point in ((two, one), (one, two)))
    letters = "".join(f"{name}^{power}" for name, power in zip("xy", powers, strict=True) if power)
    return _sum([(number, letters)])


def roots(function, below=1):
    """Those from -15 to 15 that are a whole number over `below`."""
    tried = (Fraction(above, int(below)) for above in range(-15 * int(below), 15 * int(below) + 1))
    return [x for x in tried if function(x) == 0]


def either(values):
    return " or ".join(f"x={value}" for value in values)


def factors(function, below=1):
    """A polynomial without a repeated root, as a product."""
    found = roots(function, below)
    number = function(Fraction(20)) / math.prod(20 * x.denominator - x.numerator for x in found)
    return _sum([(number, "".join(f"({_sum([(x.denominator, 'x'), (-x.numerator, '')])})" for x in found))])


def surd(value):
    """The value as a + b√n, with whole numbers and a small n."""
    return only(
        _sum([(round(rest), ""), (b, f"√{n}")])
        for n in (2, 3, 5, 6, 7, 10, 11, 13)
        for b in range(-60, 61)
        if b and abs((rest := value - b * math.sqrt(n)) - round(rest)) < 1e-9
    )


def holds(left, sign, right):
    return {"<": left < right, "≤": left <= right, ">": left > right, "≥": left >= right}[sign]


def solution_set(is_true, letter="x"):
    """For a condition whose boundaries are whole numbers between -15 and 15."""
    parts = []
    for truth, run in groupby((Fraction(half, 2) for half in range(-30, 31)), is_true):
        if truth:
            points = list(run)
            low, high = points[0], points[-1]
            start = "" if low == -15 else f"{math.floor(low)}{'<' if low % 1 else '<='}"
            end = "" if high == 15 else f"{'<' if high % 1 else '<='}{math.ceil(high)}"
            parts.append(start + letter + end)
    return " or ".join(parts)


def terms_from(first, following, count):
    terms = [first]
    while len(terms) < count:
        terms.append(following(terms[-1]))
    return terms
