"""The keys of single choices are spread over the positions."""

from collections import Counter
from math import ceil

from agents.quality.keys import key_position
from evals.cases import Case
from evals.scorers.shape import Result, Score, Seen
from exams.formats.exam_json import question_from_json
from exams.questions import letter

FEWEST = 3  # two keys in one place are no pattern


def _movable(questions: list[dict]) -> list[tuple[int, int]]:
    return list(filter(None, (key_position(question_from_json(each)) for each in questions)))


def key_positions(questions: list[dict]) -> Counter[str]:
    return Counter(sorted(letter(at) for at, _places in _movable(questions)))


def score(case: Case, seen: Seen) -> Score | None:
    positions = key_positions(seen.details["questions"])
    if positions.total() < FEWEST:
        return None
    places = min(count for _at, count in _movable(seen.details["questions"]))
    even = max(positions.values()) <= ceil(positions.total() / places) + 1
    detail = " · ".join(f"{name} {count}" for name, count in positions.items())
    return Score(Result.PASSED if even else Result.FAILED, detail)
