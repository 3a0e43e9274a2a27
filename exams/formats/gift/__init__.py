"""GIFT, Moodle's text format."""

from exams.formats.gift.reader import read, recognises
from exams.formats.gift.writer import write

__all__ = ["read", "recognises", "write"]
