"""Questions as teachers type or paste them. Word files and PDFs come through here too, as lines."""

from exams.formats.problems import Problems
from exams.formats.shape import ExamFile
from exams.formats.typed.lines import Line
from exams.formats.typed.markup import shown_lines
from exams.formats.typed.reader import read_lines
from exams.questions import ExamContent

__all__ = ["lines", "read", "read_lines", "recognises"]


def recognises(file: ExamFile) -> bool:
    return file.archive is None


def lines(file: ExamFile, problems: Problems) -> list[Line]:
    texts = file.text.split("\n")
    texts = shown_lines(texts) if file.extension in ("md", "markdown") else texts
    return [Line(text, number) for number, text in enumerate(texts, 1)]


def read(file: ExamFile, problems: Problems) -> ExamContent:
    return read_lines(lines(file, problems), problems, file=file)
