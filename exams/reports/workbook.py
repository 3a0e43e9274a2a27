"""The report as the sheets of a workbook. Percentages are numbers from 0 to 100."""

from fractions import Fraction

from django.utils.translation import gettext as _

from exams.reports.comparison import Comparison
from exams.results.exports import Table, assignment_table, rounded
from exams.results.gradebook import Gradebook
from textio.tables import Cell


def report_sheets(comparison: Comparison, book: Gradebook) -> dict[str, Table]:
    sheets: dict[str, Table] = {}
    for title, rows in comparison.figures.items():
        sheets[title] = [[title, *comparison.groups]]
        sheets[title] += [[row.label, *map(_number, row.values)] for row in rows]
    measures = _("Mean score"), _("Percent"), _("Students marked"), _("Incomplete, and left out")
    for breakdown in comparison.breakdowns:
        table: Table = [
            [breakdown.title, *(f"{one}: {name}" for one in comparison.groups for name in measures)]
        ]
        for label, rates in breakdown.rows:
            values = [value for one in rates for value in (one.mean, one.percent, one.students, one.left_out)]
            table.append([label, *map(_number, values)])
        sheets[breakdown.title] = table
    return sheets | {_("Gradebook"): assignment_table(book)}


def _number(value: Fraction | int | None) -> Cell:
    return value if isinstance(value, int) else rounded(value)
