"""Marks as the CSV files that Canvas and Moodle import. Their headings are English in every language."""

import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from exams.models import Assignment
from exams.results.exports import Table, rounded
from exams.results.gradebook import Result
from lms.models import Account, Product
from schools.models import Membership
from schools.rosters.matcher import SEAT_DIGITS
from textio.tables import Cell, write_csv

Results = Mapping[Membership, Sequence[Result]]
# Canvas takes "(12)" at the end of a heading for its own assignment 12, and skips its totals' headings.
_CANVAS_ID = re.compile(r"\((\d+)\)$")
_CANVAS_TOTAL = re.compile(r"\b(Current|Final|Override) (?=Score|Points|Grade)")


def marks_file(product: str, assignments: Sequence[Assignment], results: Results) -> bytes:
    """An incomplete score is left out, and one from a pool is scaled to the column's points."""
    tied = Account.objects.filter(platform__product=product, member__in=[one.pk for one in results])
    accounts = {one.member_id: one for one in tied}
    people = [(student, accounts.get(student.pk) or Account(), row) for student, row in results.items()]
    table: Table
    if product == Product.CANVAS:
        titles = [_CANVAS_TOTAL.sub(r"\1-", _CANVAS_ID.sub(r"[\1]", one.title)) for one in assignments]
        points = [rounded(one.most) for one in next(iter(results.values()), [])]
        table = [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *_distinct(titles)],
            ["Points Possible", None, None, None, None, *points],
        ]
        table += [
            [account.name or student.name, None, *_ids(student, account), None, *map(_mark, row)]
            for student, account, row in people
        ]
    else:
        table = [["ID number", "Username", "Full name", *_distinct([one.title for one in assignments])]]
        table += [
            [*_ids(student, account), student.name, *map(_moodle_mark, row)]
            for student, account, row in people
        ]
    return write_csv(table, for_excel=False)


def _ids(student: Membership, account: Account) -> list[str]:
    """Never a seat number, which could be a classmate's id in the LMS."""
    number = student.number if len(student.number) > SEAT_DIGITS else ""
    return [account.sis_id or number or student.roster_id, account.username or student.user.username]


def _mark(result: Result) -> Decimal | None:
    return None if result.percent is None else rounded(result.percent * result.most / 100)


def _moodle_mark(result: Result) -> Cell:
    return "-" if (mark := _mark(result)) is None else mark


def _distinct(titles: Sequence[str]) -> list[str]:
    """Canvas finds a column by its heading, and would read the first of two alike twice."""
    found: dict[str, None] = {}
    for title in titles:
        heading, number = title, 1
        while heading in found:
            heading = f"{title} #{(number := number + 1)}"
        found[heading] = None
    return list(found)
