"""Marking, in exact arithmetic and without a database."""

from exams.marking.blanks import MAX_TYPED, mark_blank, same_answer
from exams.marking.numbers import read_number
from exams.marking.status import Mark, MarkingRule, Status, show_score
from exams.marking.text import normal_form

__all__ = [
    "MAX_TYPED", "Mark", "MarkingRule", "Status", "mark_blank", "normal_form",
    "read_number", "same_answer", "show_score",
]  # fmt: skip
