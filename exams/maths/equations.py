"""Solves the equations of school: one unknown up to a quadratic, or a small linear system."""

import math
from collections.abc import Sequence
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.maths.arithmetic import Irrational, Undefined, evaluate
from exams.maths.parser import Declined, Node, constant

MAX_UNKNOWNS = 6
MAX_DEGREE = 8  # on the way: the equation that is left must be a quadratic at most

Polynomial = dict[tuple[str, ...], Fraction]  # a term's letters, sorted, to its coefficient
_ONE: Polynomial = {(): Fraction(1)}


def solve(equations: Sequence[Node]) -> list[dict[str, Node]]:
    """Every real solution, smallest first. Declines when there are endlessly many."""
    names = sorted(frozenset[str]().union(*(equation.names for equation in equations)))
    if not names or len(names) > MAX_UNKNOWNS or any(equation.op != "=" for equation in equations):
        raise _too_hard()
    polynomials = [_as_fraction(Node("-", equation.args))[0] for equation in equations]
    if len(names) == 1 and len(equations) == 1:
        solutions = [{names[0]: root} for root in _roots(polynomials[0])]
    else:
        solutions = _solve_linear(polynomials, names)
    return [solution for solution in solutions if _is_allowed(solution, equations)]


def _too_hard() -> Declined:
    return Declined(_("Only linear and quadratic equations and small linear systems can be solved."))


def _undetermined() -> Declined:
    return Declined(_("The equations don't fix the value of every unknown."))


def _is_allowed(solution: dict[str, Node], equations: Sequence[Node]) -> bool:
    """Clearing the fractions can bring in a root that divides by zero."""
    values = {name: evaluate(value, exact=False) for name, value in solution.items()}
    try:
        for equation in equations:
            evaluate(Node("-", equation.args), values, exact=False)
    except Undefined:
        return False
    return True


def _add(first: Polynomial, second: Polynomial, sign: int = 1) -> Polynomial:
    total = {
        term: first.get(term, Fraction(0)) + sign * second.get(term, Fraction(0)) for term in first | second
    }
    return {term: coefficient for term, coefficient in total.items() if coefficient}


def _multiply(first: Polynomial, second: Polynomial) -> Polynomial:
    product: Polynomial = {}
    for left, a in first.items():
        for right, b in second.items():
            term = tuple(sorted(left + right))
            product[term] = evaluate(constant(product.get(term, 0) + a * b))  # bounds its size
            if len(term) > MAX_DEGREE or len(product) > 50:
                raise _too_hard()
    return {term: coefficient for term, coefficient in product.items() if coefficient}


def _as_fraction(node: Node) -> tuple[Polynomial, Polynomial]:
    if not node.names:
        try:
            value = evaluate(node)
        except Irrational:
            raise _too_hard() from None
        return ({(): value} if value else {}), _ONE
    if node.op == "name":
        return {(node.name,): Fraction(1)}, _ONE
    above, below = _as_fraction(node.args[0])
    if node.op in ("neg", "%"):
        return _multiply(above, {(): Fraction(-1) if node.op == "neg" else Fraction(1, 100)}), below
    if node.op == "^" and not node.args[1].names and (exponent := evaluate(node.args[1])) in (1, 2, 3, 4):
        power = _ONE, _ONE
        for _step in range(int(exponent)):
            power = _multiply(power[0], above), _multiply(power[1], below)
        return power
    if node.op not in ("+", "-", "*", "/"):
        raise _too_hard()
    other_above, other_below = _as_fraction(node.args[1])
    if node.op == "*":
        return _multiply(above, other_above), _multiply(below, other_below)
    if node.op == "/":
        return _multiply(above, other_below), _multiply(below, other_above)
    sign = 1 if node.op == "+" else -1
    if below == other_below:
        return _add(above, other_above, sign), below
    total = _add(_multiply(above, other_below), _multiply(other_above, below), sign)
    return total, _multiply(below, other_below)


def _roots(polynomial: Polynomial) -> list[Node]:
    by_degree = {len(term): coefficient for term, coefficient in polynomial.items()}
    if not by_degree:
        raise _undetermined()
    if max(by_degree) > 2:
        raise _too_hard()
    c, b, a = (by_degree.get(degree, Fraction(0)) for degree in range(3))
    if not a:
        return [constant(-c / b)] if b else []
    middle, square = -b / (2 * a), (b * b - 4 * a * c) / (4 * a * a)
    if square <= 0:
        return [] if square else [constant(middle)]
    spread = Node("root", (constant(square), constant(2)))
    if all(math.isqrt(part) ** 2 == part for part in square.as_integer_ratio()):
        return [constant(middle + sign * evaluate(spread)) for sign in (-1, 1)]
    return [Node(sign, (constant(middle), spread)) for sign in "-+"]


def _solve_linear(polynomials: list[Polynomial], names: list[str]) -> list[dict[str, Node]]:
    if any(len(term) > 1 for polynomial in polynomials for term in polynomial):
        raise _too_hard()
    rows, solved = polynomials, dict[str, Polynomial]()
    for name in names:
        pivot = next((row for row in rows if (name,) in row), None)
        if pivot is None:
            continue
        pivot = _multiply(pivot, {(): 1 / pivot[name,]})
        rows = [_eliminate(row, name, pivot) for row in rows]
        solved = {other: _eliminate(row, name, pivot) for other, row in solved.items()} | {name: pivot}
    if any(rows):  # what is left says that a number other than zero is zero
        return []
    if len(solved) < len(names):
        raise _undetermined()
    return [{name: constant(-solved[name].get((), Fraction(0))) for name in names}]


def _eliminate(row: Polynomial, name: str, pivot: Polynomial) -> Polynomial:
    return _add(row, _multiply(pivot, {(): row.get((name,), Fraction(0))}), -1)
