"""Exams in and out of files. Nothing here touches the database."""

from exams.formats.catalogue import FORMATS, read_exam, read_typed, relabel, write_exam
from exams.formats.origins import Label, Origin, SourceLine
from exams.formats.problems import Effect, Problem
from exams.formats.shape import Format, Reading, Written

__all__ = [
    "FORMATS",
    "Effect",
    "Format",
    "Label",
    "Origin",
    "Problem",
    "Reading",
    "SourceLine",
    "Written",
    "read_exam",
    "read_typed",
    "relabel",
    "write_exam",
]
