"""Results as JSON, for the `mark` command and the API alike."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from exams.questions import Question
from exams.statistics.analysis import ItemStatistics, Script, analyse


def results_json(
    questions: Sequence[Question], scripts: Sequence[Script], keys: Sequence[Sequence[Question]] = ()
) -> dict[str, Any]:
    analysis = analyse(questions, scripts, keys)
    return {
        "students": [_student(script, questions) for script in scripts],
        "items": [_item(item) for item in analysis.items],
        "alpha": _statistic(analysis.alpha),
    }


def _student(script: Script, questions: Sequence[Question]) -> dict[str, Any]:
    points = script.points(questions)
    return {
        "id": script.id,
        "score": _number(sum(points, Fraction(0))),
        "marks": [_number(value) for value in points],
        "status": [str(mark.status) for mark in script.marks],
    }


def _item(item: ItemStatistics) -> dict[str, Any]:
    return {
        "id": item.id,
        "p": _statistic(item.p),
        "point_biserial_corrected": _statistic(item.point_biserial_corrected),
        "flags": list(item.flags),
        "suggested_key": item.suggested_key,
        "option_counts": {},
        **item.counts,
        "empty": item.empty,
    }


def _number(value: Fraction) -> int | float:
    return value.numerator if value.denominator == 1 else float(value)


def _statistic(value: float | None) -> float | None:
    return None if value is None else round(value, 6)
