"""Joins pages, which come in any order, into students' sheets. It keeps no pictures."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from exams.answer_sheets.codes import Code
from exams.answer_sheets.layout import Paper
from exams.answer_sheets.results import Cause, PageRead, Unread, place_in


@dataclass
class SheetRead:
    code: Code
    paper: Paper
    student: str = ""  # the id in its code, or the number on a spare sheet
    pages: dict[int, tuple[str, int]] = field(
        default_factory=dict
    )  # the file, and its page, that each came from
    answers: dict[int, str] = field(default_factory=dict)  # by the question's place; only those that are sure
    written: set[int] = field(default_factory=set)  # the places with something in a box

    @property
    def source(self) -> tuple[str, int]:
        return self.pages[min(self.pages)]

    @property
    def missing_pages(self) -> list[int]:
        count = len(self.paper.pages(self.code.size, self.code.digits))
        return [number for number in range(1, count + 1) if number not in self.pages]

    @property
    def doubtful(self) -> list[int]:
        """With the questions of a missing page, and those on which two readings differ."""
        pages = self.paper.pages(self.code.size, self.code.digits)
        return [grid.place for page in pages for grid in page.grids if grid.place not in self.answers]


class Batch:
    def __init__(self) -> None:
        self._sheets: dict[tuple[Code, str], SheetRead] = {}
        self._unread: list[Unread] = []

    def add(self, page: PageRead | Unread) -> None:
        if isinstance(page, Unread):
            self._unread.append(page)
            return
        # Photocopies of a one-page spare share a serial, and differ in their numbers.
        key = replace(page.code, page=0), page.student_number if page.page_count == 1 else ""
        sheet = self._sheets.setdefault(key, SheetRead(page.code, page.paper))
        student = page.student_number if page.code.is_spare else page.code.student
        sure = {mark.place: mark.text for mark in page.marks if not mark.doubt}
        if first := sheet.pages.get(page.code.page):
            self._read_again(sheet, page, first, sure)
            if page.number and student and student != sheet.student:
                sheet.student = ""  # two students used copies of one spare
            return
        sheet.student = sheet.student or student
        sheet.pages[page.code.page] = page.file, page.file_page
        sheet.answers |= sure
        sheet.written |= {box.place for box in page.boxes if not box.is_empty}

    def finish(self, expected: Collection[str] = ()) -> tuple[list[SheetRead], list[Unread]]:
        """One sheet for each student, and all that went wrong. `expected` are those who sat, if known."""
        sheets: dict[str, SheetRead] = {}
        unread = list(self._unread)
        for sheet in self._sheets.values():
            if not sheet.student:
                reason = _("The student number on the spare sheet {serial} is missing or unclear.")
                unread.append(
                    Unread(*sheet.source, Cause.NO_NUMBER, reason.format(serial=sheet.code.student))
                )
            elif (first := sheets.setdefault(sheet.student, sheet)) is not sheet:
                reason = _("{student} has two different sheets. The other is in {place}.").format(
                    student=sheet.student, place=place_in(*first.source)
                )
                unread.append(Unread(*sheet.source, Cause.TWICE, reason))
            else:
                unread += _missing(sheet)
        return list(sheets.values()), [*unread, *_unexpected(sheets, expected)]

    def _read_again(
        self, sheet: SheetRead, page: PageRead, first: tuple[str, int], sure: dict[int, str]
    ) -> None:
        for mark in page.marks:
            if sheet.answers.get(mark.place) != sure.get(mark.place):
                sheet.answers.pop(mark.place, None)
        sheet.written |= {box.place for box in page.boxes if not box.is_empty}
        reason = _("Page {page} of the sheet of {student} was read twice. It is also in {place}.").format(
            page=page.code.page, student=sheet.student or page.code.student, place=place_in(*first)
        )
        self._unread.append(Unread(page.file, page.file_page, Cause.TWICE, reason, page.code))


def _unexpected(sheets: dict[str, SheetRead], expected: Collection[str]) -> Iterator[Unread]:
    for student in expected:
        if student not in sheets:
            reason = _("No sheet of {student} was read.").format(student=student)
            yield Unread("", 0, Cause.MISSING_SHEET, reason)
    for student in sorted(sheets.keys() - set(expected)) if expected else ():
        reason = _("This sheet is of {student}, who isn't on the list.").format(student=student)
        yield Unread(*sheets[student].source, Cause.UNKNOWN_STUDENT, reason)


def _missing(sheet: SheetRead) -> Iterator[Unread]:
    for number in sheet.missing_pages:
        reason = _("Page {page} of the sheet of {student} is missing.").format(
            page=number, student=sheet.student
        )
        yield Unread(*sheet.source, Cause.MISSING_PAGE, reason, replace(sheet.code, page=number))
