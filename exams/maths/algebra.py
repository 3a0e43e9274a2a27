"""Compares expressions and statements. A counter-example disproves; only computer algebra proves.

Every answer may be None, for "can't tell". sympy is handed trees that we built and measured, never text.
"""

import math
import operator
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from exams.maths.arithmetic import Irrational, Undefined, evaluate
from exams.maths.parser import Declined, Node

MAX_DEGREE = 16
MAX_TERMS = 500
MAX_NAMES = 6
MAX_RADICAND = 10**9  # sympy factorises what is under a root
MAX_COEFFICIENT = 10**30

_CLOSE = Fraction(1, 10**40)
_SAMPLES = [Fraction(n, d) for n, d in [(7, 3), (13, 5), (3, 7), (29, 4), (17, 11), (41, 3), (11, 13)]]
ORDERS = {"=": [0], "≠": [-1, 1], "<": [-1], ">": [1], "≤": [-1, 0], "≥": [0, 1]}
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def compare(left: Node, right: Node) -> int | None:
    """-1, 0 or 1 as the left number is less than, equal to or greater than the right."""
    try:
        order = _order(left, right, {})
    except Declined:
        return None
    if order is None:
        return 0 if _proved_equal(left, right) else None
    return order


def holds(statement: tuple[Node, ...]) -> bool | None:
    """Whether a statement about numbers is true."""
    orders = [compare(*link.args) for link in statement]
    if None in orders:
        return None
    return all(order in ORDERS[link.op] for link, order in zip(statement, orders, strict=True))


def equivalent(left: Node, right: Node) -> bool | None:
    """Whether two expressions have the same value whatever their letters stand for."""
    names = sorted(left.names | right.names)
    if not names:
        order = compare(left, right)
        return None if order is None else order == 0
    tried = False
    for values in _samples(names):
        try:
            if _order(left, right, values):
                return False
            tried = True
        except Undefined:
            continue
        except Declined:
            return None
    # √(x²) and x agree on every positive sample. Whether they are "the same" depends on the question.
    return True if tried and _proved_equal(left, right) else None


def substitute(node: Node, values: Mapping[str, Node]) -> Node:
    if node.op == "name":
        return values.get(node.name, node)
    return Node(node.op, tuple(substitute(arg, values) for arg in node.args), node.number)


def to_sympy(node: Node) -> Any:
    """The tree as a sympy expression, if it is small enough to expand quickly."""
    import sympy

    symbols = node.names | {part for part in node.walk() if part.op in ("root", "π", "abs")}
    degree = _degree(node)
    if (
        len(symbols) > MAX_NAMES
        or degree > MAX_DEGREE
        or math.comb(degree + len(symbols), degree) > MAX_TERMS
    ):
        raise _too_hard()
    return _convert(node, sympy)


def _too_hard() -> Declined:
    return Declined(_("The algebra is too hard to work out here."))


def _samples(names: list[str]) -> Iterator[dict[str, Fraction]]:
    for start in range(len(_SAMPLES)):
        yield {name: _SAMPLES[(start + index) % len(_SAMPLES)] for index, name in enumerate(names)}


def _order(left: Node, right: Node, values: Mapping[str, Fraction]) -> int | None:
    """None when irrational values agree as far as they were worked out."""
    try:
        difference = evaluate(left, values) - evaluate(right, values)
    except Irrational:
        first, second = evaluate(left, values, exact=False), evaluate(right, values, exact=False)
        difference = first - second
        if abs(difference) <= _CLOSE * max(abs(first), abs(second), Fraction(1)):
            return None
    return (difference > 0) - (difference < 0)


def _proved_equal(left: Node, right: Node) -> bool:
    if left == right:
        return True
    try:
        if max(_degree(left), _degree(right)) > MAX_DEGREE:
            return False
        above, below = to_sympy(left).as_numer_denom()
        other_above, other_below = to_sympy(right).as_numer_denom()
    except Declined:
        return False
    return bool((above * other_below - other_above * below).expand() == 0)


def _rational(node: Node) -> Fraction | None:
    if node.names:
        return None
    try:
        return evaluate(node)
    except Irrational:
        return None


def _degree(node: Node) -> int:
    """An upper bound on the degree above and below the bar once the tree is one fraction."""
    if _rational(node) is not None:
        return 0
    degrees = [_degree(arg) for arg in node.args]
    if node.op in ("^", "root"):
        exponent = _rational(node.args[1])
        if (
            exponent is None
            or exponent.denominator > 6
            or (node.op == "root" and exponent not in range(1, 7))
        ):
            raise _too_hard()
        return max(degrees[0], 1) * (max(abs(exponent.numerator), 1) if node.op == "^" else 1)
    if node.op in ("*", "/") or any(map(_divides_by_letter, node.walk())):
        return max(sum(degrees), 1)
    return max([1, *degrees])


def _divides_by_letter(node: Node) -> bool:
    if node.op == "^":
        return node.args[1].op != "number"
    return node.op == "/" and node.args[1].op != "number"


def _convert(node: Node, sympy: Any) -> Any:
    value = _rational(node)
    if value is not None:
        if max(abs(value.numerator), value.denominator) > MAX_COEFFICIENT:
            raise _too_hard()
        return sympy.Rational(value.numerator, value.denominator)
    args = [_convert(arg, sympy) for arg in node.args]
    match node.op:
        case "name":
            return sympy.Symbol(node.name, real=True)
        case "π":
            return sympy.pi
        case "neg":
            return -args[0]
        case "%":
            return args[0] / 100
        case "abs":
            return sympy.Abs(args[0])
        case "^" | "root":
            exponent = args[1] if node.op == "^" else 1 / args[1]
            if exponent.is_Integer:
                return args[0] ** exponent
            if any(abs(number.p) * number.q > MAX_RADICAND for number in args[0].atoms(sympy.Rational)):
                raise _too_hard()
            if args[0].is_Rational and args[0] < 0 and exponent.q % 2:  # the real root, as at school
                return (-1) ** abs(exponent.p) * (-args[0]) ** exponent
            return args[0] ** exponent
    if node.op not in _OPERATORS:
        raise _too_hard()
    return _OPERATORS[node.op](*args)
