"""A key is the items' ids in order, and whether a partly right order earns part of the points."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.marking import Status
from exams.question_types import Variant
from exams.question_types.entry_results import (
    EntryResults,
    entry_field,
    letters_placeholder,
    numbered,
    right_and_common,
)
from exams.question_types.ordering import Items
from exams.question_types.results import BetterKey, Key, Tally, Values, written
from exams.questions import Question
from textio.errors import BadInput


class OrderingResults(EntryResults[Items]):
    entry_help = gettext_lazy("The letters in their order, such as CAB.")

    def asked(self, body: Items) -> object:
        return set(body.by_id)

    def key_of(self, body: Items) -> Key:
        return tuple(body.by_id), body.partial_credit

    def rekeyed(self, question: Question[Items], key: Key, *, beside_published: bool) -> Items:
        items, (order, partial_credit) = question.body.by_id, key
        if sorted(order) != sorted(items):
            raise BadInput(_("Give each item exactly one place in the order."))
        return Items(tuple(items[name] for name in order), partial_credit)

    def key_fields(self, body: Items) -> dict[str, forms.Field]:
        items = body.by_id
        places = {
            f"place_{place}": entry_field(_("Place {number}").format(number=place + 1), items, name)
            for place, name in enumerate(items)
        }
        partial_credit = forms.BooleanField(
            label=_("A partly right order earns part of the points"),
            initial=body.partial_credit,
            required=False,
        )
        return places | {"partial_credit": partial_credit}

    def read_key(self, body: Items, cleaned: Mapping[str, Any]) -> Key:
        return tuple(cleaned[f"place_{place}"] for place in range(len(body.items))), cleaned["partial_credit"]

    def key_in_words(self, question: Question[Items], variant: Variant) -> str:
        key = super().key_in_words(question, variant)
        return f"{key} · {_('partial credit')}" if question.body.partial_credit and not variant.order else key

    def key_notes(self, question: Question[Items]) -> list[str]:
        return [numbered(question.body.items), *[_("partial credit")] * question.body.partial_credit]

    def marking_notes(self, question: Question[Items]) -> list[str]:
        return [_("partial credit")] * question.body.partial_credit

    def placeholder(self, body: Items) -> str:
        return letters_placeholder(len(body.items), len(body.items))

    def tallies(
        self, keys: Sequence[Question[Items]], values: Values, parts: Sequence[Sequence[Status]] = ()
    ) -> list[Tally]:
        orders = right_and_common([tuple(key.body.by_id) for key in keys], list(map(tuple, values)))
        return [Tally("", written(keys[0], order), status, students) for order, status, students in orders]

    def suspected(self, keys: Sequence[Question[Items]], values: Values, better: BetterKey) -> Key | None:
        """Wrong orders are so many that a few students who agree on one prove nothing."""
        body = keys[0].body
        whole = [" ".join(value) if len(value) == len(body.items) else "" for value in values]
        found = better(whole, {" ".join(key.body.by_id) for key in keys}, len(body.items), least_share=0.5)
        return (tuple(found.split()), body.partial_credit) if found else None


RESULTS = OrderingResults()
