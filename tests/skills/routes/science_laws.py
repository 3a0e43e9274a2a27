"""What the physics and chemistry routes share. They state a law as a balance, and solve it."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from unicodedata import normalize

G = 10
AVOGADRO = 602 * 10**21


def solve(imbalance):
    """The positive value at which a linear balance holds."""
    first, second = imbalance(Fraction(1)), imbalance(Fraction(2))
    value = 1 - first / (second - first)
    assert imbalance(value) == 0 and value > 0
    return value


def area(line, start, end):
    """Under a straight graph."""
    return (line(start) + line(end)) * Fraction(end - start) / 2


@cache
def atoms(formula):
    text = re.sub(r"\((\w+)\)(\d)", lambda group: group[1] * int(group[2]), normalize("NFKC", formula))
    return Counter(
        one for one, count in re.findall(r"([A-Z][a-z]?)(\d*)", text) for _ in range(int(count or 1))
    )


def mass_of(formula, stated):
    """From the relative atomic masses as a question states them."""
    masses = dict(re.findall(r"(\w+) = ([\d.]+)", stated))
    return sum(Fraction(masses[one]) for one in atoms(formula).elements())


@cache
def balanced(equation):
    """Each formula's smallest whole coefficient, by search. Any that are written are ignored."""
    left, right = ([one.lstrip("0123456789") for one in side.split(" + ")] for side in equation.split(" → "))

    def totals(side):
        for counts in product(range(1, 14), repeat=len(side)):
            every = (
                Counter({one: n * k for one, n in atoms(f).items()})
                for f, k in zip(side, counts, strict=True)
            )
            yield frozenset(sum(every, Counter()).items()), counts

    made = dict(totals(right))
    counts = next(counts + made[total] for total, counts in totals(left) if total in made)
    return dict(zip(left + right, counts, strict=True))
