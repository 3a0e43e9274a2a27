"""QTI 2.1."""

from exams.formats.lms.qti21.reading import read, recognises
from exams.formats.lms.qti21.writing import write

__all__ = ["read", "recognises", "write"]
