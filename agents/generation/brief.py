"""What a writer is told, and what it hands back."""

import re
from dataclasses import dataclass, field

from agents.generation.citations import place_name
from agents.generation.request import ExamRequest
from exams.questions import Image, Language, Question

_FENCE = re.compile(r"<(\s*+/?\s*+source\b)", re.IGNORECASE)


def fenced(text: str) -> str:
    """A source can't close the tag that marks it as material."""
    return _FENCE.sub(r"&lt;\1", text)


def as_text(question: Question) -> str:
    """For a prompt: with its key, and without letters, which a model would quote."""
    lines = [question.stem]
    lines += [f"[{'x' if option.correct else ' '}] {option.text}" for option in question.options]
    lines += [f"= {' | '.join(blank.answers)} {blank.unit}".strip() for blank in question.blanks]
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
    pictures: tuple[Image, ...] = ()  # that question's, which this one keeps
    avoid: tuple[str, ...] = ()
    previous: Question | None = None
    findings: tuple[str, ...] = ()
    tries: int = 0  # rounds spent on this slot so far
    answers: tuple[str, ...] = ()  # the keys of the exam's other questions
    mending: "Draft | None" = None  # the embedded model is to keep this draft, but for what was faulted
    faulted: tuple[str, ...] = ()  # options, or keys of blanks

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
    def previous_text(self) -> str:
        return fenced(as_text(self.previous)) if self.previous else ""


@dataclass(frozen=True)
class Claim:
    """What an option of a multiple choice may say: a fact of the source, or a changed form of it."""

    fact: str
    falsehoods: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    question: Question
    prompt_version: str
    quote: str = ""
    excerpt: Excerpt | None = None
    faults: dict[str, str] = field(default_factory=dict)  # distractors that must go, and why
    doubts: tuple[str, ...] = ()  # a teacher must look, even if the key is confirmed
    claims: tuple[Claim, ...] = ()  # with the spare ones, for mending
    doubts_its_kind: bool = False  # any other draft would bring the same doubts


class Unusable(Exception):
    """The reply can't be made into a question. The text says why, for the writer and the teacher."""

    cause = "unusable"
