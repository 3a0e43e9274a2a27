"""Exams in and out of files. Nothing here touches the database."""

from exams.formats.catalogue import FORMATS, read_exam, write_exam
from exams.formats.problems import Effect, Problem
from exams.formats.shape import Format, Reading, Written

__all__ = ["FORMATS", "Effect", "Format", "Problem", "Reading", "Written", "read_exam", "write_exam"]
