"""CSV, and cells pasted from a spreadsheet."""

import re

from exams.formats.losses import name_lost_heading
from exams.formats.problems import Problems
from exams.formats.shape import ExamFile
from exams.formats.sheets.columns import question_header
from exams.formats.sheets.workbook import read_workbook
from exams.formats.sheets.writer import rows_of
from exams.questions import ExamContent
from textio.errors import BadInput
from textio.tables import read_csv_text, write_csv

SAMPLED_LINES = 40
SEPARATOR = re.compile(r"[,;\t|，]")
TYPED_OPTION = re.compile(r"\s*(?:[AaＡ][.．、)]|- [(\[R]|##)")


def recognises(file: ExamFile) -> bool:
    lines = file.text[:200_000].split("\n")[:SAMPLED_LINES]
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if TYPED_OPTION.match(line) or (TYPED_OPTION.match(following) and not SEPARATOR.search(following)):
            return False  # A "Question, Answer" table further down is the paper's list of keys.
        if _is_header(line, file.name):
            return True
    lines = [line for line in lines if line.strip()]
    return file.extension in ("csv", "tsv") and sum(
        line.count(",") + line.count("\t") + line.count(";") > 1 for line in lines
    ) * 2 > len(lines)


def read(file: ExamFile, problems: Problems) -> ExamContent:
    return read_workbook({"": read_csv_text(file.text, file.name)}, file.name, problems)


def write(exam: ExamContent, problems: Problems) -> bytes:
    name_lost_heading(exam, problems)
    return write_csv(rows_of(exam, problems))


def _is_header(line: str, name: str) -> bool:
    """Each line is tried alone, since a sample of the file may end inside a quoted cell."""
    try:
        return len(line) < 2_000 and bool(
            SEPARATOR.search(line) and question_header(read_csv_text(f"{line}\n{line}", name))
        )
    except BadInput:
        return False
