"""The student's Word copy: no key, explanation, topic or difficulty anywhere in the file."""

from exams.formats.problems import Problems
from exams.formats.word.writer import write_copy
from exams.questions import ExamContent


def write(exam: ExamContent, problems: Problems) -> bytes:
    return write_copy(exam, problems, with_keys=False)
