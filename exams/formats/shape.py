"""The one shape of every format.

A format is a module, imported when first used, with some of these functions:

    recognises(file: ExamFile) -> bool                        by content, and cheaply
    read(file: ExamFile, problems: Problems) -> ExamContent   BadInput if the file as a whole is broken
    write(exam: ExamContent, problems: Problems) -> bytes
"""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from exams.formats.problems import Problem
from exams.limits import MAX_LINES
from exams.questions import ExamContent
from textio.archives import Archive, is_archive, open_archive
from textio.encodings import decode_text
from textio.errors import BadInput

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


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
class ExamFile:
    """A file to read, decoded once however many formats look at it."""

    data: bytes
    name: str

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


@dataclass(frozen=True)
class Written:
    data: bytes
    problems: tuple[Problem, ...]
    extension: str
    media_type: str
