"""Results as JSON, for the `mark` command and the API alike."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from exams.marking import Status
from exams.questions import Question
from exams.statistics.analysis import ItemStatistics, Script, analyse

NOT_DRAWN = "not_drawn"


def results_json(
    questions: Sequence[Question], scripts: Sequence[Script], keys: Sequence[Sequence[Question]] = ()
) -> dict[str, Any]:
    analysis = analyse(questions, scripts, keys)
    return {
        "students": [_student(script, questions) for script in scripts],
        "items": [_item(item) for item in analysis.items],
        "alpha": _statistic(analysis.alpha),
        "alpha_items": analysis.alpha_items,
        "incomplete": [script.id for script in scripts if _is_incomplete(script, questions)],
    }


def _is_incomplete(script: Script, questions: Sequence[Question]) -> bool:
    pairs = zip(script.marks, questions, strict=True)
    return any(mark and mark.status == Status.REVIEW and question.points for mark, question in pairs)


def _student(script: Script, questions: Sequence[Question]) -> dict[str, Any]:
    points = script.points(questions)
    drawn = [question for question, mark in zip(questions, script.marks, strict=True) if mark]
    out_of = sum((Fraction(question.points) for question in drawn), Fraction(0))
    return {
        "id": script.id,
        "score": _number(sum(filter(None, points), Fraction(0))),
        **({"out_of": _number(out_of)} if len(drawn) < len(questions) else {}),
        "marks": [None if value is None else _number(value) for value in points],
        "status": [str(mark.status) if mark else NOT_DRAWN for mark in script.marks],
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
        "n": item.students,
        "unmarked": item.unmarked,
    }


def _number(value: Fraction) -> int | float:
    return value.numerator if value.denominator == 1 else float(value)


def _statistic(value: float | None) -> float | None:
    return None if value is None else round(value, 6)
