"""QTI 2.1."""

from exams.formats.lms.qti21.reader import read, recognises
from exams.formats.lms.qti21.writer import write

__all__ = ["read", "recognises", "write"]
