"""Enough of the questions are checked, and none is rejected."""

from collections import Counter
from typing import TYPE_CHECKING

from evals.scorers.shape import Result, Score, Seen
from exams.questions import Verdict

if TYPE_CHECKING:
    from evals.kinds.generation import GenerationCase


def verdicts_of(questions: list[dict]) -> Counter[str]:
    return Counter(each.get("check", {}).get("verdict", Verdict.NEEDS_REVIEW.value) for each in questions)


def score(case: "GenerationCase", seen: Seen) -> Score | None:
    if not (counts := verdicts_of(seen.details["questions"])):
        return None
    sound = counts[Verdict.CHECKED] / counts.total() >= case.min_checked and not counts[Verdict.REJECTED]
    detail = " · ".join(f"{Verdict(verdict).label} {count}" for verdict, count in counts.items())
    return Score(Result.PASSED if sound else Result.FAILED, detail)
