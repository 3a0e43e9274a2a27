"""QTI 1.2, as Canvas reads and writes it."""

from exams.formats.lms.qti12.reader import read, recognises
from exams.formats.lms.qti12.writer import write

__all__ = ["read", "recognises", "write"]
