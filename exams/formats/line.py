"""A line of a typed paper, as a text file, Word or a PDF hands it to the reader."""

from dataclasses import dataclass
from enum import Enum, auto

from exams.formats.origins import Box, Label


class Role(Enum):
    """What a Word paragraph's style says of it. Those of our own copies are read without guessing."""

    UNKNOWN = auto()
    HEADING = auto()
    TABLE = auto()
    STEM = auto()
    OPTION = auto()
    DETAIL = auto()
    PASSAGE = auto()
    MORE = auto()
    SECTION = auto()
    INSTRUCTIONS = auto()


@dataclass(frozen=True)
class Line:
    text: str
    number: int
    role: Role = Role.UNKNOWN
    marked: tuple[str, ...] = ()  # the stretches in bold or colour, one of which may be the key
    doubt: str = ""  # a sentence on why it may have been misread, which its question inherits
    losses: tuple[str, ...] = ()  # what was already reported as lost from it, which its question inherits too
    level: int = 0  # of a heading
    index: int = 0  # its `SourceLine.number`
    label: Label | None = None  # given by a teacher or a model
    in_keys: bool = False  # it is from the second file
    page: int = 0
    box: Box | None = None
