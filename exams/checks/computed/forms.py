"""Whether an answer of the right value is also written as the stem asks. None means "can't tell"."""

import math
import re

from exams.marking.numbers import Form, Number, read_written_number
from exams.marking.text import tidy
from exams.maths import Declined, Node
from exams.maths.algebra import to_sympy

_KINDS = {
    "decimal": (Form.DECIMAL, Form.WHOLE),
    "percent": (Form.PERCENT,),
    "fraction": (Form.FRACTION, Form.MIXED),
    "improper": (Form.FRACTION,),
    "mixed": (Form.MIXED,),
}


def has_form(text: str, node: Node, form: str) -> bool | None:
    if not form:
        return True
    number = read_written_number(tidy(text))
    if form in _KINDS:
        if number and number.form in _KINDS[form]:
            return True
        return None if number is None or number.form in (Form.WORDS, Form.WHOLE) else False
    if number:
        return in_lowest_terms(text, number)
    try:
        return _is_factorised(node) if form == "factorised" else _is_collected(node, form)
    except Declined:
        return None


def in_lowest_terms(text: str, number: Number) -> bool | None:
    fraction = re.search(r"(?<!\d)(\d+) ?/ ?(\d+)\)?$", tidy(text))
    if fraction is None:
        return True if number.form == Form.WHOLE else None
    above, below = int(fraction[1]), int(fraction[2])
    return math.gcd(above, below) == 1 < below and (number.form != Form.MIXED or above < below)


def _parts(node: Node, ops: tuple[str, ...]) -> list[Node]:
    return [part for arg in node.args for part in _parts(arg, ops)] if node.op in ops else [node]


def _is_collected(node: Node, form: str) -> bool | None:
    """A sum of unlike terms, each with nothing left to multiply or to take out of a root."""
    terms = _parts(node, ("+", "-", "neg"))
    if any(part.op in ("+", "-") for term in terms for part in term.walk()):
        return False if form == "expanded" else None  # 2(x + 1) is as simple as 2x + 2
    if len(terms) != len(to_sympy(node).expand().as_ordered_terms()):
        return None if form == "expanded" else False
    for term in terms:
        parts = term.walk()
        radicands = [part.args[0].number for part in parts if part.op == "root"]
        if any(radicand % (n * n) == 0 for radicand in radicands if radicand for n in range(2, 100)):
            return False if all(part.args[1].number == 2 for part in parts if part.op == "root") else None
        numbers = sum(factor.op == "number" for factor in _parts(term, ("*", "neg")))
        if numbers > 1 or len(radicands) > 1 or sum(part.op == "name" for part in parts) > len(term.names):
            return None
        if term.op == "/" and not _is_reduced(term):
            return None
    return True


def _is_reduced(fraction: Node) -> bool:
    above, below = fraction.args
    coefficient = math.prod(part.number for part in _parts(above, ("*", "neg")) if part.op == "number")
    return below.op == "number" and (coefficient / below.number).denominator == below.number


def _is_factorised(node: Node) -> bool | None:
    bases = [part.args[0] if part.op == "^" else part for part in _parts(node, ("*", "neg"))]
    if any(part.op in ("root", "π", "abs", "/") for part in node.walk()) or len(node.names) > 3:
        return None
    for base in bases:
        if base.names:
            expression = to_sympy(base).expand()
            if not expression.free_symbols or not expression.is_polynomial():
                return None
            content, factors = expression.as_poly().factor_list()
            if abs(content) != 1 or [power for _factor, power in factors] != [1]:
                return False if len(bases) == 1 and node.op in ("+", "-") else None
    return True
