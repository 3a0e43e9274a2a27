"""Exam Markdown, and the numbered-list dialect of markdown-quiz."""

from exams.formats.markdown.reading import has_markers, read, read_text, recognises
from exams.formats.markdown.writing import write

__all__ = ["has_markers", "read", "read_text", "recognises", "write"]
