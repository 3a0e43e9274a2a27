"""Finds the first step of a working that algebra shows to be wrong. A step it can't read is let be."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from agents.tools.algebra import algebra, solutions
from exams.maths import Declined, Node, describe, evaluate, parse, plain

# A line that tries a value, rounds or divides with a remainder may rightly hold a false equality.
_NOT_A_CLAIM = re.compile(
    r"(?i)[≠?✗❌%]|\b(?:not|no|false|if|check|try|test|impossible|contradiction|remainder|mod|round\w*)\b"
    r"|[不若余舍]|矛盾|假设|检验|取整"
)
_LABEL = re.compile(r"^.*(?:[A-Za-z)]:|: |[\u4e00-\u9fff]:?)|^(?:[-*]|\d+\.) ")
_BETWEEN_CLAIMS = re.compile(r", |;|=>|→|⇒|\\(?:implies|Rightarrow)|\b(?:so|and|or|then)\b")
_ROUNDING = Fraction(1, 100)


@dataclass(frozen=True)
class Slip:
    line: int
    asked: str  # of the algebra tool
    correction: str


def first_slip(lines: Sequence[str]) -> Slip | None:
    """Sums are redone. A run of equations that ends in `x = 3` must have begun with one that 3 solves."""
    begun: tuple[str, Node] | None = None
    for at, line in enumerate(lines):
        claims = _claims(line)
        for sides in claims:
            for (written, left), (_stated, right) in pairwise(sides):
                if left and right and _is_wrong_sum(left, right):
                    return Slip(at, written, f"{written} = {describe(left)}")
        equation = _equation(claims)
        if not equation or not begun or equation[1].names != begun[1].names or _LABEL.match(plain(line)):
            begun = None
        if equation and equation[1].args[0].op == "name" and not equation[1].args[1].names:
            if begun and _misses(begun[1], equation[1].args[1]):
                return Slip(at, begun[0], f"{begun[0]} ⇒ {algebra('solve', begun[0])}")
            begun = None
        else:
            begun = begun or equation
    return None


Sides = tuple[tuple[str, Node | None], ...]


@lru_cache(maxsize=512)  # a working is read again as each line arrives
def _claims(line: str) -> tuple[Sides, ...]:
    text = plain(line).rstrip(".,")
    if _NOT_A_CLAIM.search(text):
        return ()
    parts = _BETWEEN_CLAIMS.split(_LABEL.sub("", text))
    return tuple(tuple((side.strip(), _read(side)) for side in part.split("=")) for part in parts)


def _read(text: str) -> Node | None:
    with suppress(Declined):
        return parse(text)
    return None


def _equation(claims: Sequence[Sides]) -> tuple[str, Node] | None:
    """The line as one equation in one unknown. f(2) is no product."""
    if len(claims) != 1 or len(claims[0]) < 2:
        return None
    (first, left), (last, right) = claims[0][0], claims[0][-1]
    text = f"{first} = {last}"
    if not left or not right or re.search(r"[fghP]\(|[A-Za-z]{2}", text):
        return None
    return (text, Node("=", (left, right))) if len(left.names | right.names) == 1 else None


def _is_wrong_sum(left: Node, right: Node) -> bool:
    with suppress(Declined):
        return bool(left.args) and not _is_near(left, right) and bool(describe(left))
    return False


def _misses(equation: Node, value: Node) -> bool:
    with suppress(Declined):
        roots = [root for found in solutions([equation]) for root in found.values()]
        return bool(roots) and not any(_is_near(root, value) for root in roots)
    return False


def _is_near(exact: Node, stated: Node) -> bool:
    """Equal, or as near as rounding leaves a value that isn't whole."""
    first, second = (evaluate(side, exact=False) for side in (exact, stated))
    if first.denominator == second.denominator == 1:
        return first == second
    is_decimal = stated.op == "number" or (stated.op == "neg" and stated.args[0].op == "number")
    if is_decimal and second.denominator == 1:
        return abs(first - second) < 1
    return abs(first - second) <= abs(first) * (_ROUNDING if is_decimal else _ROUNDING**2) + _ROUNDING**10
