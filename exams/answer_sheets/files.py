"""The answer sheets of an exam that is a file, numbered and lettered as `examgen paper` prints it."""

from dataclasses import replace

from exams.answer_sheets.layout import Paper
from exams.formats.exam_json import with_ids
from exams.questions import ExamContent
from exams.typeset.versions import version_of


def paper_of_exam(exam: ExamContent, version: str = "A") -> Paper:
    """A file has no id, so its title stands for one."""
    printed = version_of(replace(exam, questions=with_ids(exam.questions)), version)
    questions, variants = tuple(one.question for one in printed), tuple(one.variant for one in printed)
    return Paper(exam.title, version, questions, variants, exam.title, exam.sections)
