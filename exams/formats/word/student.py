"""The student's Word copy, laid out as the PDF is. It holds no key, explanation, topic or difficulty."""

from exams.formats.problems import Problems
from exams.questions import ExamContent


def write(exam: ExamContent, problems: Problems, size: str = "a4") -> bytes:
    from exams.formats.word.writer import write_copy  # Reading needs no python-docx.

    return write_copy(exam, problems, size, with_keys=False)
