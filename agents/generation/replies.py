"""The replies asked of a hosted writer, read as loosely as endpoints without schemas write them."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, model_validator

from agents.generation.brief import Unusable
from agents.generation.keys import key_positions
from agents.generation.repairs import (
    tidy_blank,
    tidy_options,
    tidy_stem,
    tidy_text,
    with_gaps,
    without_letters,
)
from exams.questions import Option, Question, QuestionType

_OTHER_NAMES = {
    "stem": ("question", "question_text", "text"),
    "options": ("choices",),
    "key": ("keys", "answer", "answers", "correct", "correct_answer", "correct_answers", "correct_option"),
    "explanation": ("rationale",),
}


def _renamed(data: dict[str, Any]) -> dict[str, Any]:
    data = {name: value for name, value in data.items() if value is not None}
    for name, others in _OTHER_NAMES.items():
        if name not in data and (other := next((each for each in others if each in data), None)):
            data[name] = data[other]
    return data


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


class _Reply(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    # First, so that thinking has a place to go other than the stem. It is thrown away.
    working: str = ""
    quote: str = ""
    passage: str = ""
    show_source: bool = False
    stem: str


class ChoiceQuestion(_Reply):
    options: list[str]
    key: list[str]
    explanation: str = ""

    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        data = _renamed(data)
        options = data.get("options")
        if isinstance(options, dict):
            data["options"] = list(options.values())
        elif isinstance(options, list) and all(isinstance(option, dict) for option in options):
            data["options"] = [option.get("text") for option in options]
            data.setdefault("key", [each.get("text") for each in options if each.get("correct") is True])
        return data | ({"key": _listed(data["key"])} if "key" in data else {})

    def as_question(self, kind: QuestionType) -> Question:
        texts = tidy_options(self.options)
        # A key copied with its label or its tick is still that option.
        as_written = dict(zip(self.options, texts, strict=True))
        keys = key_positions([as_written.get(key, key) for key in self.key], texts)
        stem = tidy_stem(self.stem, texts)
        return Question(
            kind,
            stem,
            options=tuple(Option(text, at in keys) for at, text in enumerate(texts)),
            passage=tidy_text(self.passage),
            explanation=without_letters(self.explanation, stem, texts),
        )


class BlankKey(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    answers: list[str]
    unit: str = ""
    case_sensitive: bool = False
    exact: bool = False

    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return {"answers": _listed(data)}
        data = _renamed(data)
        return data | {"answers": _listed(data.get("key", []))}


class BlankQuestion(_Reply):
    blanks: list[BlankKey]
    explanation: str = ""

    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        data = _renamed(data)
        return data if "blanks" in data or "key" not in data else data | {"blanks": [data["key"]]}

    def as_question(self, kind: QuestionType) -> Question:
        blanks = tuple(
            replace(tidy_blank(blank.answers, blank.unit, blank.case_sensitive), exact=blank.exact)
            for blank in self.blanks
        )
        if not all(blank.answers for blank in blanks):
            raise Unusable(_("A blank has no answer."))
        return Question(
            kind,
            with_gaps(tidy_stem(self.stem)),
            blanks=blanks,
            passage=tidy_text(self.passage),
            explanation=tidy_text(self.explanation),
        )
