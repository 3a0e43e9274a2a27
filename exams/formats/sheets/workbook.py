"""The sheets of one file as an exam."""

from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from exams.formats.problems import Problems
from exams.formats.sheets.columns import question_header
from exams.formats.sheets.layouts import implied_header
from exams.formats.sheets.reader import read_rows
from exams.formats.typed import read_lines
from exams.formats.typed.lines import Line
from exams.questions import ExamContent, found_in
from textio.errors import BadInput
from textio.tables import Row


def read_workbook(sheets: dict[str, list[Row]], name: str, problems: Problems) -> ExamContent:
    headers = {title: question_header(rows) for title, rows in sheets.items()}
    if not any(headers.values()):
        headers = {title: implied_header(rows) for title, rows in sheets.items()}
    if not any(headers.values()):
        return _read_typed(next(iter(sheets.values()), []), name, problems)
    title, exam = "", ExamContent(())
    for sheet, header in headers.items():
        place = partial(_place, sheet if len(sheets) > 1 else "")
        if header is None:
            problems.skipped(place(1), _("This sheet has no header that names a question and its answer."))
            continue
        if header.row not in sheets[sheet][:50]:
            cause = _(
                "There is no header row, so column {stem} was read as the questions and {key} as the keys."
            )
            stem, key = (header.row.cell(header.columns[field]) for field in ("stem", "key"))
            problems.changed(place(header.row.line), cause.format(stem=stem, key=key))
        for row in [row for row in sheets[sheet] if row.line < header.row.line]:
            text = " ".join(filter(None, row.cells))
            if title or exam.questions:
                problems.stray(place(row.line), text)
            else:
                title = text
        exam = read_rows(exam, header, problems, place, sheet)
    return replace(exam, title=title)


def _read_typed(rows: list[Row], name: str, problems: Problems) -> ExamContent:
    """A sheet without a header may hold a typed paper, a line to a row."""
    lines = [Line(text, row.line) for row in rows for text in "\t".join(filter(None, row.cells)).split("\n")]
    exam = read_lines(lines, problems, partial(_place, ""))
    if not any(any(found_in(question.body, str)) for question in exam.questions):
        message = _(
            "{name} has no header row. Name the columns Question, Option A, Option B… and Answer, "
            "or start from the template."
        )
        raise BadInput(message.format(name=name))
    return exam


def _place(sheet: str, line: int) -> str:
    if sheet:
        return _("Sheet “{sheet}”, row {number}").format(sheet=sheet, number=line)
    return _("Row {number}").format(number=line)
