"""A written question has no key, and its answers are not counted by their text. On paper it takes a mark."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from exams.marking import Status
from exams.question_types import Variant
from exams.question_types.results import Key, Tally, TypeResults, Values
from exams.question_types.written import Scheme
from exams.questions import Question


class WrittenResults(TypeResults[Scheme]):
    entry_help = _("Type its mark, or leave it empty to mark it later.")

    def asked(self, body: Scheme) -> object:
        return ()

    def key_of(self, body: Scheme) -> Key:
        return ()

    def rekeyed(self, question: Question[Scheme], key: Key, *, beside_published: bool) -> Scheme:
        return question.body

    def key_fields(self, body: Scheme) -> dict[str, forms.Field]:
        return {}

    def read_key(self, body: Scheme, cleaned: Mapping[str, Any]) -> Key:
        return ()

    def key_in_words(self, question: Question[Scheme], variant: Variant) -> str:
        return ""

    def key_notes(self, question: Question[Scheme]) -> list[str]:
        lines = (f"{line.text} ({line.points.normalize():f})" for line in question.body.rubric)
        return list(filter(None, [question.body.model_answer, *lines]))

    def placeholder(self, body: Scheme) -> str:
        return str(_("Mark"))

    def tallies(
        self, keys: Sequence[Question[Scheme]], values: Values, parts: Sequence[Sequence[Status]]
    ) -> list[Tally]:
        return []


RESULTS = WrittenResults()
