"""Moodle XML."""

from exams.formats.lms.moodle.reading import read, recognises
from exams.formats.lms.moodle.writing import write

__all__ = ["read", "recognises", "write"]
