"""Formulas that give a number from the numbers of a question."""

import operator
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, product

from exams.maths import Node

MAX_SEARCHED = 4  # numbers in one formula
Term = tuple[str, Fraction]  # a variable's name, or a constant's digits, and its value
# A formula's value, and its value with other numbers, which is the same only for equal formulas.
_Values = tuple[Fraction, Fraction]
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2}
_ATOM = 3


def fitting(terms: Sequence[Term], value: Fraction) -> list[str]:
    """The different formulas in + - * / that use each term once and give the value. Shortest first."""
    if not 0 < len(terms) <= MAX_SEARCHED:
        return []
    found = _formulas(tuple(terms)).items()
    return sorted((text for (own, _other), (text, _binding) in found if own == value), key=len)


def only_fitting(terms: Sequence[Term], value: Fraction) -> str:
    """A formula of all the terms, unless another could be meant: with a 2, or with a term more or less."""
    found = fitting(terms, value)
    rivals = [
        *(fitting([*terms, extra], value) for extra in (("2", Fraction(2)), *terms)),
        *(fitting(fewer, value) for fewer in combinations(terms, len(terms) - 1)),
    ]
    return found[0] if len(found) == 1 and len(terms) > 1 and not any(rivals) else ""


def formula_of(node: Node, names: Mapping[Fraction, str]) -> str:
    """A tree from the maths parser as a template's expression, with names for these numbers."""
    return _written(node, names)[0]


def _written(node: Node, names: Mapping[Fraction, str]) -> tuple[str, int]:
    args = [_written(arg, names) for arg in node.args]
    if node.op == "number":
        text = names.get(node.number) or str(node.number)
        return text, _ATOM if text.isalnum() else 0
    if node.op == "%":
        return _joined(args[0], "/", ("100", _ATOM))
    if node.op in _BINDING and len(args) == 2:
        return _joined(args[0], node.op, args[1])
    if node.op in ("neg", "-"):
        return f"-{_bracketed(args[0], _ATOM)}", 0
    if node.op == "^":
        return "^".join(_bracketed(arg, _ATOM) for arg in args), _BINDING["*"]
    return (f"{node.op}({', '.join(text for text, _binding in args)})" if args else node.op), _ATOM


def _joined(left: tuple[str, int], sign: str, right: tuple[str, int]) -> tuple[str, int]:
    binding = _BINDING[sign]
    between = f" {sign} " if binding == 1 else sign
    return _bracketed(left, binding) + between + _bracketed(right, binding + (sign in "-/")), binding


def _bracketed(formula: tuple[str, int], least: int) -> str:
    return formula[0] if formula[1] >= least else f"({formula[0]})"


@lru_cache(maxsize=256)
def _formulas(terms: tuple[Term, ...]) -> dict[_Values, tuple[str, int]]:
    if len(terms) == 1:
        ((name, value),) = terms
        other = value if name.isdigit() else Fraction(pow(31, ord(name[0]), 10007))
        return {(value, other): (name, _ATOM)}
    found: dict[_Values, tuple[str, int]] = {}
    for left, right in _splits(terms):
        for (first, one), (second, another) in product(_formulas(left).items(), _formulas(right).items()):
            for sign, apply in _OPERATORS.items():
                if sign != "/" or all(second):
                    values = apply(first[0], second[0]), apply(first[1], second[1])
                    formula = _joined(one, sign, another)
                    if values not in found or len(formula[0]) < len(found[values][0]):
                        found[values] = formula
    return found


def _splits(terms: tuple[Term, ...]) -> Iterator[tuple[tuple[Term, ...], tuple[Term, ...]]]:
    places = range(len(terms))
    for size in places[1:]:
        for chosen in combinations(places, size):
            yield tuple(terms[at] for at in chosen), tuple(terms[at] for at in places if at not in chosen)
