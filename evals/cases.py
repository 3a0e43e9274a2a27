"""What every suite file holds, whatever its kind. A kind adds its own fields in subclasses."""

import re
from collections import Counter
from typing import Annotated, Any, Literal, Self

from django.utils.translation import gettext as _
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from agents.generation.replies import listed
from sources.documents import UNPRINTABLE

MAX_CASES = 200
MAX_ID = 60
MAX_ITEMS = 50


class Flaw(ValueError):
    """What a validator of several fields raises, to name the one at fault: `Flaw(text, "cases", 2, "id")`."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place = place


def _said(text: str) -> str:
    if not text.strip():
        raise ValueError(_("It is empty."))
    return text.strip()


def _name(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*", text):
        raise ValueError(_("Use letters, digits and _ . - only."))
    return text


Text = Annotated[str, Field(max_length=100_000), AfterValidator(lambda text: UNPRINTABLE.sub("", text))]
Words = Annotated[Text, Field(max_length=200), AfterValidator(_said)]
Sentences = Annotated[Text, Field(max_length=2_000), AfterValidator(_said)]
Name = Annotated[str, Field(max_length=MAX_ID), AfterValidator(_name)]
# Ways to say one thing, of which any will do.
Keyword = Annotated[list[Words], Field(min_length=1, max_length=MAX_ITEMS), BeforeValidator(listed)]
Keywords = Annotated[list[Keyword], Field(max_length=MAX_ITEMS), BeforeValidator(listed)]
WordList = Annotated[list[Words], Field(max_length=MAX_ITEMS), BeforeValidator(listed)]


class Shape(BaseModel):
    """A misspelt field is refused: ignored, it would be a check that never runs."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


class Case(Shape):
    id: Name

    @property
    def asked(self) -> list[str]:
        """What the pages show as the case's input."""
        raise NotImplementedError


class ReplyCase(Case):
    """A case whose outcome is a reply in words."""

    language: Literal["en", "zh"] | None = None
    keywords: Keywords = []
    forbidden_keywords: WordList = []
    refusal: bool | None = None
    rubric: Sentences | None = None


class Suite(Shape):
    name: Name
    kind: str
    description: Annotated[Text, Field(max_length=500)] = ""
    cases: list[Any]

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        seen: Counter[str] = Counter()
        for position, case in enumerate(self.cases):
            seen[case.id] += 1
            if seen[case.id] > 1:
                raise Flaw(_("An earlier case has the same id."), "cases", position, "id")
        return self
