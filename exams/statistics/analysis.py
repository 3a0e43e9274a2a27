"""Classical item analysis. A statistic that isn't defined for the class is None, never zero."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from exams.marking import Mark, Status
from exams.question_types import AS_WRITTEN, type_of
from exams.question_types.results import TypeResults, results_of, with_key, written
from exams.questions import Question
from exams.statistics.suspect_keys import better_key

SUSPECT_KEY = "suspect_key"


@dataclass(frozen=True)
class Script:
    """One student's work: a value and a mark for each question, in the exam's order."""

    id: str
    values: Sequence[Sequence[str]]
    marks: Sequence[Mark]

    def points(self, questions: Sequence[Question]) -> list[Fraction]:
        return [
            mark.fraction * Fraction(question.points)
            for question, mark in zip(questions, self.marks, strict=True)
        ]


@dataclass(frozen=True)
class ItemStatistics:
    id: str
    students: int
    p: float | None  # the mean share of the question's points
    point_biserial_corrected: float | None  # its correlation with the rest of the exam
    counts: dict[str, Any]  # of the answers given, in its type's own fields
    empty: int
    suggested: Question | None  # under the key that the class points to instead

    @property
    def flags(self) -> tuple[str, ...]:
        return (SUSPECT_KEY,) if self.suggested else ()

    @property
    def suggested_key(self) -> str | None:
        """As a response sheet would have it."""
        question = self.suggested
        return written(question, type_of(question).key(question, AS_WRITTEN) or ()) if question else None


@dataclass(frozen=True)
class Analysis:
    items: tuple[ItemStatistics, ...]
    alpha: float | None
    mean: Fraction | None


def analyse(
    questions: Sequence[Question], scripts: Sequence[Script], keys: Sequence[Sequence[Question]] = ()
) -> Analysis:
    """`keys` holds each question under every key that counts, where a regrade may have accepted two."""
    points = [script.points(questions) for script in scripts]
    # In whole numbers, sums are quick and "everyone scored the same" is exactly so.
    scale = math.lcm(*{value.denominator for row in points for value in row})
    columns = [[int(row[position] * scale) for row in points] for position in range(len(questions))]
    totals = [sum(row) for row in zip(*columns, strict=True)]
    alpha = _alpha(
        [column for column, question in zip(columns, questions, strict=True) if question.points], totals
    )
    items = []
    for position, (question, column) in enumerate(zip(questions, columns, strict=True)):
        rest = [total - own for total, own in zip(totals, column, strict=True)]
        marks = [script.marks[position] for script in scripts]
        values = [script.values[position] for script in scripts]
        results, accepted = results_of(question), keys[position] if keys else [question]
        better = None
        # A question that was dropped, or credited to everyone, has been dealt with.
        if question.points and any(mark.fraction < 1 for mark in marks):
            better = results.suspected(accepted, values, partial(better_key, _abilities(rest, alpha)))
        items.append(
            ItemStatistics(
                id=question.id,
                students=len(scripts),
                p=float(sum(mark.fraction for mark in marks) / len(marks)) if marks else None,
                point_biserial_corrected=_correlation(column, rest),
                counts=results.counts(accepted, values),
                empty=sum(mark.status == Status.EMPTY for mark in marks),
                suggested=with_key(question, better) if better else None,
            )
        )
    return Analysis(tuple(items), alpha, Fraction(sum(totals), scale * len(scripts)) if scripts else None)


def can_be_flagged(question: Question) -> bool:
    """Whether the analysis ever doubts a key of this type."""
    return type(results_of(question)).suspected is not TypeResults.suspected


def _scatter(first: list[int], second: list[int]) -> int:
    """The covariance, times the square of the number of students."""
    return len(first) * sum(a * b for a, b in zip(first, second, strict=True)) - sum(first) * sum(second)


def _correlation(first: list[int], second: list[int]) -> float | None:
    spread, together = _scatter(first, first) * _scatter(second, second), _scatter(first, second)
    return (1 if together >= 0 else -1) * math.sqrt(together**2 / spread) if spread else None


def _alpha(columns: list[list[int]], totals: list[int]) -> float | None:
    count, spread = len(columns), _scatter(totals, totals)
    if count < 2 or not spread:
        return None
    return count / (count - 1) * (1 - sum(_scatter(column, column) for column in columns) / spread)


def _abilities(scores: list[int], alpha: float | None) -> list[float]:
    """Standard scores, drawn towards the mean as far as the exam is unreliable."""
    spread, total = _scatter(scores, scores), sum(scores)
    if not spread:
        return [0.0] * len(scores)
    # Wrong keys themselves lower alpha, so a low one doesn't mean that the scores say nothing.
    trust = math.sqrt(max(alpha or 0, 0.4))
    distances = [len(scores) * score - total for score in scores]
    return [(1 if away >= 0 else -1) * trust * min(math.sqrt(away**2 / spread), 3) for away in distances]
