"""No two questions ask the same thing."""

from itertools import combinations

from django.utils.translation import gettext as _
from rapidfuzz import fuzz

from agents.generation.duplicates import Gist
from evals.cases import Case
from evals.scorers.shape import Score, Seen
from exams.formats.exam_json import question_from_json

ALIKE = 85


def repeated_pairs(questions: list[dict]) -> list[tuple[int, int]]:
    gists = enumerate((Gist.of(question_from_json(each)) for each in questions), 1)
    return [(a, b) for (a, first), (b, second) in combinations(gists, 2) if _repeats(first, second)]


def _repeats(first: Gist, second: Gist) -> bool:
    # The writer's own rule has filtered these already, so by itself it would find nothing.
    same_facts = (first.keys, first.figures, first.names) == (second.keys, second.figures, second.names)
    return first.repeats(second) or (same_facts and fuzz.token_set_ratio(first.stem, second.stem) >= ALIKE)


def score(case: Case, seen: Seen) -> Score | None:
    if len(questions := seen.details["questions"]) < 2:
        return None
    message = _("Questions {first} and {second} ask the same thing.")
    return Score.unless([message.format(first=a, second=b) for a, b in repeated_pairs(questions)])
