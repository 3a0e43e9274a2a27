"""Exam Markdown, and the numbered-list dialect of markdown-quiz."""

from exams.formats.markdown.reader import has_markers, read, read_text, recognises
from exams.formats.markdown.writer import write

__all__ = ["has_markers", "read", "read_text", "recognises", "write"]
