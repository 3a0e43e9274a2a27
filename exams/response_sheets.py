"""Reads the answers of a class from a sheet: a header, then an id and one cell per question in each row.

The cell of a question that only a teacher can mark holds that mark.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.marking import Mark, MarkingRule, Status
from exams.outline import Run, numbers, runs
from exams.question_types import AS_WRITTEN, Variant, mark_answer, mark_scheme, type_of
from exams.question_types.results import results_of
from exams.questions import Question, Section
from exams.statistics import Script
from exams.typed_marks import read_mark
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
_NUMBER_HEADING = re.compile(r"(?:q|question|item|no\.?|第|题目?|问题)?(.*?)(?:\([0-9.]+(?:分|[a-z]+)\))?")
_Printed = Sequence[tuple[Question, Variant]]


@dataclass(frozen=True)
class Response:
    id: str
    values: tuple[tuple[str, ...], ...]  # one for each question, as `read_cell` gives it
    line: int
    not_drawn: frozenset[int] = frozenset()  # the places of the pools' questions that they didn't get

    def marked(self, questions: Sequence[Question], rule: str = MarkingRule.ALL_OR_NOTHING) -> Script:
        marks = [
            None if place in self.not_drawn else _mark(question, value, rule)
            for place, (question, value) in enumerate(zip(questions, self.values, strict=True))
        ]
        return Script(self.id, self.values, marks)


@dataclass(frozen=True)
class _Layout:
    header: Row
    id_column: int
    columns: list[int]  # of each question


def read_responses(
    data: bytes,
    name: str,
    questions: Sequence[Question],
    variants: Sequence[Variant] = (),
    sections: Sequence[Section] = (),
    own_copy: Callable[[str], _Printed] = lambda _id: (),
) -> list[Response]:
    """Every student's answers, or BadInput naming the bad rows by line.

    `variants` are those printed. `own_copy` gives the paper of a student who had another, by their id.
    """
    if varying := next((question for question in questions if question.variables), None):
        message = _(
            "Question {id} has other numbers in each copy. Use the file of the copy that was printed."
        )
        raise BadInput(message.format(id=varying.id))
    rows = read_table(data, name)
    printed = list(zip(questions, variants or [AS_WRITTEN] * len(questions), strict=True))
    named = list(map(str, numbers(questions, sections)))
    pools = [run for run in runs(questions, sections) if run.is_pool]
    layout = _find_layout(rows, name, printed, named)
    body = [row for row in rows if row.line > layout.header.line and row.cells != layout.header.cells]
    if not body:
        raise BadInput(_("{name} has a header but no students.").format(name=name))
    if len(body) > MAX_STUDENTS:
        raise BadInput(_("{name} has more than {n} students.").format(name=name, n=MAX_STUDENTS))
    responses: dict[str, Response] = {}
    problems = []
    for row in body:
        try:
            theirs = own_copy(row.cell(layout.id_column)) or printed
            if len(theirs) != len(printed):
                raise BadInput(_("Their paper has another number of questions. Type it in by itself."))
            response = _read_row(row, layout, theirs, named, pools)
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
    if mark_scheme(question):
        return () if (points := read_mark(text, question.points)) is None else (f"{points.normalize():f}",)
    return type_of(question).from_text(question, variant, text)


def share_in(question: Question, value: Sequence[str]) -> Fraction | None:
    """The share of its points that a cell gives to a question which a teacher marks."""
    return Fraction(value[0]) / Fraction(question.points or 1) if value else None


def _mark(question: Question, value: Sequence[str], rule: str) -> Mark:
    if not mark_scheme(question):
        return mark_answer(question, value, rule)
    share = share_in(question, value)
    return Mark(Fraction(0), Status.REVIEW) if share is None else Mark(share, Status.of(share))


def _not_drawn(pools: Sequence[Run], values: Sequence[Sequence[str]]) -> Iterator[int]:
    """A student drew the questions whose cells are filled. Any that are lacking are the first empty ones."""
    for pool in pools:
        empty = [parts for parts in pool.numbered if not any(any(values[place]) for place in parts)]
        if (filled := len(pool.numbered) - len(empty)) > pool.drawn:
            message = _("The section “{name}” draws {draw} questions, but this row answers {count}.")
            raise BadInput(message.format(name=pool.section, draw=pool.drawn, count=filled))
        for parts in empty[pool.drawn - filled :]:
            yield from parts


def _read_row(row: Row, layout: _Layout, printed: _Printed, named: list[str], pools: list[Run]) -> Response:
    if len(row.cells) > len(layout.header.cells):
        raise BadInput(_("The row has more cells than the header. Put quotes around an answer with a comma."))
    if not row.cell(layout.id_column):
        raise BadInput(_("The student's id is missing."))
    values = []
    for number, (question, variant), column in zip(named, printed, layout.columns, strict=True):
        try:
            values.append(read_cell(question, row.cell(column), variant))
        except BadInput as error:
            raise BadInput(_("Question {n}: {problem}").format(n=number, problem=error)) from None
    return Response(row.cell(layout.id_column), tuple(values), row.line, frozenset(_not_drawn(pools, values)))


def _find_layout(rows: list[Row], name: str, printed: _Printed, named: list[str]) -> _Layout:
    """Headings that name the questions say where each is. Any others are taken in order."""
    top, questions = rows[:MAX_TITLE_ROWS], [question for question, _variant in printed]
    titled = next(
        (row for row in top if len(row.cells) > len(questions) and _id_column(row) is not None), None
    )
    for row in [titled] if titled else top:
        if layout := _named_layout(row, questions, named):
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


def _number_in(heading: str) -> str:
    """“Q21 (1)”, “第21题（1）” and “21(1) (4 points)” all give “21(1)”."""
    plain = "".join(unicodedata.normalize("NFKC", heading).casefold().replace("–", "-").split())
    match = _NUMBER_HEADING.fullmatch(plain)
    return match[1].replace("题", "") if match else plain


def _id_column(row: Row) -> int | None:
    headings = [_heading(cell) for cell in row.cells]
    matches = (
        at for known in _ID_HEADINGS for at, heading in enumerate(headings) if known.fullmatch(heading)
    )
    return next(matches, None)


def _named_layout(row: Row, questions: Sequence[Question], named: list[str]) -> _Layout | None:
    headings = [_heading(cell) for cell in row.cells]
    figures = [match[1] if (match := _QUESTION_HEADING.fullmatch(heading)) else "" for heading in headings]
    counted = [str(number) for number in range(1, len(questions) + 1)]
    ids = [_heading(question.id) for question in questions]
    # "Q2" is the second question on the paper, even if another one has the id q2.
    on_paper = (list(map(_number_in, named)), list(map(_number_in, row.cells)))
    for wanted, found in (on_paper, (counted, figures), (ids, headings)):
        if all(name and found.count(name) == 1 for name in wanted) and len(set(wanted)) == len(wanted):
            columns = [found.index(name) for name in wanted]
            others = [column for column in range(len(headings)) if column not in columns]
            if any(figures[column] for column in others):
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
