"""The keys of single choices are spread over the positions."""

from collections import Counter
from math import ceil

from evals.cases import Case
from evals.scorers.shape import Result, Score, Seen
from exams.formats.exam_json import question_from_json
from exams.question_types.choice.shuffling import can_shuffle
from exams.questions import Question, QuestionType, letter

FEWEST = 3  # two keys in one place are no pattern


def _movable(questions: list[dict]) -> list[Question]:
    read = map(question_from_json, questions)
    return [each for each in read if each.type == QuestionType.SINGLE and each.keys and can_shuffle(each)]


def key_positions(questions: list[dict]) -> Counter[str]:
    return Counter(sorted(letter(each.options.index(each.keys[0])) for each in _movable(questions)))


def score(case: Case, seen: Seen) -> Score | None:
    positions = key_positions(seen.details["questions"])
    if positions.total() < FEWEST:
        return None
    places = min(len(each.options) for each in _movable(seen.details["questions"]))
    even = max(positions.values()) <= ceil(positions.total() / places) + 1
    detail = " · ".join(f"{name} {count}" for name, count in positions.items())
    return Score(Result.PASSED if even else Result.FAILED, detail)
