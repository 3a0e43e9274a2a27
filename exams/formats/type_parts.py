"""What Markdown, spreadsheets, Word and Aiken ask of a question type: its module `text_formats`.

    heading(question, language) -> str                      the type's name, above a question in Markdown
    in_markdown(question, language) -> list[tuple[str, str]]    each line's marker and text
    in_sheet(question, language) -> Layout
    in_word(question, language) -> Layout
    in_aiken(question) -> Layout                            optional
    EXAMPLES: dict[str, tuple[Question, ...]]               for the spreadsheet template, by language

Choices and blanks are known by their shape, so each format's reader makes them. Any other type is read where
a heading, a Type cell or a `Type:` line names it:

    NAMED: re.Pattern                                       its names, in lower case
    HAS_NO_LIST = True                                      optional: in Markdown, it has only details
    read(found: Found) -> Question
    read_implied(found: Found, several_keys: bool) -> Question | None     optional: see `read_implied`

`language` is the file's, `en` or `zh`. Each function may raise CannotCarry.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from exams.formats.problems import CannotCarry
from exams.formats.vocabulary import kind_named, narrow
from exams.question_types import parts, type_of
from exams.questions import Option, Question

PART = "text_formats"


@dataclass(frozen=True)
class Layout:
    """A question's body, as a row or a page shows it."""

    type_name: str  # empty where the rest shows it
    key: str
    lettered: tuple[Option, ...] = ()
    numbered: tuple[str, ...] = ()  # in Word, between the stem and the lettered lines
    hint: str = ""  # for a student: how to answer
    answer_line: str = ""  # for a student to write on


@dataclass(frozen=True)
class Found:
    """What a reader found of a question whose type is named."""

    type_name: str  # as written, with any setting in brackets
    stem: str
    entries: dict[str, str]  # by letter: a list's lines, a row's options, or lettered lines
    key: str | None  # None where the format has no place for one
    note: Callable[[str], None]  # reports a guess


def part_named(name: str, search: Callable[[re.Pattern[str], str], Any] = re.search) -> Any:
    """The part that reads questions under this name, or None."""
    words = narrow(name).lower()
    return next((part for part in parts(PART) if hasattr(part, "NAMED") and search(part.NAMED, words)), None)


def is_read_by_name(name: str) -> bool:
    """Not `排序选择题`, which is a choice among orders."""
    return bool(name and part_named(name)) and kind_named(name) in ("", "essay", "unsupported")


def read_named(found: Found) -> Question:
    return _sound(part_named(found.type_name).read(found))


def read_implied(found: Found, several_keys: bool) -> Question | None:
    """A typed question that looks like a choice, if its key shows another type.

    `found.type_name` is its heading. `several_keys` is whether it is said to be a multiple choice.
    """
    read = (part.read_implied(found, several_keys) for part in parts(PART) if hasattr(part, "read_implied"))
    return next(map(_sound, filter(None, read)), None)


def _sound(question: Question) -> Question:
    if refusals := " ".join(type_of(question).refusals(question.body)):
        raise CannotCarry(refusals)
    return question
