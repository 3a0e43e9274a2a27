"""A matching question on a student's pages: a drop-down list for each left."""

from itertools import zip_longest
from typing import NamedTuple

from exams.display import AnswerFields, ShownEntry
from exams.marking import Status


class Row(NamedTuple):
    left: ShownEntry
    chosen: ShownEntry | None
    status: Status | None
    accepted: list[ShownEntry]


class Fields(AnswerFields):
    @property
    def rows(self) -> list[Row]:
        served = self.question.served
        rights = {right.id: right for right in served["options"]}
        parts = zip_longest(served["lefts"], self.question.parts, self.statuses)
        return [
            Row(left, rights.get(name), status, [rights[key] for key in self._keys_at(at)])
            for at, (left, name, status) in enumerate(parts)
        ]

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [(one.id, f"{one.letter}. {one.plain_text}") for one in self.question.served["options"]]

    def _keys_at(self, place: int) -> list[str]:
        return list(dict.fromkeys(key[place] for key in self.accepted))
