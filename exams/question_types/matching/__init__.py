"""Matching. A response lists the id of a right, or "", for each left. The lefts always keep their order."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import Field

from exams import limits
from exams.marking import Mark, Status
from exams.question_types.entries import (
    Entries,
    Entry,
    by_id,
    entry_id,
    names_an_entry,
    read_entries,
    repeated,
    scrambled,
    served,
    write_entries,
)
from exams.question_types.protocol import Bubbles, QuestionType, Response, Served, Variant, require_known
from exams.questions import Question
from textio.errors import BadInput


@dataclass(frozen=True)
class Pair:
    left: Entry
    right: Entry  # two lefts may share one


@dataclass(frozen=True)
class Pairs:
    pairs: Annotated[tuple[Pair, ...], Field(max_length=limits.MAX_OPTIONS)]
    extra: Entries = ()  # rights that match nothing

    @property
    def rights(self) -> dict[str, str]:
        """Each once, by id."""
        return by_id([*(pair.right for pair in self.pairs), *self.extra])

    def is_named_by_letter(self, text: str) -> bool:
        rights = self.rights.values()
        return names_an_entry(text, len(rights), [*rights, *(pair.left for pair in self.pairs)])


class Matching(QuestionType[Pairs]):
    name = "matching"
    label = gettext_lazy("Matching")
    instruction = gettext_lazy(
        "Choose a match for each. A choice may be used once, more than once or not at all."
    )
    body_class = Pairs

    def refusals(self, body: Pairs) -> Iterator[str]:
        if len(body.pairs) < 2:
            yield _("A matching question needs at least two pairs.")
        elif len(body.rights) < 2:
            yield _("A matching question needs at least two different choices on the right.")
        if len(body.rights) > limits.MAX_OPTIONS:
            yield _("A matching question takes at most {limit} choices on the right.").format(
                limit=limits.MAX_OPTIONS
            )
        for number, pair in enumerate(body.pairs, 1):
            if not (pair.left.strip() and pair.right.strip()):
                yield _("Pair {n} needs both a left and a right.").format(n=number)
        if not all(map(str.strip, body.extra)):
            yield _("An extra choice is empty.")
        for text in repeated(pair.left for pair in body.pairs):
            yield _("“{text}” appears twice on the left.").format(text=text)
        for text in repeated([*by_id(pair.right for pair in body.pairs).values(), *body.extra]):
            yield _("The extra choice “{text}” is already on the right.").format(text=text)

    def variant(self, question: Question[Pairs], seed: str, *, shuffle: bool) -> Variant:
        return Variant(scrambled(tuple(question.body.rights), seed, leading=len(question.body.pairs)))

    def part_count(self, question: Question[Pairs]) -> int:
        return len(question.body.pairs)

    def explanation(self, question: Question[Pairs], variant: Variant) -> str:
        return "" if question.body.is_named_by_letter(question.explanation) else question.explanation

    def bubbles(self, question: Question[Pairs]) -> Bubbles:
        return Bubbles(len(question.body.rights), len(question.body.pairs))

    def public(self, question: Question[Pairs], variant: Variant) -> dict[str, Any]:
        lefts = enumerate(question.body.pairs, 1)
        return {
            "lefts": tuple(Served(f"left{number}", str(number), pair.left) for number, pair in lefts),
            "options": served(question.body.rights, variant),
        }

    def _cleaned(self, question: Question[Pairs], response: Response) -> Response:
        require_known(("", *question.body.rights), response)
        if len(response) != len(question.body.pairs):
            message = _(
                "There are {given} answers for {n} things to match. Give one for each, even if it is empty."
            )
            raise BadInput(message.format(given=len(response), n=len(question.body.pairs)))
        return response

    def mark(self, question: Question[Pairs], variant: Variant, response: Response, rule: str) -> Mark:
        key = self.key(question, variant)
        chosen = zip(key, response or [""] * len(key), strict=True)
        return Mark.of_parts(
            [
                Status.RIGHT if name == right else Status.WRONG if name else Status.EMPTY
                for right, name in chosen
            ]
        )

    def key(self, question: Question[Pairs], variant: Variant) -> Response:
        return tuple(entry_id(pair.right) for pair in question.body.pairs)

    def as_text(self, question: Question[Pairs], variant: Variant, response: Response) -> str:
        return write_entries(question.body.rights, variant, response)

    def from_text(self, question: Question[Pairs], variant: Variant, text: str) -> Response:
        return self.clean(question, variant, read_entries(question.body.rights, variant, text))

    def in_words(self, question: Question[Pairs], response: Response) -> list[str]:
        rights = question.body.rights
        chosen = zip(question.body.pairs, response, strict=False)
        return [f"{pair.left} → {rights[name]}" for pair, name in chosen if name]


(MATCHING,) = TYPES = (Matching(),)
