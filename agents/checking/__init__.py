"""Checks by model: a solver that never sees the key must arrive at it."""

from agents.checking.verdict import check_question

__all__ = ["check_question"]
