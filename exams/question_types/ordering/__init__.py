"""Ordering. A response lists the items' ids in the student's order."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.marking import Mark, Status
from exams.question_types.entries import (
    Entries,
    by_id,
    names_an_entry,
    read_entries,
    repeated,
    scrambled,
    served,
    write_entries,
)
from exams.question_types.protocol import Bubbles, QuestionType, Response, Variant, require_known
from exams.questions import Question
from textio.errors import BadInput
from textio.validation import Flag


@dataclass(frozen=True)
class Items:
    items: Entries  # in the right order
    partial_credit: Flag = False

    @property
    def by_id(self) -> dict[str, str]:
        return by_id(self.items)

    def is_named_by_letter(self, text: str) -> bool:
        return names_an_entry(text, len(self.items), self.items)


class Ordering(QuestionType[Items]):
    name = "ordering"
    label = gettext_lazy("Ordering")
    instruction = gettext_lazy("Put these in order.")
    body_class = Items

    def refusals(self, body: Items) -> Iterator[str]:
        if len(body.items) < 2:
            yield _("An ordering needs at least two items.")
        for number, text in enumerate(body.items, 1):
            if not text.strip():
                yield _("Item {n} is empty.").format(n=number)
        for text in repeated(body.items):
            yield _("The item “{text}” appears twice.").format(text=text)

    def variant(self, question: Question[Items], seed: str, *, shuffle: bool) -> Variant:
        return Variant(scrambled(tuple(question.body.by_id), seed))

    def explanation(self, question: Question[Items], variant: Variant) -> str:
        return "" if question.body.is_named_by_letter(question.explanation) else question.explanation

    def bubbles(self, question: Question[Items]) -> Bubbles:
        return Bubbles(len(question.body.items), len(question.body.items), each_once=True)

    def public(self, question: Question[Items], variant: Variant) -> dict[str, Any]:
        return {"options": served(question.body.by_id, variant)}

    def _cleaned(self, question: Question[Items], response: Response) -> Response:
        """It may leave items out, as a paper can."""
        require_known(tuple(question.body.by_id), response)
        if len(set(response)) < len(response):
            raise BadInput(_("Each item can have only one place in the order."))
        return response

    def mark(self, question: Question[Items], variant: Variant, response: Response, rule: str) -> Mark:
        if not any(response):
            return Mark(Fraction(0), Status.EMPTY)
        key = tuple(question.body.by_id)
        fraction = Fraction(tuple(response) == key)
        if question.body.partial_credit and not fraction:
            # One item is always in order with itself, so it earns nothing: the reverse order gets 0.
            in_order = _longest_rising([key.index(name) for name in response if name in key])
            fraction = Fraction(max(in_order - 1, 0), len(key) - 1)
        return Mark(fraction, Status.of(fraction))

    def key(self, question: Question[Items], variant: Variant) -> Response:
        return tuple(question.body.by_id)

    def as_text(self, question: Question[Items], variant: Variant, response: Response) -> str:
        return write_entries(question.body.by_id, variant, response)

    def from_text(self, question: Question[Items], variant: Variant, text: str) -> Response:
        named = read_entries(question.body.by_id, variant, text)
        return self.clean(question, variant, list(filter(None, named)))

    def in_words(self, question: Question[Items], response: Response) -> list[str]:
        items = question.body.by_id
        return [items[name] for name in response]


def _longest_rising(places: list[int]) -> int:
    """How many can stay where they are, if the others are moved."""
    ends: list[int] = []
    for place in places:
        at = bisect_left(ends, place)
        ends[at : at + 1] = [place]
    return len(ends)


(ORDERING,) = TYPES = (Ordering(),)
