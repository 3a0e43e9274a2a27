"""Moodle XML."""

from exams.formats.lms.moodle.reader import read, recognises
from exams.formats.lms.moodle.writer import write

__all__ = ["read", "recognises", "write"]
