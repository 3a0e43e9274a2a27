"""The real deployment on loopback, for tests and benchmarks. It needs only the standard library."""

from evals.stack.parts import Part, StackError
from evals.stack.stack import Services, Stack

__all__ = ["Part", "Services", "Stack", "StackError"]
