"""The fields that make a capable model's reply, of any type, a template."""

from dataclasses import replace
from functools import cache
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, create_model, model_validator

from agents.generation.brief import Unusable
from agents.generation.replies import Reply
from exams.questions import Mistake, Question
from exams.variables.as_json import variables_from_json
from textio.errors import BadInput

_JSON_NAMES = {"low": "from", "high": "to", "step": "step", "of": "of", "formula": "is"}


class WrittenVariable(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: str
    low: str = ""
    high: str = ""
    step: str = ""
    of: list[str] = []
    formula: str = ""

    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        given = {name: data.get(name, data.get(other)) for name, other in _JSON_NAMES.items()}
        return {"name": data.get("name")} | {name: each for name, each in given.items() if each is not None}

    def as_json(self) -> dict[str, Any]:
        return {other: value for name, other in _JSON_NAMES.items() if (value := getattr(self, name))}


class WrittenMistake(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    answer: str
    name: str


class TemplateFields(BaseModel):
    working: str = ""
    variables: list[WrittenVariable] = []
    conditions: list[str] = []
    mistakes: list[WrittenMistake] = []

    def applied_to(self, question: Question) -> Question:
        mistakes = tuple(Mistake(each.answer.strip(), each.name.strip()) for each in self.mistakes)
        try:
            variables = variables_from_json(
                {each.name: each.as_json() for each in self.variables}, _("The question")
            )
        except BadInput as error:
            raise Unusable(str(error)) from None
        conditions = tuple(filter(None, self.conditions)) if variables else ()
        return replace(question, variables=variables, conditions=conditions, mistakes=mistakes)


@cache
def with_template_fields(reply: type[Reply]) -> type[Reply]:
    """They come first, so that the variables are settled before the wording."""
    bases: Any = (reply, TemplateFields)
    return create_model(reply.__name__, __base__=bases)
