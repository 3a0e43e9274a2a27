"""Gradebooks as tables. Marks are numbers, what people typed is text, and no mark is an empty cell."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.marking import Status, show_score
from exams.models import Answer, Assignment, AssignmentItem
from exams.outline import numbers
from exams.question_types.results import written
from exams.questions import Question
from exams.results.gradebook import Gradebook, Result, as_marked
from exams.results.subtotals import section_parts, section_subtotals
from schools.models import Membership
from textio.tables import Cell

Table = list[list[Cell]]


def assignment_table(book: Gradebook) -> Table:
    header: list[Cell] = [*_student_headings(), _("Status"), _("Score"), _("Out of"), _("Percent")]
    header += [_("Q{number} mark").format(number=number) for number in book.numbers]
    header += [_("Q{number} answer").format(number=number) for number in book.numbers]
    table: Table = [header] + [
        [
            *_student_cells(result.student),
            result.standing,
            *map(rounded, (result.score, result.total, result.percent)),
            *map(_mark, result.answers),
            *(
                written(_own(one, item, answer), answer.value) if answer else None
                for one, item, answer in zip(book.questions, book.items, result.answers, strict=False)
            ),
        ]
        for result in book.results
    ]
    rows = section_subtotals(book)
    for at, (name, _places) in enumerate(section_parts(book)):
        cells = [
            rounded(one.earned) if (one := own[at]) and not one.is_incomplete else None for _row, own in rows
        ]
        _add_column(table, name, cells)
    if len(book.assignment.classes) > 1:
        _add_column(table, _("Class"), [str(one.assigned or "") for one in book.results])
    _add_column(table, _("Answers not yet marked"), [one.unmarked or None for one in book.results])
    _add_column(table, _("Version"), [one.counted.paper if one.counted else "" for one in book.results])
    _add_column(table, _("As written on the paper"), [_as_written(book, one) for one in book.results])
    _add_column(table, _("Had seen the keys"), [_("Yes") if one.after_keys else "" for one in book.results])
    late = [_("Yes") if one.has_late_answers else "" for one in book.results]
    _add_column(table, _("Late answers not yet taken"), late)
    return table


def class_table(assignments: list[Assignment], results: dict[Membership, list[Result]]) -> Table:
    first = next(iter(results.values()), [])
    titles = [f"{one} (/{show_score(result.most)})" for one, result in zip(assignments, first, strict=False)]
    header: list[Cell] = [*_student_headings(), *titles]
    table: Table = [header] + [
        [*_student_cells(student), *(rounded(result.score) for result in row)]
        for student, row in results.items()
    ]
    waiting = ["; ".join(str(one.assignment) for one in row if one.unmarked) for row in results.values()]
    _add_column(table, _("Incomplete"), waiting)
    smaller = [
        "; ".join(f"{one.assignment} (/{show_score(one.total)})" for one in row if one.total != one.most)
        for row in results.values()
    ]
    _add_column(table, _("Out of"), smaller)
    seen = ["; ".join(str(one.assignment) for one in row if one.after_keys) for row in results.values()]
    _add_column(table, _("Had seen the keys"), seen)
    late = ["; ".join(str(one.assignment) for one in row if one.has_late_answers) for row in results.values()]
    _add_column(table, _("Late answers not yet taken"), late)
    return table


def _add_column(table: Table, heading: str, cells: Sequence[Cell]) -> None:
    """Unless it would be empty."""
    if any(cell not in (None, "") for cell in cells):
        width = len(table[0])
        for row, cell in zip(table, [heading, *cells], strict=True):
            row += [*[None] * (width - len(row)), cell]


def _own(question: Question, item: AssignmentItem, answer: Answer) -> Question:
    return as_marked(item, answer.variant) if answer.variant.picks else question


def _mark(answer: Answer | None) -> Decimal | None:
    return rounded(answer.mark) if answer and answer.status != Status.REVIEW else None


def _as_written(book: Gradebook, result: Result) -> str:
    """A paper's answers in its own numbers and letters."""
    if not (result.counted and result.counted.paper):
        return ""
    given = zip(book.questions, book.items, result.answers, strict=True)
    drawn = [(one, _own(question, item, one)) for question, item, one in given if one]
    drawn.sort(key=lambda pair: pair[0].position)
    printed = numbers([question for _answer, question in drawn])
    return "; ".join(
        f"{number}. {written(question, answer.value, answer.variant)}"
        for number, (answer, question) in zip(printed, drawn, strict=True)
    )


def _student_headings() -> list[str]:
    return [_("Student number"), _("Name"), _("Username")]


def _student_cells(student: Membership) -> list[str]:
    return [student.number, student.name, student.user.username]


def rounded(value: Fraction | None) -> Decimal | None:
    return None if value is None else Decimal(show_score(value))
