"""Exact arithmetic for models, which guess at theirs."""

from strands.types.tools import AgentTool

from agents.tools.definition import function_tool
from exams import maths


def calculator_tool() -> AgentTool:
    return function_tool(calculate)


def calculate(expression: str) -> str:
    """Work out a sum or solve an equation exactly, such as 3/4 + 2^3 or 2x + 1 = 7."""
    return maths.calculate(expression)
