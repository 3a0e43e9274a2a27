"""Gradebooks as tables. Marks are numbers, what people typed is text, and an absence is an empty cell."""

from decimal import Decimal
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.marking import show_score
from exams.models import Assignment
from exams.question_types.results import written
from exams.results.gradebook import Gradebook, Result
from schools.models import Membership
from textio.tables import Cell

Table = list[list[Cell]]


def assignment_table(book: Gradebook) -> Table:
    numbers = range(1, len(book.items) + 1)
    header: list[Cell] = [*_student_headings(), _("Status"), _("Score"), _("Out of"), _("Percent")]
    header += [_("Q{number} mark").format(number=number) for number in numbers]
    header += [_("Q{number} answer").format(number=number) for number in numbers]
    table: Table = [header] + [
        [
            *_student_cells(result.student),
            result.standing,
            *map(_rounded, (result.score, book.total, result.percent)),
            *(_rounded(answer.mark) for answer in result.answers),
            *(
                written(one, answer.value)
                for one, answer in zip(book.questions, result.answers, strict=False)
            ),
        ]
        for result in book.results
    ]
    _add_column(table, _("Version"), [one.counted.paper if one.counted else "" for one in book.results])
    _add_column(table, _("As written on the paper"), [_as_written(book, one) for one in book.results])
    _add_column(table, _("Had seen the keys"), [_("Yes") if one.after_keys else "" for one in book.results])
    late = [_("Yes") if one.has_late_answers else "" for one in book.results]
    _add_column(table, _("Late answers not yet taken"), late)
    return table


def class_table(assignments: list[Assignment], results: dict[Membership, list[Result]]) -> Table:
    first = next(iter(results.values()), [])
    titles = [f"{one} (/{show_score(result.total)})" for one, result in zip(assignments, first, strict=False)]
    header: list[Cell] = [*_student_headings(), *titles]
    table: Table = [header] + [
        [*_student_cells(student), *(_rounded(result.score) for result in row)]
        for student, row in results.items()
    ]
    seen = ["; ".join(str(one.assignment) for one in row if one.after_keys) for row in results.values()]
    _add_column(table, _("Had seen the keys"), seen)
    late = ["; ".join(str(one.assignment) for one in row if one.has_late_answers) for row in results.values()]
    _add_column(table, _("Late answers not yet taken"), late)
    return table


def _add_column(table: Table, heading: str, cells: list[str]) -> None:
    """Unless it would be empty."""
    if any(cells):
        for row, cell in zip(table, [heading, *cells], strict=True):
            row.append(cell)


def _as_written(book: Gradebook, result: Result) -> str:
    """A paper's answers in its own numbers and letters."""
    if not (result.counted and result.counted.paper):
        return ""
    pairs = sorted(zip(result.answers, book.questions, strict=True), key=lambda pair: pair[0].position)
    return "; ".join(
        f"{answer.position + 1}. {written(question, answer.value, answer.variant)}"
        for answer, question in pairs
    )


def _student_headings() -> list[str]:
    return [_("Student number"), _("Name"), _("Username")]


def _student_cells(student: Membership) -> list[str]:
    return [student.number, student.name, student.user.username]


def _rounded(value: Fraction | None) -> Decimal | None:
    return None if value is None else Decimal(show_score(value))
