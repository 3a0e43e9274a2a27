"""Where each question came from in its file, and what each line of the file was read as."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from enum import StrEnum

from exams.questions import Question

Box = tuple[float, float, float, float]  # left, top, right and bottom, as fractions of the page


class Label(StrEnum):
    """What a line is. The rules give one to every line, and a teacher or a model may give another."""

    STEM = "stem"  # the line with which a question starts
    MORE = "more"  # goes on with the stem, option, key or explanation above it
    OPTION = "option"
    KEY = "key"
    EXPLANATION = "explanation"
    DETAIL = "detail"  # `Points: 2`, `Topic: …`
    PASSAGE = "passage"
    HEADING = "heading"  # of the paper or of a section
    INSTRUCTIONS = "instructions"
    KEYS = "keys"  # a line of the list of keys that follows the questions, or its heading
    OTHER = "other"  # left out


@dataclass(frozen=True)
class SourceLine:
    number: int  # counts the lines read, from 1; in a text file it is the line's own number
    source: str  # with its pictures and underlining, as `read_typed` takes it
    place: str  # as a message names it
    label: Label = Label.OTHER
    unsure: bool = False  # the rules may have given it the wrong label
    page: int = 0  # from 1, in a PDF or a photo
    box: Box | None = None

    @property
    def text(self) -> str:
        """Plain text, with `[picture]` for a picture."""
        return plain_text(self.source)


@dataclass(frozen=True)
class Origin:
    lines: tuple[SourceLine, ...] = ()  # with its passage and its entry among the keys
    doubts: tuple[str, ...] = ()  # why it may have been misread, or what it lacks


@dataclass(frozen=True)
class Traced(Question):
    """A question on its way from a reader to `read_exam`, which parts it from its origin."""

    line_numbers: tuple[int, ...] = ()
    doubts: tuple[str, ...] = ()


def traced(question: Question, line_numbers: Iterable[int] = (), doubts: Iterable[str] = ()) -> Traced:
    """Adds to what is already known of the question."""
    known = question if isinstance(question, Traced) else Traced(question.type, "", None)
    return Traced(
        **_own_fields(question),
        line_numbers=tuple(sorted({*known.line_numbers, *line_numbers})),
        doubts=tuple(dict.fromkeys([*known.doubts, *doubts])),
    )


def untraced(question: Question, lines: list[SourceLine]) -> tuple[Question, Origin]:
    if not isinstance(question, Traced):
        return question, Origin()
    origin = Origin(tuple(lines[number - 1] for number in question.line_numbers), question.doubts)
    return Question(**_own_fields(question)), origin


def plain_text(text: str) -> str:
    text = re.sub(r"!\[[^\[\]\n]{0,2000}+\]\(data:[^()\s]*+\)", "[picture]", text) if "![" in text else text
    return text.replace("\ue004", "").replace("\ue005", "").rstrip()


_FIELDS = [field.name for field in fields(Question)]


def _own_fields(question: Question) -> dict:
    return {name: getattr(question, name) for name in _FIELDS}
