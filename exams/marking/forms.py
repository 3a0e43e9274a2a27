"""Whether an answer is written in a form, whatever its value. None means "can't tell"."""

import math
import re
from collections.abc import Iterable
from fractions import Fraction

from exams.marking.numbers import Form
from exams.marking.quantities import Quantity
from exams.maths import Declined, Node, evaluate
from exams.maths.algebra import to_sympy
from exams.questions import AnswerForm

MAX_FACTORED = 10**8  # the largest number that is tested for factors
MAX_FACTORED_NAMES = 4


def all_of(truths: Iterable[bool | None]) -> bool | None:
    found = set(truths)
    return False if False in found else None if None in found else True


def shape(node: Node) -> str:
    """The same text for trees that differ only in the order of terms or factors."""
    terms = []
    for sign, term in _terms(node):
        above, below = _factors(term)
        minuses = (sign < 0) + sum(one.op == "sign" for one in (*above, *below))
        parts = ("*".join(sorted(_inner(one) for one in side if one.op != "sign")) for side in (above, below))
        terms.append("-" * (minuses % 2) + "/".join(parts))
    return "+".join(sorted(terms))


def is_literal(node: Node) -> bool:
    """A number or a fraction as it is written down, with nothing to work out."""
    if node.op in ("neg", "%"):
        return is_literal(node.args[0])
    if node.op == "/":
        above, below = (one.args[0] if one.op == "neg" else one for one in node.args)
        return _is_whole(above) and _is_whole(below) and bool(below.number and above.number % below.number)
    return node.op == "number"


def has_arithmetic(node: Node) -> bool:
    """Whether some part is a calculation with plain numbers, such as 6×4 or √9."""
    return any(
        part.args and not is_literal(part) and not _is_mixed(part) and rational(part) is not None
        for part in node.walk()
    )


def rational(node: Node) -> Fraction | None:
    try:
        return None if node.names else evaluate(node)
    except Declined:
        return None


def number_has_form(number: Quantity, text: str, form: str, key: Quantity) -> bool | None:
    is_whole = number.value.denominator == 1
    if number.form == Form.WHOLE or form not in (AnswerForm.SIMPLEST, AnswerForm.MIXED, AnswerForm.DECIMAL):
        return True
    if number.form == Form.WORDS:
        return True if is_whole else None
    if form == AnswerForm.DECIMAL:
        return number.form == Form.DECIMAL
    fraction = re.search(r"(?<!\d)(\d+) ?/ ?(-?\d+)", text)
    if not fraction:
        return form == AnswerForm.SIMPLEST and (number.form == key.form or is_whole)
    above, below = int(fraction[1]), int(fraction[2])
    if form == AnswerForm.MIXED:
        return 0 < above < below
    return math.gcd(above, below) == 1 < below and (number.form != Form.MIXED or above < below)


def expression_has_form(node: Node, form: str) -> bool | None:
    try:
        match form:
            case AnswerForm.FACTORISED:
                return _is_factorised(node)
            case AnswerForm.EXPANDED:
                return _is_expanded(node)
            case AnswerForm.SIMPLEST:
                return _is_simplest(node)
    except Declined:
        return None
    bare = node.args[0] if node.op == "neg" else node
    if form == AnswerForm.DECIMAL:
        return not any(part.op == "/" for part in node.walk()) if node.names else bare.op == "number"
    return None if node.names else _is_whole(bare) or _is_mixed(bare)


def is_simplest_ratio(parts: list[Node]) -> bool | None:
    if any(rational(part) is None for part in parts):
        return None
    return all(map(_is_whole, parts)) and math.gcd(*(part.number.numerator for part in parts)) == 1


def _inner(node: Node) -> str:
    if _is_sum(node):
        return f"({shape(node)})"
    return f"{node.op}{node.name}{node.number}({','.join(map(shape, node.args))})"


def _is_sum(node: Node) -> bool:
    return node.op in ("+", "-")


def _is_whole(node: Node) -> bool:
    return node.op == "number" and node.number.denominator == 1


def _is_mixed(node: Node) -> bool:
    if node.op == "neg":
        return _is_mixed(node.args[0])
    if node.op != "+" or not _is_whole(node.args[0]) or node.args[1].op != "/":
        return False
    return is_literal(node.args[1]) and 0 < evaluate(node.args[1]) < 1


def _terms(node: Node) -> list[tuple[int, Node]]:
    """Each with its sign. A bracket after a minus stays one term."""
    if not _is_sum(node):
        return [(1, node)]
    return [*_terms(node.args[0]), *(_terms(node.args[1]) if node.op == "+" else [(-1, node.args[1])])]


def _factors(node: Node) -> tuple[list[Node], list[Node]]:
    """Those above and those below the bar. A minus is a factor "sign"."""
    if node.op == "neg":
        above, below = _factors(node.args[0])
        return [Node("sign"), *above], below
    if node.op not in ("*", "/"):
        return [node], []
    (a, b), (c, d) = map(_factors, node.args)
    return (a + c, b + d) if node.op == "*" else (a + d, b + c)


def _base(node: Node) -> Node:
    return node.args[0] if node.op == "^" else node


def _has_no_factor(number: Fraction, power: int) -> bool | None:
    """Whether no smaller number's `power` divides it."""
    if number > MAX_FACTORED:
        return None
    whole = number.numerator
    return number == whole and all(whole % n**power for n in range(2, math.isqrt(whole) + 1))


def _is_factorised(node: Node) -> bool | None:
    above, below = _factors(node)
    bases = [_base(one) for one in (*above, *below) if one.op != "sign"]
    if not node.names:
        return all_of(_is_whole(one) and one.number > 1 and _has_no_factor(one.number, 1) for one in bases)
    return all_of(_is_irreducible(one) if _is_sum(one) else _has_no_sum(one) for one in bases if one.names)


def _has_no_sum(base: Node) -> bool | None:
    if base.op in ("*", "/", "neg", "^"):
        return _is_factorised(base)
    return True if base.op == "name" else None


def _is_irreducible(node: Node) -> bool | None:
    expression = to_sympy(node).expand()
    if len(node.names) > MAX_FACTORED_NAMES or not expression.free_symbols or not expression.is_polynomial():
        return None
    polynomial = expression.as_poly(*sorted(expression.free_symbols, key=str))
    if not (polynomial.domain.is_ZZ or polynomial.domain.is_QQ):
        return True if polynomial.total_degree() == 1 and len(polynomial.terms()) > 1 else None
    if max(max(abs(one.p), one.q) for one in polynomial.coeffs()) > MAX_FACTORED:
        return None
    content, factors = polynomial.factor_list()
    if abs(content.p) != 1 or [power for _factor, power in factors] != [1]:
        return False
    return True if _is_expanded(node) else None


def _has_brackets(term: Node) -> bool:
    above, _below = _factors(term)
    return any(
        _is_sum(_base(one)) and not _is_mixed(one) and (one.op != "^" or _is_whole(one.args[1]))
        for one in above
    )


def _is_expanded(node: Node) -> bool | None:
    if any(_has_brackets(term) for _sign, term in _terms(node)):
        above, below = _factors(node)
        return None if below and len(above) == 1 and _is_sum(above[0]) else False
    return True if _is_simplest(node) else None


def _is_simplest(node: Node) -> bool | None:
    if _is_mixed(node) and node.op == "+":
        return _is_simplest(node.args[1])
    terms = [term for _sign, term in _terms(node)]
    kinds = {
        tuple(
            tuple(sorted(_inner(one) for one in side if one.op not in ("number", "sign"))) for side in sides
        )
        for sides in map(_factors, terms)
    }
    if len(kinds) < len(terms) or (len(terms) > 1 and any(rational(term) == 0 for term in terms)):
        return False
    if len(terms) > 1 and any(_has_brackets(term) and not _factors(term)[1] for term in terms):
        return False
    truths = list(map(_is_simplest_term, terms))
    if len(terms) > 1 and any(_is_sum(part) for term in terms for side in _factors(term) for part in side):
        truths.append(None)  # the fractions might be joined
    return all_of(truths)


def _is_simplest_term(term: Node) -> bool | None:
    above, below = ([one for one in side if one.op != "sign"] for side in _factors(term))
    signs = sum(one.op == "sign" for side in _factors(term) for one in side)
    top, bottom = ([one.number for one in side if one.op == "number"] for side in (above, below))
    others = [one for one in (*above, *below) if one.op != "number"]
    surds = [one for one in others if one.op == "root" and not one.names]
    if (
        max(signs, len(top), len(bottom), len(surds)) > 1
        or len({shape(_base(one)) for one in others}) < len(others)
        or any(part.op == "root" and not part.names for one in below for part in one.walk())
        or (bottom and (bottom[0] <= 1 or ((top or [Fraction(1)])[0] / bottom[0]).denominator != bottom[0]))
        or (top == [1] and len(above) > 1 and not bottom)
    ):
        return False
    truths = list(map(_is_simplest_factor, others))
    if any(_is_sum(_base(one)) for one in others):
        # 2(x + 1) may be as simple as 2x + 2. A fraction is simplest once nothing cancels.
        truths.append(_is_cancelled(above, below) if below else None)
    return all_of(truths)


def _is_cancelled(above: list[Node], below: list[Node]) -> bool:
    from sympy import gcd

    first, second = (to_sympy(_product(side)).expand() for side in (above, below))
    return bool(gcd(first, second) == 1)


def _product(factors: list[Node]) -> Node:
    return factors[0] if len(factors) == 1 else Node("*", (factors[0], _product(factors[1:])))


def _is_simplest_factor(node: Node) -> bool | None:
    if node.op in ("name", "π"):
        return True
    if _is_sum(node):
        return _is_simplest(node)
    if rational(node) is not None:
        return False
    if node.op == "^":
        base, exponent = node.args
        if base.op in ("*", "/", "^", "root") or rational(exponent) in (0, 1):
            return False
        return all_of(map(_is_simplest, node.args))
    if node.op == "root" and _is_whole(node.args[1]) and node.args[1].number < 10:
        radicand, index = node.args[0], int(node.args[1].number)
        if rational(radicand) is not None:
            return _is_whole(radicand) and _has_no_factor(radicand.number, index)
        return True if radicand.op == "name" else None
    return None
