"""Class lists as teachers paste or save them, with or without a header."""

import re
import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _

from schools.rosters.roster import CHINESE, Roster, RosterPerson, full_name, line_of, refuse, tidy_name
from textio.tables import Header, Row, find_header

HEADINGS = {
    "name": ["student name", "full name", "name", "pupil name", "student", "pupil", "names", "students",
             "姓名", "学生姓名", "名字", "学生"],
    "given": ["first name", "given name", "forename", "first", "名"],
    "family": ["last name", "family name", "surname", "last", "姓"],
    "number": ["student number", "student id", "student no", "pupil id", "sis id", "admission number", "id",
               "id number", "roll number", "roll no", "number", "no",
               "学号", "学生学号", "学籍号", "考号", "编号", "座号"],
    "username": ["username", "login", "用户名", "账号", "登录名"],
    "class": ["class", "class name", "form", "homeroom", "section", "班级", "班级名称", "班别"],
}  # fmt: skip
LIST_MARK = re.compile(r"^(\d{1,3}[.)、]|\(\d{1,3}\)|[-*•·])\s*(?=[^\W\d])")
TOTAL = re.compile(r"totals?\b|合计|总计|共\s*\d+\s*人", re.IGNORECASE)
NUMBER = re.compile(r"[A-Za-z]{0,3}[-_]?\d[\w.+/-]*", re.ASCII)
NUMBER_AFTER_NAME = re.compile(r"(.+) ([A-Za-z]{0,3}\d{4,})")  # the 2 of "Ann Lee 2" tells namesakes apart
SEX = re.compile(r"(?:fe)?male|boy|girl|[mf男女]", re.IGNORECASE)
SEX_AFTER_NAME = re.compile(rf"({CHINESE.pattern}{{2,}}) ([男女])")
CLASS_NAME = re.compile(r".+班|(?>.*?年级).*|(?:class|grade|year|room) \w+", re.IGNORECASE)
SPACED_NAMES = re.compile(rf"{CHINESE.pattern}{{2,4}}(\s+{CHINESE.pattern}{{2,4}}){{2,}}")


def read_list(rows: list[Row], file: str) -> Roster:
    header = find_header(rows, HEADINGS, ["name"]) or find_header(rows, HEADINGS, ["given", "family"])
    return _with_header(header, file) if header else _without_header(rows, file)


def pasted_rows(text: str) -> list[Row]:
    """One person a line, perhaps in columns; or names alone, run together with commas."""
    lines = {number: LIST_MARK.sub("", line.strip(" ")) for number, line in enumerate(text.splitlines(), 1)}
    rows = [Row(number, _cells(line)) for number, line in lines.items() if any(_cells(line))]
    if any(re.search(r"[\d\t@]", line) for line in lines.values()) or find_header(rows, HEADINGS):
        return rows
    return [Row(row.line, [name]) for row in rows for name in _names_in(lines[row.line]) if name]


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in re.split("\t" if "\t" in line else "[,;，；、]", line)]


def _names_in(line: str) -> list[str]:
    """“Smith, Jo” is one name; three parts, or any other separator, make a list."""
    if SPACED_NAMES.fullmatch(line.strip()):
        return line.split()
    cells = _cells(line)
    return [line.strip(" ,")] if len(cells) == 2 and "," in line else cells


def _with_header(header: Header, file: str) -> Roster:
    roster = Roster()
    for row in _without_totals(header.body, file, roster):
        name, given, family, number, username, class_name = (header.value(row, field) for field in HEADINGS)
        if given and family:
            name = full_name(given, family)
        elif family and name and family not in name:  # "Name" beside "Surname"
            name = full_name(name, family)
        person = RosterPerson(
            line_of(file, row.line), tidy_name(name or given or family), _narrow(number), username
        )
        if class_name:
            roster.classes[class_name] = class_name
            person.classes.append(class_name)
        roster.people.append(person)
    return roster


def _without_header(rows: list[Row], file: str) -> Roster:
    roster = Roster()
    rows = _without_totals(rows, file, roster)
    parts = [_numbers_and_words(row) for row in rows]
    numbered = [index for index, (numbers, _words) in enumerate(parts) if numbers]
    first = numbered[0] if numbered and len(numbered) > len(rows) - len(numbered) - 1 else 0
    listed = [words for _numbers, words in parts[first:]]
    if sum(len(words) > 1 and bool(SEX.fullmatch(words[-1])) for words in listed) > len(listed) / 2:
        for words in listed:  # a column of most rows, and so not somebody's initial
            if len(words) > 1 and SEX.fullmatch(words[-1]):
                words.pop()
    faults = []
    for index, (row, (numbers, words)) in enumerate(zip(rows, parts, strict=True)):
        place = line_of(file, row.line)
        if index < first:
            roster.notes.append(
                f"{place}: " + _("“%(text)s” is taken for a title.") % {"text": " ".join(words)[:80]}
            )
        elif (
            len(numbers) > 1 or len(words) > 2 or (len(words) == 2 and any(map(CLASS_NAME.fullmatch, words)))
        ):
            faults.append(
                f"{place}: " + _("the columns aren't clear. Add a header row with Name and Student number.")
            )
        else:
            roster.people.append(RosterPerson(place, tidy_name(" ".join(words)), "".join(numbers)))
    refuse(faults)
    return roster


def _without_totals(rows: Iterable[Row], file: str, roster: Roster) -> list[Row]:
    kept = []
    for row in rows:
        if any(TOTAL.match(cell) for cell in row.cells[:2]):
            note = _("“%(text)s” is taken for a total.") % {"text": " ".join(row.cells)[:80]}
            roster.notes.append(f"{line_of(file, row.line)}: {note}")
        else:
            kept.append(row)
    return kept


def _numbers_and_words(row: Row) -> tuple[list[str], list[str]]:
    cells = [LIST_MARK.sub("", cell) for cell in row.cells if cell and "@" not in cell]
    if len(cells) == 1:
        cells = _spaced_columns(" ".join(cells[0].split()))
    numbers = [_narrow(cell) for cell in cells if NUMBER.fullmatch(_narrow(cell))]
    return numbers, [cell for cell in cells if _narrow(cell) not in numbers]


def _spaced_columns(text: str) -> list[str]:
    first, _space, rest = text.partition(" ")
    numbers = []
    if rest and NUMBER.fullmatch(_narrow(first)):
        numbers, text = [first], rest
    elif numbered := NUMBER_AFTER_NAME.fullmatch(text):
        numbers, text = [numbered[2]], numbered[1]
    with_sex = SEX_AFTER_NAME.fullmatch(text)
    return [*numbers, *(with_sex.groups() if with_sex else [text])]


def _narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
