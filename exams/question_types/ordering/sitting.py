"""An ordering on a student's pages. Without a script, the student gives each item a number, as on paper.

A form posts "PLACE:ID" or "" for each item and, if "Keep this order" is ticked, "keep:" and the ids as shown.
"""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from exams.display import AnswerFields, ShownEntry
from exams.question_types import Variant
from exams.questions import Question
from textio.errors import BadInput


class Fields(AnswerFields):
    @staticmethod
    def practice_key(question: Question, variant: Variant) -> dict[str, Any]:
        return {"order": list(question.body.by_id), "partialCredit": question.body.partial_credit}

    def read(self, posted: Sequence[str]) -> list[str]:
        fields = [text.partition(":")[::2] for text in posted if text]
        places = dict(fields)
        kept = places.pop("keep", "").split()
        order = [places.get(str(place), "") for place in range(1, len(fields) - bool(kept) + 1)]
        if not all(order):
            raise BadInput(_("Number the items from 1, and use each number once."))
        return kept if kept[: len(order)] == order else order

    @property
    def rows(self) -> list[tuple[ShownEntry, str]]:
        """Each item with its place: those that the student has placed, then the rest as served."""
        items, value, posted = self._items, self.question.value, self.question.posted
        places = {name: str(place) for place, name in enumerate(value, 1)}
        if posted:
            places = {text.partition(":")[2]: text.partition(":")[0] for text in posted}
        return [(items[name], places.get(name, "")) for name in dict.fromkeys([*value, *items])]

    @property
    def places(self) -> list[str]:
        return [str(place) for place in range(1, len(self._items) + 1)]

    @property
    def is_complete(self) -> bool:
        return len(self.question.value) == len(self._items)

    @property
    def right_orders(self) -> list[list[ShownEntry]]:
        items = self._items
        return [[items[name] for name in order] for order in self.accepted]

    @property
    def _items(self) -> dict[str, ShownEntry]:
        return {item.id: item for item in self.question.served["options"]}
