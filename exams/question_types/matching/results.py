"""A key is the id of a right for each left."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.marking import Mark, Status
from exams.maths import plain
from exams.question_types.entries import entry_id
from exams.question_types.entry_results import (
    EntryResults,
    entry_field,
    letters_placeholder,
    right_and_common,
)
from exams.question_types.matching import Pairs
from exams.question_types.results import BetterKey, Key, Tally, Values
from exams.questions import Question
from textio.errors import BadInput


class MatchingResults(EntryResults[Pairs]):
    entry_help = gettext_lazy("A letter for each number, such as CAB, with - for one left empty.")

    def asked(self, body: Pairs) -> object:
        return [pair.left for pair in body.pairs], set(body.rights)

    def key_of(self, body: Pairs) -> Key:
        return tuple(entry_id(pair.right) for pair in body.pairs)

    def rekeyed(self, question: Question[Pairs], key: Key, *, beside_published: bool) -> Pairs:
        """A right that no left has any more becomes an extra one."""
        body, rights = question.body, question.body.rights
        if len(key) != len(body.pairs) or not set(key) <= rights.keys():
            raise BadInput(_("Choose a match for each from the question's own choices."))
        pairs = tuple(
            pair if entry_id(pair.right) == name else replace(pair, right=rights[name])
            for pair, name in zip(body.pairs, key, strict=True)
        )
        return Pairs(pairs, tuple(text for name, text in rights.items() if name not in key))

    def best_mark(self, marks: Sequence[Mark]) -> Mark:
        """Each pair is marked by itself, so it is right if any key has it."""
        pairs = zip(*(mark.parts for mark in marks), strict=True)
        return Mark.of_parts([Status.RIGHT if Status.RIGHT in each else each[0] for each in pairs])

    def key_fields(self, body: Pairs) -> dict[str, forms.Field]:
        rights = body.rights
        return {
            f"left_{place}": entry_field(plain(pair.left), rights, entry_id(pair.right))
            for place, pair in enumerate(body.pairs)
        }

    def read_key(self, body: Pairs, cleaned: Mapping[str, Any]) -> Key:
        return tuple(cleaned[f"left_{place}"] for place in range(len(body.pairs)))

    def answer_lines(self, question: Question[Pairs], value: Sequence[str]) -> list[str]:
        """A left without a match is listed too, so that the lines keep the lefts' numbers."""
        rights, chosen = question.body.rights, zip(question.body.pairs, value, strict=False)
        return [f"{pair.left} → {rights.get(name, '–')}" for pair, name in chosen]

    def placeholder(self, body: Pairs) -> str:
        return letters_placeholder(len(body.pairs), len(body.rights))

    def tallies(
        self, keys: Sequence[Question[Pairs]], values: Values, parts: Sequence[Sequence[Status]] = ()
    ) -> list[Tally]:
        body, rights = keys[0].body, keys[0].body.rights
        return [
            Tally(pair.left, rights[name], status, students)
            for pair, (right, chosen) in zip(body.pairs, self._by_left(keys, values), strict=True)
            for name, status, students in right_and_common(right, chosen)
        ]

    def suspected(self, keys: Sequence[Question[Pairs]], values: Values, better: BetterKey) -> Key | None:
        """Each left is weighed as a single choice."""
        body = keys[0].body
        found = [
            better(chosen, set(right), len(body.rights), tries=len(body.pairs))
            for right, chosen in self._by_left(keys, values)
        ]
        key = tuple(new or old for new, old in zip(found, self.key_of(body), strict=True))
        return key if any(found) else None

    def _by_left(self, keys: Sequence[Question[Pairs]], values: Values) -> list[tuple[Key, list[str]]]:
        """For each left: the rights that the keys give it, and each student's."""
        accepted = zip(*(self.key_of(key.body) for key in keys), strict=True)
        return [
            (right, [value[place] if value else "" for value in values])
            for place, right in enumerate(accepted)
        ]


RESULTS = MatchingResults()
