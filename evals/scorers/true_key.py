"""The checks confirm a key that is right."""

from evals.cases import Case
from evals.scorers.shape import Result, Score, Seen
from exams.questions import Verdict


def score(case: Case, seen: Seen) -> Score:
    reasons = " ".join(seen.details["reasons"])
    if "verdict" not in seen.details:  # a malformed question has no true key
        return Score(Result.UNSCORED, reasons)
    return Score(Result.PASSED if seen.details["verdict"] == Verdict.CHECKED else Result.FAILED, reasons)
