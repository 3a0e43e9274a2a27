"""QTI 1.2, as Canvas reads and writes it."""

from exams.formats.lms.qti12.reading import read, recognises
from exams.formats.lms.qti12.writing import write

__all__ = ["read", "recognises", "write"]
