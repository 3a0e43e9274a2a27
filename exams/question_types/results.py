"""A type's share of the results: its key in a regrade, its answers in item analysis, and paper.

A type's `results` module holds `RESULTS`, an instance of a subclass of `TypeResults`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from django import forms

from exams.marking import Mark, Status
from exams.question_types import AS_WRITTEN, Variant, part_of, type_of
from exams.questions import Body, Question

Key = tuple[Any, ...]  # what a regrade may change. Only the type knows its shape.
Values = Sequence[Sequence[str]]  # each student's response to one question
BetterKey = Callable[..., str | None]  # exams.statistics.suspect_keys.better_key, with the abilities given


@dataclass
class Tally:
    """One answer to a question or to one of its parts, with the students who gave it."""

    label: str
    text: str
    status: str
    students: list[int] = field(default_factory=list)  # their places among the values
    blank: int | None = None  # where the text was typed; None for the question's own Markdown


class TypeResults(ABC, Generic[Body]):
    """`keys` is always the question under each key that counts, the newest first."""

    is_typed = False  # a response is free texts, and `key_of` lists the accepted answers for each
    entry_help: Any = ""  # how to type an answer in from paper

    @abstractmethod
    def asked(self, body: Body) -> object:
        """The body without its key. A key for one body fits any other that is equal in this."""

    @abstractmethod
    def key_of(self, body: Body) -> Key: ...

    @abstractmethod
    def rekeyed(self, question: Question[Body], key: Key, *, beside_published: bool) -> Body:
        """The body under this key, with the ids and texts that students saw, or BadInput."""

    @abstractmethod
    def key_fields(self, body: Body) -> dict[str, forms.Field]:
        """The regrade form's fields, none of them required, with the key as their initial values."""

    @abstractmethod
    def read_key(self, body: Body, cleaned: Mapping[str, Any]) -> Key: ...

    @abstractmethod
    def key_in_words(self, question: Question[Body], variant: Variant) -> str:
        """For the regrade log, or in that variant's letters for a key sheet."""

    def key_notes(self, question: Question[Body]) -> list[str]:
        """What a key sheet adds to `key_in_words`, in Markdown."""
        return type_of(question).in_words(question, type_of(question).key(question, AS_WRITTEN) or ())

    def marking_notes(self, question: Question[Body]) -> list[str]:
        """How it is marked, where a printed key wouldn't show that."""
        return []

    def merged(self, keys: Sequence[Question[Body]]) -> Question[Body]:
        """One question that shows as much of the keys as its body can hold."""
        return keys[0]

    def best_mark(self, marks: Sequence[Mark]) -> Mark:
        """What an answer earns, given its mark under each key."""
        return max(marks, key=lambda mark: (mark.fraction, mark.status == Status.REVIEW))

    def as_seen(self, question: Question[Body], variant: Variant) -> Question[Body]:
        """For showing with its key beside an answer of that variant."""
        return question

    def unstored_variant(self, question: Question[Body], seed: str) -> Variant:
        """As version B was printed before its orders were stored."""
        return type_of(question).variant(question, seed, shuffle=True)

    def answer_lines(self, question: Question[Body], value: Sequence[str]) -> list[str]:
        """In Markdown, where the question shown with its key doesn't explain an answer's letters."""
        return []

    @abstractmethod
    def placeholder(self, body: Body) -> str:
        """For the box that takes an answer from paper."""

    def typed_forms(self, question: Question[Body], value: Sequence[str]) -> list[str]:
        """The normal form of each typed text. A teacher's decision holds for all texts of one form."""
        return []

    def accepted_at(self, body: Body, place: int) -> tuple[str, ...]:
        """The texts that the key accepts in one place of a typed answer."""
        return ()

    def is_repeat(self, question: Question[Body], text: str, counted: Sequence[str]) -> bool:
        """Whether accepting this text would reward again what the `counted` ones have earned."""
        return False

    @abstractmethod
    def tallies(
        self, keys: Sequence[Question[Body]], values: Values, parts: Sequence[Sequence[Status]]
    ) -> list[Tally]:
        """`parts` holds, for each value, the statuses that the keys give its parts."""

    def same_ids(self, question: Question[Body], other: Question[Body]) -> dict[str, str]:
        """Between two copies of a template, where ids differ: the other's id for each of the question's."""
        return {}

    def mistakes_in(
        self, question: Question[Body], value: Sequence[str], parts: Sequence[Status]
    ) -> set[int]:
        """The places of the question's named mistakes that this answer shows."""
        key = type_of(question).key(question, AS_WRITTEN) or ()
        given, right = (set(type_of(question).in_words(question, tuple(each))) for each in (value, key))
        return {at for at, mistake in enumerate(question.mistakes) if mistake.answer in given - right}

    def counts(self, keys: Sequence[Question[Body]], values: Values) -> dict[str, Any]:
        """The type's own fields of an item in the results' JSON."""
        return {}

    def suspected(self, keys: Sequence[Question[Body]], values: Values, better: BetterKey) -> Key | None:
        """The key that the class points to instead, if the evidence is strong."""
        return None


def results_of(question: Question) -> TypeResults:
    return part_of(question, "results").RESULTS


def with_key(question: Question, key: Key, *, beside_published: bool = False) -> Question:
    return replace(
        question, body=results_of(question).rekeyed(question, key, beside_published=beside_published)
    )


def as_answer_to(other: Question, question: Question, value: Sequence[str]) -> Sequence[str]:
    """What the same choices would be in another copy of the template. Typed texts stay as they are."""
    if other is question or not (ids := results_of(question).same_ids(question, other)):
        return value
    # One copy may have a single text where the other has two, so what is right is kept right.
    keys = [type_of(each).key(each, AS_WRITTEN) or () for each in (question, other)]
    return [
        theirs if name == right else ids.get(name, name)
        for name, right, theirs in zip(value, *keys, strict=False)
    ]


def key_of(question: Question) -> Key:
    return results_of(question).key_of(question.body)


def key_in_words(question: Question, variant: Variant = AS_WRITTEN) -> str:
    return results_of(question).key_in_words(question, variant)


def written(question: Question, value: Sequence[str], variant: Variant = AS_WRITTEN) -> str:
    """An answer as a response sheet has it."""
    return type_of(question).as_text(question, variant, tuple(value)) if any(value) else ""
