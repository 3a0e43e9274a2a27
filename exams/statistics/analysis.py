"""Classical item analysis. A statistic that isn't defined for the class is None, never zero.

A question that a student didn't draw, or a written answer that nobody has marked, is missing: it is neither
wrong nor empty. Each question's figures come from the students who have a mark for it.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from exams.marking import Mark, Status
from exams.question_types import AS_WRITTEN, mark_scheme, type_of
from exams.question_types.results import TypeResults, results_of, with_key, written
from exams.questions import Question
from exams.statistics.suspect_keys import better_key

SUSPECT_KEY = "suspect_key"
_PRECISION = 10**9

Column = dict[int, int]  # one question's points, by the place of each student who has a mark for it


@dataclass(frozen=True)
class Script:
    """One student's work: a value and a mark for each question, in the exam's order."""

    id: str
    values: Sequence[Sequence[str]]
    marks: Sequence[Mark | None]  # None for a question that they didn't draw

    def points(self, questions: Sequence[Question]) -> list[Fraction | None]:
        return [
            None if mark is None else mark.fraction * Fraction(question.points)
            for question, mark in zip(questions, self.marks, strict=True)
        ]


@dataclass(frozen=True)
class ItemStatistics:
    id: str
    students: int  # who have a mark for it
    unmarked: int  # answers that are left out until a teacher marks them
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
    alpha_items: int  # alpha is of the questions that every student has a mark for


def analyse(
    questions: Sequence[Question], scripts: Sequence[Script], keys: Sequence[Sequence[Question]] = ()
) -> Analysis:
    """`keys` holds each question under every key that counts, where a regrade may have accepted two."""
    given = [_marks_at(position, question, scripts) for position, question in enumerate(questions)]
    worths = [Fraction(question.points) for question in questions]
    points = [
        {student: mark.fraction * worth for student, mark in marks.items()}
        for marks, worth in zip(given, worths, strict=True)
    ]
    # In whole numbers, sums are quick and "everyone scored the same" is exactly so.
    scale = math.lcm(*{value.denominator for column in points for value in column.values()})
    columns = [{student: int(value * scale) for student, value in column.items()} for column in points]
    common = [
        list(column.values())
        for column, worth in zip(columns, worths, strict=True)
        if worth and len(column) == len(scripts)
    ]
    alpha, rests = _alpha(common), _rest_scores(columns, [float(worth * scale) for worth in worths])
    items = []
    for position, (question, column, rest) in enumerate(zip(questions, columns, rests, strict=True)):
        marks = list(given[position].values())
        values = [scripts[student].values[position] for student in column]
        results, accepted = results_of(question), keys[position] if keys else [question]
        better = None
        # A question that was dropped, or credited to everyone, has been dealt with.
        if question.points and any(mark.fraction < 1 for mark in marks):
            better = results.suspected(accepted, values, partial(better_key, _abilities(rest, alpha)))
        items.append(
            ItemStatistics(
                id=question.id,
                students=len(marks),
                unmarked=sum(script.marks[position] is not None for script in scripts) - len(marks),
                p=float(sum(mark.fraction for mark in marks) / len(marks)) if marks else None,
                point_biserial_corrected=_correlation(list(column.values()), rest),
                counts=results.counts(accepted, values),
                empty=sum(mark.status == Status.EMPTY for mark in marks),
                suggested=with_key(question, better) if better else None,
            )
        )
    return Analysis(tuple(items), alpha, len(common))


def can_be_flagged(question: Question) -> bool:
    """Whether the analysis ever doubts a key of this type."""
    return type(results_of(question)).suspected is not TypeResults.suspected


def _marks_at(position: int, question: Question, scripts: Sequence[Script]) -> dict[int, Mark]:
    """A near miss in a blank has been marked: it earns nothing unless a teacher accepts it.

    Other answers in review are written ones, or are on paper with no mark entered.
    """
    has_key = mark_scheme(question) is None
    return {
        student: mark
        for student, script in enumerate(scripts)
        if (mark := script.marks[position])
        and (mark.status != Status.REVIEW or (has_key and any(script.values[position])))
    }


def _rest_scores(columns: list[Column], worths: list[float]) -> list[list[int]]:
    """For each question, how well its students did on the others. Only the differences mean anything.

    Where students have marks for different questions, a sum would favour those with more or easier ones.
    So it is then their lead over the class's means on their own questions, for each point on offer.
    """
    means = [sum(column.values()) / (len(column) or 1) for column in columns]
    own: dict[int, list[int]] = {}
    for position, column in enumerate(columns):
        for student in column:
            own.setdefault(student, []).append(position)
    totals = {student: sum(columns[at][student] for at in places) for student, places in own.items()}
    if all(len(column) in (0, len(own)) for column in columns):
        return [[totals[student] - points for student, points in column.items()] for column in columns]
    expected = {student: math.fsum(means[at] for at in places) for student, places in own.items()}
    offered = {student: math.fsum(worths[at] for at in places) for student, places in own.items()}

    def lead(student: int, at: int) -> int:
        ahead = totals[student] - columns[at][student] - (expected[student] - means[at])
        others = offered[student] - worths[at]
        return round(_PRECISION * ahead / others) if others else 0

    return [[lead(student, at) for student in column] for at, column in enumerate(columns)]


def _scatter(first: list[int], second: list[int]) -> int:
    """The covariance, times the square of the number of students."""
    return len(first) * sum(a * b for a, b in zip(first, second, strict=True)) - sum(first) * sum(second)


def _correlation(first: list[int], second: list[int]) -> float | None:
    spread, together = _scatter(first, first) * _scatter(second, second), _scatter(first, second)
    return (1 if together >= 0 else -1) * math.sqrt(together**2 / spread) if spread else None


def _alpha(columns: list[list[int]]) -> float | None:
    totals = [sum(row) for row in zip(*columns, strict=True)]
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
