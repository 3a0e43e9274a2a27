"""Computer algebra for models. Text is read by our own parser, and sympy gets only trees of limited size."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from typing import Any, Literal

from django.utils.translation import gettext as _
from strands.types.tools import AgentTool

from agents.tools.definition import function_tool
from exams.maths import (
    Declined,
    Node,
    constant,
    describe,
    evaluate,
    parse,
    parse_statement,
    plain,
    substitute,
)
from exams.maths import solve as solve_exactly
from exams.maths.algebra import ORDERS, to_sympy
from exams.maths.arithmetic import Undefined, show_roughly
from exams.maths.boundaries import Boundaries
from exams.maths.equality import same_value
from exams.maths.parser import MAX_LENGTH, TooLarge
from exams.variables.functions import FUNCTIONS

MAX_STATEMENTS = 6
MAX_RESULT = 1000  # characters
# Factorising and cancelling are slow beyond these.
MAX_FACTORED_DEGREE, MAX_FACTORED_NAMES, MAX_FACTORED_COEFFICIENT = 6, 3, 10**9
_CALL = re.compile(r"\\?(?<![a-z])(a(?:rc)?)?(sin|cos|tan|ln|lg|log|exp|comb|perm) ?(\(|[\d.]+°?)")
_SEPARATOR = re.compile(r";|,(?!\d{3}(?!\w))(?![^()]*+\))| and ")
_CLOSE = Fraction(1, 10**30)
_ROUGHLY = Fraction(1, 10**9)  # trigonometry and logarithms are worked out in floating point


def algebra_tool() -> AgentTool:
    return function_tool(algebra)


def algebra(action: Literal["solve", "simplify", "check"], text: str, unknown: str = "") -> str:
    """Exact algebra in one-letter unknowns. solve: equations or inequalities, such as "x+y=5; xy=6", or a
    formula for `unknown`. simplify: work out, expand and factorise. check: is an equality always true?
    Of numbers only: sin, cos, tan (degrees, unless with pi), asin, ln, log(x, base), comb(n, k)."""
    if len(text) > MAX_LENGTH:
        raise TooLarge(_("The expression is too long: the limit is {n} characters.").format(n=MAX_LENGTH))
    written = plain(text.replace("\n", ";"))
    text = _without_functions(written)
    if action == "simplify":
        result = _simplified(parse(text), is_rough=text != written)
    else:
        links = [link for part in _SEPARATOR.split(text) if part.strip() for link in parse_statement(part)]
        if not 0 < len(links) <= MAX_STATEMENTS:
            raise Declined(_("Give from 1 to {n} equations or comparisons.").format(n=MAX_STATEMENTS))
        result = _solved(links, unknown.strip()) if action == "solve" else _checked(links, text != written)
    if len(result) > MAX_RESULT:
        raise _too_hard()
    return result


def _too_hard() -> Declined:
    return TooLarge(_("The algebra is too hard to work out here."))


def _without_functions(text: str) -> str:
    """Each function of numbers gives way to its value, innermost first."""
    for call in reversed(list(_CALL.finditer(text))):
        inside, end = call[3], call.end()
        if inside == "(":
            while text.count("(", call.start(), end) > text.count(")", call.start(), end) and end < len(text):
                end += 1
            inside = text[call.end() : end].removesuffix(")")
        name = ("a" if call[1] else "") + call[2].replace("lg", "log")
        trees = [parse(part.replace("°", "")) for part in _SEPARATOR.split(inside)]
        numbers = [evaluate(tree, exact=False) for tree in trees]
        try:
            if name in ("sin", "cos", "tan") and re.search("π|pi", inside):
                numbers = [Fraction(round(math.degrees(number), 10)) for number in numbers]
            value = Fraction(FUNCTIONS[name](*numbers))
            near = value.limit_denominator(1000)
            shown = str(near) if abs(near - value) < _ROUGHLY / 1000 else f"{float(value):.14g}"
        except (ArithmeticError, KeyError, TypeError, ValueError):
            raise Undefined(_("The value is not a real number.")) from None
        text = f"{text[: call.start()]}({shown}){text[end:]}"
    return text


def _simplified(node: Node, *, is_rough: bool) -> str:
    if not node.names:
        value = evaluate(node, exact=False)
        if not is_rough or value.denominator <= 1000:
            return describe(node)
        return f"≈ {show_roughly(value)}"
    expression = _symbolic(node)
    forms = [expression.expand()]
    if _can_factor(expression):
        forms = [expression.cancel(), expression.factor()]
    return " = ".join(dict.fromkeys(map(_spelled, forms)))


def _symbolic(node: Node) -> Any:
    import sympy

    expression = to_sympy(node)
    if expression.has(sympy.zoo, sympy.nan):
        raise Undefined(_("Division by zero has no value."))
    return expression


def _can_factor(expression: Any) -> bool:
    names = sorted(expression.free_symbols, key=str)
    if not 0 < len(names) <= MAX_FACTORED_NAMES or not expression.is_rational_function(*names):
        return False
    return all(
        part.total_degree() <= MAX_FACTORED_DEGREE
        and all(each.is_Integer and abs(each) <= MAX_FACTORED_COEFFICIENT for each in part.coeffs())
        for part in (each.as_poly(*names) for each in expression.as_numer_denom())
    )


def _spelled(expression: Any) -> str:
    return str(expression).replace("**", "^").replace("sqrt", "√").replace("pi", "π").replace("Abs", "abs")


def _checked(links: Sequence[Node], is_rough: bool) -> str:
    for link in links:
        if not link.names:
            if _sign(link, {}, _ROUGHLY if is_rough else _CLOSE) not in ORDERS[link.op]:
                left, right = (_simplified(side, is_rough=is_rough) for side in link.args)
                return _("false: the left is {left} and the right is {right}").format(left=left, right=right)
        elif link.op != "=" or (same := same_value(*link.args)) is None:
            raise _too_hard()
        elif not same:
            return _("false")
    return _("true")


def _sign(link: Node, values: dict[str, Fraction], close: Fraction = _CLOSE) -> int:
    left, right = (evaluate(side, values, exact=False) for side in link.args)
    scale = max(abs(left), abs(right), Fraction(bool(values) or not (left and right)))
    return 0 if abs(left - right) <= close * scale else 1 if left > right else -1


def _solved(links: Sequence[Node], unknown: str) -> str:
    names = Node("and", tuple(links)).names
    if len(names) > 1 and len(links) == 1 and links[0].op == "=":
        if unknown not in names:
            raise Declined(_("Name the letter to solve for as “unknown”."))
        return _rearranged(links[0], unknown)
    if len(names) == 1 and any(link.op != "=" for link in links):
        return _ranges(links, min(names)) or _("no real solution")
    shown = (
        ", ".join(f"{name} = {_number(value)}" for name, value in sorted(solution.items()))
        for solution in solutions(links)
    )
    return "; ".join(shown) or _("no real solution")


def solutions(equations: Sequence[Node]) -> list[dict[str, Node]]:
    """Every real solution. Beyond the linear: one unknown, or two if an equation is linear in one of them."""
    with suppress(Declined):
        return solve_exactly(equations)
    names = sorted(Node("and", tuple(equations)).names)
    if any(equation.op != "=" for equation in equations):
        raise _too_hard()
    if len(names) == 1:
        pieces = _pieces(equations, names[0])
        if any(is_true for _point, is_true in pieces[::2]):
            raise Declined(_("The equations don't fix the value of every unknown."))
        return [{names[0]: constant(point)} for point, is_true in pieces[1::2] if is_true]
    if len(names) == len(equations) == 2:
        for first, second in (equations, equations[::-1]):
            for name, other in (names, names[::-1]):
                if value := _isolated(first, name):
                    found = solutions([substitute(second, {name: value})])
                    return [{other: each[other], name: substitute(value, each)} for each in found]
    return solve_exactly(equations)  # says why not


def _isolated(equation: Node, name: str) -> Node | None:
    """What the letter equals, if it only has a number for a coefficient."""
    difference = Node("-", equation.args)
    rest, at_one = (substitute(difference, {name: constant(value)}) for value in (0, 1))
    with suppress(Declined):
        slope = evaluate(Node("-", (at_one, rest)), dict.fromkeys(rest.names, Fraction(7, 3)))
        line = Node("+", (Node("*", (constant(slope), Node("name", name=name))), rest))
        if slope and same_value(difference, line):
            return Node("/", (rest, constant(-slope)))
    return None


def _pieces(links: Sequence[Node], name: str) -> list[tuple[Fraction, bool]]:
    """Whether all hold, along the number line: before the first boundary, at it, after it, and so on."""
    boundaries = Boundaries()
    found = sorted({edge for link in links for edge in boundaries.of(Node("-", link.args), name, {})})
    edges = found[:1] + [high for low, high in pairwise(found) if high - low > _CLOSE]
    points = [edges[0] - 1 if edges else Fraction(0)]
    for edge, following in zip(edges, [*edges[1:], None], strict=False):
        points += [edge, edge + 1 if following is None else (edge + following) / 2]

    def all_hold(point: Fraction) -> bool:
        with suppress(Undefined):
            return all(_sign(link, {name: point}) in ORDERS[link.op] for link in links)
        return False

    return [(point, all_hold(point)) for point in points]


def _ranges(links: Sequence[Node], name: str) -> str:
    pieces = _pieces(links, name)
    ranges = []
    for run in re.finditer("1+", "".join(str(int(is_true)) for _point, is_true in pieces)):
        first, last = run.start(), run.end() - 1
        low, high = (_number(constant(pieces[at][0])) for at in (max(first - 1 + first % 2, 0), last))
        if first == last and first % 2:
            ranges.append(f"{name} = {low}")
            continue
        text = name if first == 0 else f"{low} {'≤' if first % 2 else '<'} {name}"
        if last % 2:
            text += f" ≤ {high}"
        elif last + 1 < len(pieces):
            text += f" < {_number(constant(pieces[last + 1][0]))}"
        ranges.append(f"-∞ < {name} < ∞" if text == name else text)
    return "; ".join(ranges)


def _number(node: Node) -> str:
    is_rough = any(part.number.denominator > 10**9 for part in node.walk())
    return f"{show_roughly(evaluate(node, exact=False))}…" if is_rough else describe(node)


def _rearranged(equation: Node, unknown: str) -> str:
    """For a formula that is at most quadratic in the unknown, or has a single power of it."""
    import sympy

    letter = sympy.Symbol(unknown, real=True)
    polynomial = _symbolic(Node("-", equation.args)).as_numer_denom()[0].as_poly(letter)
    if polynomial is None or polynomial.degree() < 1:
        raise _too_hard()
    first, *middle, last = polynomial.all_coeffs()
    if not middle:
        return f"{unknown} = {_spelled(-last / first)}"
    if not any(middle):
        sign = "±" if len(middle) % 2 else ""
        return f"{unknown} = {sign}({_spelled(-last / first)})^(1/{len(middle) + 1})"
    if len(middle) > 1:
        raise _too_hard()
    square = _spelled(middle[0] ** 2 - 4 * first * last)
    return f"{unknown} = ({_spelled(-middle[0])} ± √({square}))/({_spelled(2 * first)})"
