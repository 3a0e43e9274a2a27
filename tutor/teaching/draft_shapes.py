"""What a model is asked for when it drafts a scenario. A reply that breaks these rules is asked for again."""

import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from sources.documents import UNPRINTABLE
from tutor.language.chinese import HAN
from tutor.scenarios.scenario import MAX_FLOW, MAX_LINE, MAX_STAGES, MIN_STAGES


def _line(longest: int) -> AfterValidator:
    """The length stays out of the schema: llama.cpp can't make a grammar of long, counted texts in lists."""

    def tidy(text: str) -> str:
        if len(text) > longest:
            raise ValueError(f"it must be {longest} characters at most")
        return UNPRINTABLE.sub("", " ".join(text.split()))

    return AfterValidator(tidy)


def _english(text: str) -> str:
    if HAN.search(text) or not re.search("[A-Za-z0-9]", text):
        raise ValueError("it must be in English")
    return text


Text = Annotated[str, _line(MAX_LINE)]
English = Annotated[Text, AfterValidator(_english)]
Title = Annotated[str, _line(120)]
EnglishTitle = Annotated[Title, AfterValidator(_english)]


class Roles(BaseModel):
    title: EnglishTitle
    student_role: English
    tutor_role: English


class ScenarioOutline(Roles):
    student_tasks: Annotated[list[EnglishTitle], Field(min_length=2, max_length=MAX_STAGES)]
    vocabulary: Annotated[list[English], Field(min_length=1, max_length=8)]


class Exchange(BaseModel):
    # In this order: asked for the cue first, a small model gives the student's line to the tutor.
    examples: Annotated[list[English], Field(min_length=2, max_length=2)]
    cue: English


class DraftTask(Exchange):
    task: English
    task_zh: Text = ""
    words: Annotated[list[English], Field(max_length=40)] = []


class DraftStage(BaseModel):
    title: EnglishTitle
    title_zh: Title = ""
    flow: English
    opening: Text = ""
    surprise: Text = ""
    tasks: Annotated[list[DraftTask], Field(min_length=1, max_length=3)]


class ScenarioDraft(Roles):
    title_zh: Title = ""
    setting: Annotated[str, _line(MAX_FLOW)] = ""
    goals: Annotated[list[English], Field(min_length=1, max_length=8)]
    goals_zh: Annotated[list[Text], Field(max_length=8)] = []
    vocabulary: Annotated[list[English], Field(min_length=1, max_length=30)]
    common_mistake_foci: Annotated[list[English], Field(max_length=8)] = []
    stages: Annotated[list[DraftStage], Field(min_length=MIN_STAGES, max_length=MAX_STAGES)]
