"""What each column of a class list holds: by its heading, or else by its cells. A teacher can overrule it."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from schools.rosters.cells import ADDRESS, HAN, SEX, YEAR, class_named, is_number, is_remark, narrow
from textio.tables import Header, Row, find_header
from textio.tables.headers import heading_key

OFFERED_COLUMNS = 30


class Column(models.TextChoices):
    UNUSED = "", _("Not used")
    NAME = "name", _("Name")
    GIVEN = "given", _("Given name")
    FAMILY = "family", _("Family name")
    NUMBER = "number", _("Student number")
    USERNAME = "username", _("Username")
    CLASS = "class", _("Class")
    YEAR = "year", _("Year group")


HEADINGS: dict[str, list[str]] = {
    Column.NAME: ["student name", "full name", "name", "pupil name", "student", "pupil", "names", "students",
                  "姓名", "学生姓名", "名字", "学生"],
    Column.GIVEN: ["first name", "given name", "forename", "first", "名"],
    Column.FAMILY: ["last name", "family name", "surname", "last", "姓"],
    Column.NUMBER: ["student number", "student id", "student no", "pupil id", "sis id", "sis user id",
                    "admission number", "id", "id number", "roll number", "roll no", "number", "no",
                    "学号", "学生学号", "学籍号", "考号", "编号", "座号"],
    Column.USERNAME: ["username", "login", "用户名", "账号", "登录名"],
    Column.CLASS: ["class", "class name", "form", "homeroom", "section", "tutor group",
                   "班级", "班级名称", "班别", "班", "行政班"],
    Column.YEAR: ["grade level", "year group", "grade", "year", "年级", "年级名称", "所在年级"],
}  # fmt: skip
NAMING = {Column.NAME, Column.GIVEN, Column.FAMILY}
NUMBER_FIRST = re.compile(
    rf"([A-Za-z]{{0,3}}[-_]?\d[\w.+/-]*)(?: |(?={HAN}))(.+)|(\d\d+)([A-Z][a-z].+)", re.ASCII
)
# The 2 of "Ann Lee 2" tells namesakes apart.
NUMBER_LAST = re.compile(rf"(.+) ([A-Za-z]{{0,3}}\d{{4,}})|({HAN}+) ?(\d{{3,}})")
SEX_LAST = re.compile(rf"(?<={HAN}{{2}}) [男女]$")
UNNAMED_SHEET = re.compile(r"(?:sheet|table|工作表)? ?\d*", re.IGNORECASE)


@dataclass
class Table:
    """One sheet of a list. A kind of column that comes again begins another list, beside the first."""

    place: str
    headings: list[str]
    columns: list[str]
    rows: list[Row]
    class_name: str = ""  # for rows that name none

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(**{**data, "rows": [Row(row["line"], row["cells"]) for row in data["rows"]]})

    @property
    def has_names(self) -> bool:
        return bool(NAMING.intersection(self.columns))


def headed(rows: list[Row]) -> Header | None:
    return find_header(rows, HEADINGS, [Column.NAME]) or find_header(
        rows, HEADINGS, [Column.GIVEN, Column.FAMILY]
    )


def tables_of(sheets: dict[str, list[Row]], file: str) -> list[Table]:
    """Beside sheets with a header, one without is taken for notes. Several sheets' titles name classes."""
    sheets = {title: [*map(_with_whole_numbers, rows)] for title, rows in sheets.items()}
    headers = {title: headed(rows) for title, rows in sheets.items()}
    tables = []
    for title, rows in sheets.items():
        place, header = f"{file}, {title}" if len(sheets) > 1 else file, headers[title]
        table = _with_header(header, rows, place) if header else _without_header(rows, place)
        if not header and any(headers.values()):
            table.columns = [Column.UNUSED] * len(table.columns)
        table.class_name = table.class_name or class_named(title)
        tables.append(table)
    if sum(table.has_names for table in tables) > 1:
        for title, table in zip(sheets, tables, strict=True):
            table.class_name = table.class_name or ("" if UNNAMED_SHEET.fullmatch(title) else title)
    return tables


def _with_whole_numbers(row: Row) -> Row:
    """Some exports write the student number 1001 as 1001.0."""
    return Row(row.line, [re.sub(r"^(\d++)\.0+$", r"\1", cell) for cell in row.cells])


def _with_header(header: Header, rows: list[Row], place: str) -> Table:
    columns: list[str] = []
    for headings in _side_by_side(header.row.cells):
        found = find_header([Row(0, headings)], HEADINGS)
        kinds = {position: kind for kind, position in found.columns.items()} if found else {}
        columns += [kinds.get(position, Column.UNUSED) for position in range(len(headings))]
    named = next((at for at, kind in enumerate(columns) if kind in NAMING), 0)
    again = heading_key(header.row.cell(named))  # each printed page may repeat the header
    body = [row for row in header.body if heading_key(row.cell(named)) != again]
    for at, kind in enumerate(columns):  # a gradebook's "Grade" is a mark
        if kind == Column.YEAR and not _mostly(YEAR.fullmatch, [row.cell(at) for row in body]):
            columns[at] = Column.UNUSED
    kept = [at for at, kind in enumerate(columns) if kind or at < OFFERED_COLUMNS]
    titles = [class_named(cell) for row in rows if row.line < header.row.line for cell in row.cells]
    return Table(
        place,
        [header.row.cells[at] for at in kept],
        [columns[at] for at in kept],
        [Row(row.line, [row.cell(at) for at in kept]) for row in body],
        next(filter(None, titles), ""),
    )


def _side_by_side(headings: list[str]) -> list[list[str]]:
    """The headings of each list: `No., Name, No., Name` are two."""
    lists: list[list[str]] = [[]]
    seen: set[str] = set()
    for heading in headings:
        if (key := heading_key(heading)) and key in seen and headed([Row(0, lists[-1])]):
            lists, seen = [*lists, []], set()
        lists[-1].append(heading)
        seen.add(key)
    return lists


def _without_header(rows: list[Row], place: str) -> Table:
    split = [Row(row.line, _number_and_name(row.cells)) for row in rows]
    if all(row.cells for row in split):
        return Table(place, ["", ""], [Column.NUMBER, Column.NAME], split)
    width = min(max(len(row.cells) for row in rows), OFFERED_COLUMNS)
    rows = [Row(row.line, [row.cell(at) for at in range(width)]) for row in rows]
    listed = [row for row in rows if sum(map(bool, row.cells)) > 1 and not is_remark(row.cells[0])]
    cells = [[row.cells[at] for row in listed] for at in range(width)]
    return Table(place, [""] * width, _columns_by_cells(cells), rows)


def _number_and_name(cells: list[str]) -> list[str]:
    """Of a row with no more than those. Nothing for any other."""
    cells = [text for cell in cells if (text := " ".join(ADDRESS.sub("", cell).split()))]
    if len(cells) == 1 and (class_named(cells[0]) or is_remark(cells[0])):
        return ["", cells[0]]
    numbers, words = [*filter(is_number, cells)], [cell for cell in cells if not is_number(cell)]
    if len(numbers) > 1 or len(words) > 1:
        return []
    name = SEX_LAST.sub("", "".join(words))
    if not numbers and (found := NUMBER_FIRST.fullmatch(narrow(name))):
        number, name = filter(None, found.groups())
        return ["" if number.endswith(".") else number, name]
    if not numbers and (found := NUMBER_LAST.fullmatch(name)):
        return [*filter(None, reversed(found.groups()))]
    return ["".join(numbers), name]


def _columns_by_cells(cells: list[list[str]]) -> list[str]:
    """All unused where the cells could be read in two ways."""
    columns = [_kind_of(column) for column in cells]
    names, counts = [at for at, kind in enumerate(columns) if kind == Column.NAME], Counter(columns)
    if counts[Column.NUMBER] in (0, len(names)) and all(_are_whole_names(cells[at]) for at in names):
        return columns if counts[Column.CLASS] <= 1 else [Column.UNUSED] * len(columns)
    if len(names) > 2 or counts[Column.NUMBER] > 1 or counts[Column.CLASS] > 1:
        return [Column.UNUSED] * len(columns)
    if len(names) == 2:
        is_chinese = re.search(HAN, "".join(cells[names[0]]))
        if is_chinese and _are_whole_names(cells[names[0]]):
            return [Column.UNUSED] * len(columns)
        first, second = reversed(names) if is_chinese else names
        columns[first], columns[second] = Column.GIVEN, Column.FAMILY
    return columns


def _kind_of(cells: list[str]) -> str:
    if not any(cells) or _mostly(SEX.fullmatch, cells) or _mostly(ADDRESS.fullmatch, cells):
        return Column.UNUSED
    if _mostly(class_named, cells):
        return Column.CLASS
    return Column.NUMBER if _mostly(is_number, cells) else Column.NAME


def _are_whole_names(cells: list[str]) -> bool:
    return _mostly(re.compile(rf"{HAN}{{2,}}|\S+ \S").match, cells)


def _mostly(test: Any, cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return sum(bool(test(cell)) for cell in filled) > len(filled) / 2
