"""The one shape of every format.

A format is a module, imported when first used, with some of these functions:

    recognises(file: ExamFile) -> bool                        by content, and cheaply
    read(file: ExamFile, problems: Problems) -> ExamContent   BadInput if the file as a whole is broken
    write(exam: ExamContent, problems: Problems) -> bytes
    lines(file: ExamFile, problems: Problems) -> list[Line]   if it is read as typed questions
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext as _

from exams.formats.line import Line
from exams.formats.origins import Label, Origin, SourceLine
from exams.formats.problems import Problem
from exams.limits import MAX_LINES
from exams.questions import ExamContent
from textio.archives import Archive, is_archive, open_archive
from textio.encodings import decode_text
from textio.errors import BadInput

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Progress = Callable[[int, int], None]  # pages done and in all; it may raise, to cancel


@dataclass(frozen=True)
class Format:
    name: str
    label: "StrOrPromise"
    module_name: str  # inside exams.formats
    extension: str  # without the dot
    media_type: str
    reads: bool = True
    writes: bool = True

    @property
    def module(self) -> ModuleType:
        return import_module(f"exams.formats.{self.module_name}")


@dataclass(frozen=True)
class KeyFile:
    """A second file, which holds a paper's keys or solutions."""

    name: str
    lines: list[Line]
    problems: list[Problem]


@dataclass(frozen=True)
class ExamFile:
    """A file to read, decoded once however many formats look at it."""

    data: bytes
    name: str
    keys: KeyFile | None = None
    labels: Mapping[int, Label] = field(default_factory=dict)  # by `SourceLine.number`
    progress: Progress = lambda done, total: None
    memo: dict[str, Any] = field(default_factory=dict)  # slow work, which `relabel` needn't repeat

    @cached_property
    def archive(self) -> Archive | None:
        return open_archive(self.data, self.name) if is_archive(self.data) else None

    @cached_property
    def text(self) -> str:
        """The text with plain line ends; empty for an archive."""
        text = "" if self.archive else decode_text(self.data, self.name)
        if text.count("\n") > MAX_LINES:
            raise BadInput(
                _("{name} has more than {limit} lines. Split it.").format(name=self.name, limit=MAX_LINES)
            )
        return text

    @property
    def extension(self) -> str:
        """Only a tie-breaker: files are often misnamed."""
        return self.name.rpartition(".")[2].lower()


@dataclass(frozen=True)
class Reading:
    exam: ExamContent
    problems: tuple[Problem, ...]
    format: Format
    origins: tuple[Origin, ...] = ()  # one for each question
    lines: tuple[SourceLine, ...] = ()  # of a typed paper, a spreadsheet or GIFT; without the empty ones
    file: ExamFile | None = field(default=None, compare=False, repr=False)

    @property
    def left_out(self) -> tuple[SourceLine, ...]:
        return tuple(line for line in self.lines if line.label == Label.OTHER)

    @property
    def takes_labels(self) -> bool:
        """Whether labels and a second file of keys apply to a file of this format."""
        return hasattr(self.format.module, "lines")


@dataclass(frozen=True)
class Written:
    data: bytes
    problems: tuple[Problem, ...]
    extension: str
    media_type: str
