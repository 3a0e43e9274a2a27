"""What the results of types made of entries share. See `entries`."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms

from exams.marking import Status
from exams.maths import plain
from exams.question_types import AS_WRITTEN, Variant, type_of
from exams.question_types.entries import entry_id
from exams.question_types.results import Tally, TypeResults, Values, written
from exams.questions import Body, Question, found_in, letter

COMMON = 5  # wrong answers listed for a question, or for each of its parts


class EntryResults(TypeResults[Body]):
    def key_in_words(self, question: Question[Body], variant: Variant) -> str:
        key = type_of(question).key(question, AS_WRITTEN) or ()
        if variant.order:
            return written(question, key, variant)
        return numbered([plain(line) for line in self.answer_lines(question, key)])

    def as_seen(self, question: Question[Body], variant: Variant) -> Question[Body]:
        return replace(question, explanation=type_of(question).explanation(question, variant))

    def answer_lines(self, question: Question[Body], value: Sequence[str]) -> list[str]:
        return type_of(question).in_words(question, tuple(value))

    def same_ids(self, question: Question[Body], other: Question[Body]) -> dict[str, str]:
        pairs = zip(found_in(question.body, str), found_in(other.body, str), strict=False)
        return {entry_id(ours): entry_id(theirs) for ours, theirs in pairs}

    @abstractmethod
    def tallies(
        self, keys: Sequence[Question[Body]], values: Values, parts: Sequence[Sequence[Status]] = ()
    ) -> list[Tally]: ...

    def counts(self, keys: Sequence[Question[Body]], values: Values) -> dict[str, Any]:
        answers = [
            {
                "label": tally.label,
                "text": tally.text,
                "right": tally.status == Status.RIGHT,
                "count": len(tally.students),
                "share": round(len(tally.students) / (len(values) or 1), 6),
            }
            for tally in self.tallies(keys, values)
        ]
        return {"common_answers": answers}


def numbered(texts: Sequence[str]) -> str:
    return " ".join(f"({number}) {text}" for number, text in enumerate(texts, 1))


def right_and_common(right: Sequence[Any], given: Sequence[Any]) -> list[tuple[Any, Status, list[int]]]:
    """Each right answer, then the wrong ones given most, with who gave them."""
    students: dict[Any, list[int]] = {answer: [] for answer in right}
    for student, answer in enumerate(given):
        if answer:
            students.setdefault(answer, []).append(student)
    wrong = sorted((one for one in students if one not in right), key=lambda one: -len(students[one]))
    return [
        (one, Status.RIGHT if one in right else Status.WRONG, students[one])
        for one in dict.fromkeys([*right, *wrong[:COMMON]])
    ]


def entry_field(label: str, entries: dict[str, str], chosen: str) -> forms.Field:
    """A drop-down list holds only plain text, in which two entries can look the same."""
    texts = [plain(text) for text in entries.values()]
    shown = texts if len(set(texts)) == len(texts) else entries.values()
    choices = list(zip(entries, shown, strict=True))
    return forms.ChoiceField(label=label, choices=choices, initial=chosen, required=False)


def letters_placeholder(places: int, entries: int) -> str:
    return f"{places} × A–{letter(entries - 1)}"
