"""A question as it was typed, before its type and key are worked out."""

import re
from dataclasses import dataclass, field

from exams.formats.essays import ASKS_FOR_PROSE
from exams.formats.typed.options import DraftOption
from exams.questions import GAP_PATTERN

EMPTY_BRACKETS = re.compile(r"(?<![A-Za-z_])\(\s*\)|（\s*）|\(\s+\)|（\s*\)|\(\s*）")


@dataclass(frozen=True)
class Section:
    ordinal: str = ""
    kind: str = ""
    points: str = ""
    heading: str = ""  # its words, if they name a kind
    id: str = ""
    points_a_gap: str = ""
    level: int = 0  # of its heading, where the file has levels


@dataclass(frozen=True)
class Bank:
    """Lettered answers that several numbered lines choose from."""

    lead: str
    options: list[DraftOption]
    lines: list[int]


@dataclass
class Draft:
    line: int
    stem: list[str]
    section: Section
    passage: str = ""
    number: int = 0  # 0 if it has none
    style: str = ""
    before: str = ""
    verbatim: bool = False
    options: list[DraftOption] = field(default_factory=list)
    keys: list[list[str]] = field(default_factory=list)  # each time that one was given
    details: dict[str, list[str]] = field(default_factory=dict)
    has_model_answer: bool = False  # its key was labelled so
    part: str = ""
    parent: "Draft | None" = None  # the question that it is a part of
    lines: list[int] = field(default_factory=list)  # the index of each line that it came from
    doubts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # feedback, which joins its explanation
    marked: set[str] = field(default_factory=set)  # the lines of its stem that are all in bold or colour
    bank: Bank | None = None
    is_listed: bool = False  # a list of keys has given it one
    plain_options: int = 0  # how many last lines of its stem are options; -1 for its numbered list
    in_columns: bool = False  # its options stood beside it and the lines above it
    weight: int = 1  # how many numbered lines it was
    among_questions: bool = False  # others in its file clearly ask something

    @property
    def is_open(self) -> bool:
        """Whether a further line may still belong to its stem."""
        return not (self.options or self.keys or self.details.keys() & {"explanation", "rubric"})

    @property
    def asks_something(self) -> bool:
        stem = " ".join(self.stem)
        return not self.is_open or bool(
            GAP_PATTERN.search(stem)
            or EMPTY_BRACKETS.search(stem)
            or re.search("[?？]", stem)
            or ASKS_FOR_PROSE.search(stem)
        )
