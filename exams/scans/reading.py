"""Reads the files of an upload, and stores each page before it reads the next."""

import hashlib
from collections.abc import Iterator
from functools import partial

from django.utils.translation import gettext as _

from exams.answer_sheets.codes import fingerprint
from exams.answer_sheets.reader import read_file
from exams.answer_sheets.results import PageRead, Unread, place_in
from exams.assignments.access import locked
from exams.models import Assignment
from exams.models.scan import ScannedPage, UnreadPage
from exams.scans.entering import enter_if_free
from exams.scans.papers import PrintedSheets
from exams.scans.regions import stored_regions
from exams.scans.uploads import MAX_FILE_BYTES, Upload, held_file
from schools.models import Membership
from telemetry.workflows import Run
from textio.limits import MEGABYTE

Row = ScannedPage | UnreadPage


class PileReader:
    def __init__(self, run: Run, assignment: Assignment, teacher: Membership) -> None:
        self._run, self._assignment, self._teacher = run, assignment, teacher
        self._sheets = PrintedSheets(assignment, teacher)

    def read(self, number: int, upload: Upload) -> None:
        self._run.step(f"file {number}", partial(self._read_pages, number, upload), self._store)

    def _read_pages(self, number: int, upload: Upload) -> list[Row]:
        """Returns what is said of the file as a whole."""
        rows: list[Row] = []

        def page_is_read(page: int, pages: int) -> None:
            def store(found: list[Row]) -> dict[str, int]:
                self._store(found)
                return {"file": number, "page": page, "pages": pages}

            self._run.step(f"file {number}, page {page}", lambda: rows, store)
            rows.clear()

        with held_file(self._teacher.school, upload.token) as path:
            if path is None:
                message = _(
                    "{name} didn't arrive, or is larger than {limit} MB. Upload it again, or split it."
                )
                return [self._unread(message.format(name=upload.name, limit=MAX_FILE_BYTES // MEGABYTE))]
            for result in read_file(path, upload.name, self._sheets.exam, self._sheets.paper, page_is_read):
                rows.append(self._row(result))
        return rows

    def _row(self, result: PageRead | Unread) -> Row:
        place, code = place_in(result.file, result.file_page), result.code
        is_named = code and code.exam == fingerprint(self._sheets.exam) and not code.is_spare
        student = self._sheets.student(code) if code and is_named else None
        if is_named and student is None:
            reason = _("Its student isn't in a class of yours that has this assignment.")
            return self._unread(_("{place}: {reason}").format(place=place, reason=reason))
        if isinstance(result, Unread):
            return self._unread(str(result), student)
        data = result.jpeg()
        return ScannedPage(
            assignment=self._assignment,
            student=student or self._sheets.numbered(result.student_number),
            uploaded_by=self._teacher,
            place=place,
            version=result.code.version,
            number=result.code.page,
            page_count=result.page_count,
            spare=result.code.student[:32] if result.code.is_spare else "",
            student_number=result.student_number,
            regions=stored_regions(result, self._sheets.labels(result.code)),
            digest=hashlib.sha256(data).hexdigest(),
            data=data,
        )

    def _unread(self, message: str, student: Membership | None = None) -> UnreadPage:
        return UnreadPage(
            assignment=self._assignment, uploaded_by=self._teacher, student=student, message=message
        )

    def _store(self, rows: list[Row]) -> None:
        with locked(self._assignment.pk) as current:
            for row in self._new(current, rows):
                row.save(force_insert=True)
                if isinstance(row, ScannedPage):
                    enter_if_free(current, row)

    def _new(self, assignment: Assignment, rows: list[Row]) -> Iterator[Row]:
        for row in rows:
            if row.student_id and not Membership.objects.filter(pk=row.student_id).exists():
                continue  # erased meanwhile
            pages = assignment.scanned_pages.defer("data")
            if isinstance(row, ScannedPage) and (same := pages.filter(digest=row.digest).first()):
                reason = _("This very picture was read before, so nothing was changed.")
                yield self._unread(
                    _("{place}: {reason}").format(place=row.place, reason=reason), same.student
                )
            else:
                yield row
