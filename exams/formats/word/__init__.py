"""Word: any teacher's paper in, and the teacher's copy out."""

from exams.formats.problems import Problems
from exams.formats.shape import ExamFile
from exams.formats.word.reader import lines, read
from exams.questions import ExamContent

__all__ = ["lines", "read", "recognises", "write"]


def recognises(file: ExamFile) -> bool:
    return file.archive is not None and file.archive.kind == "docx"


def write(exam: ExamContent, problems: Problems, size: str = "a4") -> bytes:
    from exams.formats.word.writer import write_copy  # Reading needs no python-docx.

    return write_copy(exam, problems, size, with_keys=True)
