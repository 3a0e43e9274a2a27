"""Exact arithmetic and algebra on text from people and models, in bounded time and memory."""

from exams.maths.algebra import compare, equivalent, holds, substitute
from exams.maths.arithmetic import evaluate, round_half_up, show
from exams.maths.calculator import calculate, describe, describe_solutions, exact_value
from exams.maths.equations import solve
from exams.maths.notation import plain
from exams.maths.parser import Declined, Node, constant, parse, parse_statement

__all__ = [
    "Declined", "Node", "calculate", "compare", "constant", "describe", "describe_solutions", "equivalent",
    "evaluate", "exact_value", "holds", "parse", "parse_statement", "plain", "round_half_up", "show", "solve",
    "substitute",
]  # fmt: skip
