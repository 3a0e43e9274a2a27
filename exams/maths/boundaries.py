"""Finds where a comparison can change between true and false as one letter's value changes.

Those are the real roots of polynomials, which are lists of coefficients here, with the constant first.
"""

from collections.abc import Iterable, Mapping
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import pairwise, product, zip_longest

from django.utils.translation import gettext as _

from exams.maths.arithmetic import evaluate
from exams.maths.parser import Declined, Node, TooLarge

MAX_DEGREE = 10
MAX_BRANCHES = 16  # each absolute value doubles them
MAX_WORK = 600  # the squares of the degrees of all the polynomials solved for one answer
MAX_ROOT = 10**30
_DIGITS = 80
_ZERO = Decimal("1e-50")

Polynomial = tuple[Fraction, ...]
Quotient = tuple[Polynomial, Polynomial]
_ONE: Polynomial = (Fraction(1),)


class Boundaries:
    """Keeps count of its work, so use one for each answer."""

    def __init__(self) -> None:
        self.work = 0

    def of(self, node: Node, name: str, values: Mapping[str, Fraction]) -> set[Fraction]:
        """Every value of `name` where the tree is zero, has no value or has a corner, and perhaps others."""
        found: set[Polynomial] = set()
        found.update([above for above, _below in _branches(node, name, values, found)])
        self.work += sum((len(polynomial) - 1) ** 2 for polynomial in found)
        if self.work > MAX_WORK:
            raise _too_hard()
        return {root for polynomial in found for root in _roots(polynomial)}


def _too_hard() -> TooLarge:
    return TooLarge(_("The algebra is too hard to work out here."))


def _branches(
    node: Node, name: str, values: Mapping[str, Fraction], found: set[Polynomial]
) -> list[Quotient]:
    """The tree equals one of these at every value. Divisors and corners are added to `found`."""
    if name not in node.names:
        return [((evaluate(node, values, exact=False),), _ONE)]
    if node.op == "name":
        return [((Fraction(0), Fraction(1)), _ONE)]
    first = _branches(node.args[0], name, values, found)
    if node.op in ("neg", "abs"):
        branches = [(_times(above, (Fraction(-1),)), below) for above, below in first]
        if node.op == "abs":
            found.update(above for above, _below in first)
            branches += first
    elif node.op == "^" and not node.args[1].names and (power := evaluate(node.args[1])).denominator == 1:
        if abs(power) > MAX_DEGREE:
            raise _too_hard()
        branches = [(_ONE, _ONE)] * len(first)
        for _step in range(abs(power.numerator)):
            branches = [
                _joined("*" if power > 0 else "/", *pair) for pair in zip(branches, first, strict=True)
            ]
    elif node.op in ("+", "-", "*", "/"):
        second = _branches(node.args[1], name, values, found)
        branches = [_joined(node.op, *pair) for pair in product(first, second)]
    else:
        raise Declined(_("The algebra is too hard to work out here."))
    if len(branches) > MAX_BRANCHES:
        raise _too_hard()
    found.update(below for _above, below in branches)
    return branches


def _joined(op: str, first: Quotient, second: Quotient) -> Quotient:
    (a, b), (c, d) = first, second
    if op == "*":
        return _times(a, c), _times(b, d)
    if op == "/":
        return _times(a, d), _times(b, c)
    pairs = zip_longest(_times(a, d), _times(c, b), fillvalue=Fraction(0))
    return _trimmed(x + y if op == "+" else x - y for x, y in pairs), _times(b, d)


def _times(first: Polynomial, second: Polynomial) -> Polynomial:
    if len(first) + len(second) - 2 > MAX_DEGREE:
        raise _too_hard()
    result = [Fraction(0)] * (len(first) + len(second) - 1)
    for (i, x), (j, y) in product(enumerate(first), enumerate(second)):
        result[i + j] += x * y
    return _trimmed(result)


def _trimmed(coefficients: Iterable[Fraction]) -> Polynomial:
    kept = list(coefficients)
    while len(kept) > 1 and not kept[-1]:
        kept.pop()
    return tuple(kept)


def _roots(polynomial: Polynomial) -> list[Fraction]:
    if len(polynomial) < 2:
        return []
    monic = [coefficient / polynomial[-1] for coefficient in polynomial]
    if max(map(abs, monic)) > MAX_ROOT:
        raise _too_hard()
    if len(monic) == 2:
        return [-monic[0]]
    with localcontext(prec=_DIGITS):
        roots = map(Fraction, _decimal_roots([Decimal(one.numerator) / one.denominator for one in monic]))
    return [near if abs((near := root.limit_denominator(10**15)) - root) < _ZERO else root for root in roots]


def _decimal_roots(polynomial: list[Decimal]) -> list[Decimal]:
    """Between two turning points there is at most one root, which halving finds."""
    if len(polynomial) == 2:
        return [-polynomial[0] / polynomial[1]]

    def value(x: Decimal) -> Decimal:
        total = Decimal(0)
        for coefficient in reversed(polynomial):
            total = total * x + coefficient
        return total

    bound = 1 + max(abs(coefficient / polynomial[-1]) for coefficient in polynomial)
    turns = _decimal_roots([power * one for power, one in enumerate(polynomial)][1:])
    roots = [turn for turn in turns if abs(value(turn)) < _ZERO]
    for low, high in pairwise([-bound, *turns, bound]):
        rises = value(high) > 0
        if low in roots or high in roots or (value(low) > 0) == rises:
            continue
        start, width = low, high - low
        while width > _ZERO / 10**10:
            width /= 2
            if (value(start + width) > 0) != rises:
                start += width
        roots.append(start)
    return sorted(roots)
