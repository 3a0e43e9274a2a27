"""GIFT, Moodle's text format."""

from exams.formats.gift.reading import read, recognises
from exams.formats.gift.writing import write

__all__ = ["read", "recognises", "write"]
