"""Reads the answers of a class from a sheet: a header, then an id and one cell per question in each row."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from exams.marking import MarkingRule
from exams.question_types import AS_WRITTEN, Variant, mark_answer, type_of
from exams.question_types.results import results_of
from exams.questions import Question
from exams.statistics import Script
from textio.errors import BadInput
from textio.tables import Row, read_table

MAX_STUDENTS = 20_000
MAX_TITLE_ROWS = 30
MAX_ROWS_NAMED = 10  # bad rows in one message

# In order of preference: a sheet may have both a number and a name.
_ID_HEADINGS = (
    re.compile(
        r"(?:student|pupil|candidate|user)(?:id|no|number)|id|username|login|学号|考号|准考证号|用户名|账号"
    ),
    re.compile(r"students?|pupil|candidate|(?:student|full)?name|学生|学生姓名|姓名|考生|编号|座位?号"),
)
_QUESTION_HEADING = re.compile(r"(?:q|question|item|no|第|题目?|问题)?0*([0-9]{1,5})题?")
_Printed = Sequence[tuple[Question, Variant]]


@dataclass(frozen=True)
class Response:
    id: str
    values: tuple[tuple[str, ...], ...]  # one for each question, as `mark_answer` takes it
    line: int

    def marked(self, questions: Sequence[Question], rule: str = MarkingRule.ALL_OR_NOTHING) -> Script:
        marks = [
            mark_answer(question, value, rule) for question, value in zip(questions, self.values, strict=True)
        ]
        return Script(self.id, self.values, marks)


@dataclass(frozen=True)
class _Layout:
    header: Row
    id_column: int
    columns: list[int]  # of each question


def read_responses(
    data: bytes, name: str, questions: Sequence[Question], variants: Sequence[Variant] = ()
) -> list[Response]:
    """Every student's answers, or BadInput naming the bad rows by line. `variants` are those printed."""
    rows = read_table(data, name)
    printed = list(zip(questions, variants or [AS_WRITTEN] * len(questions), strict=True))
    layout = _find_layout(rows, name, printed)
    body = [row for row in rows if row.line > layout.header.line and row.cells != layout.header.cells]
    if not body:
        raise BadInput(_("{name} has a header but no students.").format(name=name))
    if len(body) > MAX_STUDENTS:
        raise BadInput(_("{name} has more than {n} students.").format(name=name, n=MAX_STUDENTS))
    responses: dict[str, Response] = {}
    problems = []
    for row in body:
        try:
            response = _read_row(row, layout, printed)
            if (first := responses.setdefault(response.id, response)) is not response:
                raise BadInput(_("Student {id} is also on line {line}.").format(id=first.id, line=first.line))
        except BadInput as error:
            problems.append(
                _("{name}, line {line}: {problem}").format(name=name, line=row.line, problem=error)
            )
    if len(problems) > MAX_ROWS_NAMED:
        problems[MAX_ROWS_NAMED:] = [_("More bad rows: {n}.").format(n=len(problems) - MAX_ROWS_NAMED)]
    if problems:
        raise BadInput("\n".join(problems))
    return list(responses.values())


def read_cell(question: Question, text: str, variant: Variant = AS_WRITTEN) -> tuple[str, ...]:
    return type_of(question).from_text(question, variant, text)


def _read_row(row: Row, layout: _Layout, printed: _Printed) -> Response:
    if len(row.cells) > len(layout.header.cells):
        raise BadInput(_("The row has more cells than the header. Put quotes around an answer with a comma."))
    if not row.cell(layout.id_column):
        raise BadInput(_("The student's id is missing."))
    values = []
    for number, ((question, variant), column) in enumerate(zip(printed, layout.columns, strict=True), 1):
        try:
            values.append(read_cell(question, row.cell(column), variant))
        except BadInput as error:
            raise BadInput(_("Question {n}: {problem}").format(n=number, problem=error)) from None
    return Response(row.cell(layout.id_column), tuple(values), row.line)


def _find_layout(rows: list[Row], name: str, printed: _Printed) -> _Layout:
    """Headings that name the questions say where each is. Any others are taken in order."""
    top, questions = rows[:MAX_TITLE_ROWS], [question for question, _variant in printed]
    titled = next(
        (row for row in top if len(row.cells) > len(questions) and _id_column(row) is not None), None
    )
    for row in [titled] if titled else top:
        if layout := _named_layout(row, questions):
            return layout
    # Columns that are empty all the way down, to the left of the table, aren't part of it.
    margin = min((_first_filled(row) for row in rows if len(row.cells) > len(questions)), default=0)
    width = margin + 1 + len(questions)
    header = titled or next((row for row in top if len(row.cells) >= width), None)
    if header is None or len(header.cells) != width:
        found = header or max(top, key=lambda row: len(row.cells), default=None)
        message = _(
            "{name} needs a column of ids and {n} columns of answers, but has {found} columns in all."
        )
        raise BadInput(
            message.format(name=name, n=len(questions), found=len(found.cells) - margin if found else 0)
        )
    columns = list(range(margin + 1, width))
    if not titled and _holds_answers(header, margin, printed):
        message = _("{name}, line {line}: this looks like a student's answers. Add a header row above it.")
        raise BadInput(message.format(name=name, line=header.line))
    return _Layout(header, margin, columns)


def _first_filled(row: Row) -> int:
    return next(column for column, cell in enumerate(row.cells) if cell)


def _heading(text: str) -> str:
    return re.sub(r"\([^()]*\)|[\W_]", "", unicodedata.normalize("NFKC", text)).casefold()


def _id_column(row: Row) -> int | None:
    headings = [_heading(cell) for cell in row.cells]
    matches = (
        at for known in _ID_HEADINGS for at, heading in enumerate(headings) if known.fullmatch(heading)
    )
    return next(matches, None)


def _named_layout(row: Row, questions: Sequence[Question]) -> _Layout | None:
    headings = [_heading(cell) for cell in row.cells]
    numbers = [match[1] if (match := _QUESTION_HEADING.fullmatch(heading)) else "" for heading in headings]
    counted = [str(number) for number in range(1, len(questions) + 1)]
    ids = [_heading(question.id) for question in questions]
    # "Q2" is the second question on the paper, even if another one has the id q2.
    for wanted, found in ((counted, numbers), (ids, headings)):
        if all(name and found.count(name) == 1 for name in wanted) and len(set(wanted)) == len(wanted):
            columns = [found.index(name) for name in wanted]
            others = [column for column in range(len(headings)) if column not in columns]
            if any(numbers[column] for column in others):
                return None  # the sheet of a longer exam, or a row of answers
            id_column = _id_column(row)
            if id_column not in others:
                before = [column for column in others if column < min(columns)]
                id_column = next((column for column in before if headings[column]), max(before, default=None))
            return None if id_column is None else _Layout(row, id_column, columns)
    return None


def _holds_answers(row: Row, margin: int, printed: _Printed) -> bool:
    if re.search(r"\d", row.cell(margin)):
        return True
    cells = zip(printed, row.cells[margin + 1 :], strict=True)
    try:
        read = [
            read_cell(one, cell, variant) for (one, variant), cell in cells if not results_of(one).is_typed
        ]
    except BadInput:
        return False
    return any(read)
