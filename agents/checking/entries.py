"""Lists of texts as a solver gets them, where the order written would give the key away."""

from functools import cache
from typing import Any, Literal

from django.utils.translation import gettext as _

from agents.checking.trial import Opinion
from exams.question_types.entries import scrambled
from exams.questions import letter

# A solver that takes one thing a call needs about the square of this many calls.
MAX_ONE_BY_ONE = 12


def two_shuffles(entries: dict[str, str]) -> list[dict[str, str]]:
    """The texts by letter, in two orders. Neither is the one written, unless there are only two."""
    first = scrambled(tuple(entries), "solver")
    second = first[::-1] if first[::-1] != tuple(entries) else first[1:] + first[:1]
    return [{letter(at): entries[name] for at, name in enumerate(order)} for order in (first, second)]


@cache
def letters(count: int) -> Any:
    """The type of one of the first letters, for a reply's schema."""
    return Literal[tuple(map(letter, range(count)))]


def too_many() -> Opinion:
    return Opinion.doubt(_("There are too many options for the solver."))
