"""A key is the ids of the right options."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from exams.marking import Status
from exams.question_types import Variant, type_of
from exams.question_types.choice import SINGLE, Choice
from exams.question_types.choice.order import option_order
from exams.question_types.results import BetterKey, Key, Tally, TypeResults, Values, with_key, written
from exams.questions import Question, letter
from textio.errors import BadInput
from textio.rich_text import render_inline


class ChoiceResults(TypeResults[Choice]):
    def asked(self, body: Choice) -> object:
        return [(option.id, option.text, option.images) for option in body.options]

    def key_of(self, body: Choice) -> Key:
        return tuple(name for name, option in body.by_id.items() if option.correct)

    def rekeyed(self, question: Question[Choice], key: Key, *, beside_published: bool) -> Choice:
        options, chosen = question.body.by_id, set(key)
        if not chosen or not chosen <= options.keys():
            raise BadInput(_("Choose the key from the question's options."))
        if question.type == SINGLE.name and len(chosen) > 1 and not beside_published:
            raise BadInput(_("A single choice has one key. To take several, choose “Accept both”."))
        return Choice(tuple(replace(option, correct=name in chosen) for name, option in options.items()))

    def key_fields(self, body: Choice) -> dict[str, forms.Field]:
        field = forms.MultipleChoiceField(
            label=_("The right key"),
            choices=[
                (option.id, render_inline(f"**{letter(place)}** {option.text}"))
                for place, option in enumerate(body.options)
            ],
            initial=list(self.key_of(body)),
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )
        return {"key": field}

    def read_key(self, body: Choice, cleaned: Mapping[str, Any]) -> Key:
        return tuple(cleaned["key"])

    def key_in_words(self, question: Question[Choice], variant: Variant) -> str:
        return ", ".join(written(question, self.key_of(question.body), variant))

    def key_notes(self, question: Question[Choice]) -> list[str]:
        return [option.text for option in question.body.keys]

    def merged(self, keys: Sequence[Question[Choice]]) -> Question[Choice]:
        if keys[0].type != SINGLE.name or len(keys) == 1:
            return keys[0]
        accepted = tuple(name for key in keys for name in self.key_of(key.body))
        return with_key(keys[0], accepted, beside_published=True)

    def as_seen(self, question: Question[Choice], variant: Variant) -> Question[Choice]:
        options = question.body.by_id
        body = Choice(tuple(options[name] for name in variant.order or options))
        return replace(question, body=body, explanation=type_of(question).explanation(question, variant))

    def unstored_variant(self, question: Question[Choice], seed: str) -> Variant:
        ids = tuple(question.body.by_id)
        return Variant(tuple(ids[at] for at in option_order(question, seed)))

    def placeholder(self, body: Choice) -> str:
        return f"A–{letter(len(body.options) - 1)}"

    def tallies(
        self, keys: Sequence[Question[Choice]], values: Values, parts: Sequence[Sequence[Status]] = ()
    ) -> list[Tally]:
        return [
            Tally(
                letter(place),
                option.text,
                Status.RIGHT if option.correct else Status.WRONG,
                [student for student, value in enumerate(values) if name in value],
            )
            for place, (name, option) in enumerate(self.merged(keys).body.by_id.items())
        ]

    def mistakes_in(
        self, question: Question[Choice], value: Sequence[str], parts: Sequence[Status]
    ) -> set[int]:
        chosen = {one.text for name, one in question.body.by_id.items() if name in value and not one.correct}
        return {at for at, mistake in enumerate(question.mistakes) if mistake.answer in chosen}

    def counts(self, keys: Sequence[Question[Choice]], values: Values) -> dict[str, Any]:
        return {"option_counts": {tally.label: len(tally.students) for tally in self.tallies(keys, values)}}

    def suspected(self, keys: Sequence[Question[Choice]], values: Values, better: BetterKey) -> Key | None:
        question = self.merged(keys)
        ids = {letter(place): name for place, name in enumerate(question.body.by_id)}
        chosen = ["".join(one for one, name in ids.items() if name in value) for value in values]
        if question.type == SINGLE.name:
            right = set(written(question, self.key_of(question.body)))
            found = better([letters if len(letters) == 1 else "" for letters in chosen], right, len(ids))
        else:
            found = better(chosen, {written(key, self.key_of(key.body)) for key in keys}, len(ids) + 2)
        return tuple(ids[one] for one in found) if found else None


RESULTS = ChoiceResults()
