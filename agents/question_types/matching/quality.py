"""The key of a matching question, as dashboards and evaluations see it."""

from itertools import pairwise

from exams.marking import normal_form
from exams.question_types.entries import entry_id
from exams.question_types.matching import Pair, Pairs
from exams.questions import Question


def what_is_right(body: Pairs) -> object:
    return {(normal_form(pair.left), normal_form(pair.right)) for pair in body.pairs}


def wrong_keys(question: Question[Pairs]) -> list[Pairs]:
    """Each two neighbouring rights swapped. The first extra choice is the last right's neighbour."""
    body = question.body
    rights = list(body.rights)[: len(body.rights) - len(body.extra) + 1]
    return [_swapped(body, {first: second, second: first}) for first, second in pairwise(rights)]


def _swapped(body: Pairs, swaps: dict[str, str]) -> Pairs:
    texts = {name: body.rights[swaps.get(name, name)] for name in body.rights}
    pairs = tuple(Pair(pair.left, texts[entry_id(pair.right)]) for pair in body.pairs)
    return Pairs(pairs, tuple(texts[entry_id(text)] for text in body.extra))
