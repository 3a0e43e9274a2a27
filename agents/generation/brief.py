"""What a writer is told, and what it returns."""

import json
import re
from dataclasses import dataclass, field, replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from agents.generation.request import ExamRequest
from agents.generation.type_writers import TypeWriter, type_writers
from exams.questions import Check, EvidenceKind, Image, Language, Question
from exams.variables.as_json import variables_to_json

PROMPTS = Path(__file__).parent / "prompts"
_FENCE = re.compile(r"<(\s*+/?\s*+source\b)", re.IGNORECASE)


def fenced(text: str) -> str:
    """A source can't close the tag that marks it as material."""
    return _FENCE.sub(r"&lt;\1", text)


def place_name(document: str, page: int | None) -> str:
    return _("{document}, page {page}").format(document=document, page=page) if page else document


def cited(check: Check, place: str) -> Check:
    evidence = (
        replace(each, place=place) if each.kind == EvidenceKind.QUOTED and not each.place else each
        for each in check.evidence
    )
    return replace(check, evidence=tuple(evidence))


def as_text(question: Question) -> str:
    """For a prompt, with its key."""
    lines = [question.stem, *type_writers()[question.type].lines(question.body)]
    if question.variables:
        drawn = {"variables": variables_to_json(question.variables), "conditions": question.conditions}
        lines.append(json.dumps(drawn, ensure_ascii=False))
    return "\n".join(lines)


@dataclass(frozen=True)
class Excerpt:
    """A verbatim run of a reference or of a library document."""

    text: str
    document: str = ""
    page: int | None = None
    source_id: str | None = None
    start: int = 0  # in the document's text
    focus: str = ""  # the part of it to ask about
    lead: str = ""  # what tells the reader who or what the focus speaks of

    @property
    def place(self) -> str:
        return place_name(self.document, self.page)

    @property
    def fenced_text(self) -> str:
        return fenced(self.text)

    @property
    def fenced_focus(self) -> str:
        return fenced(self.focus)


@dataclass(frozen=True)
class Brief:
    request: ExamRequest
    type: str
    level: str
    difficulty: str
    topic: str = ""
    objective: str = ""
    instruction: str = ""
    excerpt: Excerpt | None = None  # the question must rest on it
    passage: str = ""  # what students are shown, if they need the text in front of them
    library: tuple[Excerpt, ...] = ()  # the question may rest on one
    replaced: str = ""  # the stem of the question whose place this one takes
    in_place_of: Question | None = None  # that question, whose passage and pictures this one keeps
    avoid: tuple[str, ...] = ()
    previous: Question | None = None
    findings: tuple[str, ...] = ()
    tries: int = 0  # rounds spent on this slot so far
    answers: tuple[str, ...] = ()  # the keys of the exam's other questions
    others: tuple[Question, ...] = ()  # those questions
    points: Decimal = Decimal(1)
    example: Question | None = None  # another is wanted of its kind and demand
    to_repair: "Draft | None" = None  # the embedded model is to keep this draft, but for what was faulted
    faulted: tuple[str, ...] = ()  # texts of that draft's body

    @property
    def pictures(self) -> tuple[Image, ...]:
        return (*old.passage_images, *old.images) if (old := self.in_place_of) else ()

    @property
    def type_writer(self) -> TypeWriter:
        return type_writers()[self.type]

    @property
    def demand(self) -> str:
        return self.type_writer.demands[self.difficulty]

    @property
    def chinese(self) -> bool:
        return self.request.language == Language.CHINESE

    @property
    def subject(self) -> str:
        return self.request.subject_name

    @property
    def topic_or_subject(self) -> str:
        return self.topic or self.subject

    @property
    def notes(self) -> str:
        return " ".join(filter(None, [self.request.notes, self.instruction]))

    @property
    def example_text(self) -> str:
        return fenced(as_text(self.example)) if self.example else ""

    @property
    def kept_passage(self) -> str:
        """That of the question which this one replaces or follows, and which others may share."""
        old = self.in_place_of or self.example
        return old.passage if old else ""

    @property
    def previous_text(self) -> str:
        return fenced(as_text(self.previous)) if self.previous else ""


@dataclass(frozen=True)
class Draft:
    question: Question
    prompt_version: str
    quote: str = ""
    excerpt: Excerpt | None = None
    faults: dict[str, str] = field(default_factory=dict)  # its texts that must go, and why
    doubts: tuple[str, ...] = ()  # a teacher must look, even if the key is confirmed
    material: tuple[Any, ...] = ()  # what its recipe needs to mend it
    doubts_its_kind: bool = False  # any other draft would bring the same doubts
    proof: str = ""  # the rule by which code wrote the question and its key, so that no solver is asked
    level: str = ""  # the thinking that it takes, where code knows that better than the plan


class Unusable(Exception):
    """The reply can't be made into a question. The text says why, for the writer and the teacher."""

    cause = "unusable"


class Unwritable(Unusable):
    """This model can't write the question, however often it tries."""
