"""A key is the accepted answers of each blank."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from exams.limits import MAX_ANSWER, MAX_ANSWERS, MAX_TEXT
from exams.marking import Status, mark_blank, normal_form
from exams.marking.stems import case_counts
from exams.question_types import Variant
from exams.question_types.blank import Blanks
from exams.question_types.blank.any_order import is_repeat
from exams.question_types.results import Key, Tally, TypeResults, Values
from exams.questions import AnswerForm, Question
from textio.errors import BadInput


class BlankResults(TypeResults[Blanks]):
    is_typed = True

    def asked(self, body: Blanks) -> object:
        return [replace(blank, answers=()) for blank in body.blanks], body.any_order

    def key_of(self, body: Blanks) -> Key:
        return tuple(blank.answers for blank in body.blanks)

    def rekeyed(self, question: Question[Blanks], key: Key, *, beside_published: bool) -> Blanks:
        if len(key) != len(question.body.blanks) or not all(key):
            raise BadInput(_("Give every blank at least one accepted answer."))
        if any(len(answers) > MAX_ANSWERS or max(map(len, answers)) > MAX_ANSWER for answers in key):
            message = _("A blank takes at most {count} accepted answers, of {length} characters each.")
            raise BadInput(message.format(count=MAX_ANSWERS, length=MAX_ANSWER))
        pairs = zip(question.body.blanks, key, strict=True)
        return replace(
            question.body, blanks=tuple(replace(blank, answers=answers) for blank, answers in pairs)
        )

    def key_fields(self, body: Blanks) -> dict[str, forms.Field]:
        return {
            f"blank_{place}": forms.CharField(
                label=_("Accepted answers for blank {number}, one a line").format(number=place + 1),
                initial="\n".join(blank.answers),
                widget=forms.Textarea(attrs={"rows": 2}),
                max_length=MAX_TEXT,
                required=False,
            )
            for place, blank in enumerate(body.blanks)
        }

    def read_key(self, body: Blanks, cleaned: Mapping[str, Any]) -> Key:
        lines = (cleaned[name].splitlines() for name in self.key_fields(body))
        return tuple(tuple(filter(None, map(str.strip, answers))) for answers in lines)

    def key_in_words(self, question: Question[Blanks], variant: Variant) -> str:
        return " | ".join(" / ".join(blank.answers) for blank in question.body.blanks)

    def key_notes(self, question: Question[Blanks]) -> list[str]:
        blanks = question.body.blanks
        notes = (f"± {one.tolerance} {one.unit}".strip() if one.tolerance else one.unit for one in blanks)
        settings = [
            *dict.fromkeys(one.form_label for one in blanks),
            _("In any order") * question.body.any_order,
        ]
        return list(filter(None, [*notes, *settings]))

    def marking_notes(self, question: Question[Blanks]) -> list[str]:
        return [_("In any order")] * question.body.any_order

    def placeholder(self, body: Blanks) -> str:
        return " | ".join("…" * len(body.blanks))

    def typed_forms(self, question: Question[Blanks], value: Sequence[str]) -> list[str]:
        cases = [case_counts(blank, question.stem) for blank in question.body.blanks]
        if question.body.any_order:
            cases = [any(cases)] * len(cases)
        return [normal_form(text, case_sensitive=case) for case, text in zip(cases, value, strict=False)]

    def accepted_at(self, body: Blanks, place: int) -> tuple[str, ...]:
        blanks = body.blanks if body.any_order else [body.blanks[place]]
        return tuple(dict.fromkeys(answer for blank in blanks for answer in blank.answers))

    def is_repeat(self, question: Question[Blanks], text: str, counted: Sequence[str]) -> bool:
        return question.body.any_order and is_repeat(question.body.blanks, text, counted, question.stem)

    def mistakes_in(
        self, question: Question[Blanks], value: Sequence[str], parts: Sequence[Status]
    ) -> set[int]:
        """One that is written the same way, or else those of the same value."""
        found, answers = set[int](), dict(enumerate(one.answer for one in question.mistakes))
        for blank, typed, status in zip(question.body.blanks, value, parts, strict=False):
            if status not in (Status.RIGHT, Status.EMPTY):
                alike = {at for at, text in answers.items() if normal_form(text) == normal_form(typed)}
                found |= alike or {
                    at
                    for at, text in answers.items()
                    if mark_blank(replace(blank, answers=(text,), form=AnswerForm.ANY), typed, question.stem)
                    == Status.RIGHT
                }
        return found

    def tallies(
        self, keys: Sequence[Question[Blanks]], values: Values, parts: Sequence[Sequence[Status]]
    ) -> list[Tally]:
        body, found = keys[0].body, dict[tuple[int, str, Status], Tally]()
        for student, (value, statuses) in enumerate(zip(values, parts, strict=True)):
            for place, (form, status) in enumerate(
                zip(self.typed_forms(keys[0], value), statuses, strict=False)
            ):
                if status != Status.EMPTY:
                    tally = Tally(
                        str(place + 1) if len(body.blanks) > 1 else "", value[place], status, blank=place
                    )
                    found.setdefault((place, form, status), tally).students.append(student)
        return sorted(found.values(), key=lambda tally: (tally.blank, -len(tally.students)))


RESULTS = BlankResults()
