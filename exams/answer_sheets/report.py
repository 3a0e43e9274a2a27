"""What `examgen scan` prints: the sheets of an exam file, read from files on the disk."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from exams.answer_sheets.batch import Batch, SheetRead
from exams.answer_sheets.files import paper_of_exam
from exams.answer_sheets.layout import Paper
from exams.answer_sheets.reader import PaperOf, read_file
from exams.answer_sheets.results import Cause, PageRead, Unread
from exams.questions import ExamContent
from exams.typeset.versions import VERSIONS

MAX_FILE_BYTES = 2_000 * 2**20


def scan_files(exam: ExamContent, paths: Iterable[str], expected: Collection[str] = ()) -> dict[str, Any]:
    @cache
    def paper(version: str) -> Paper | None:
        return paper_of_exam(exam, version) if version in VERSIONS else None

    batch = Batch()
    for path in paths:
        for page in _pages(path, exam.title, lambda code: paper(code.version)):
            batch.add(page)
    sheets, unread = batch.finish(expected)
    return {
        "sheets": [_sheet(sheet) for sheet in sheets],
        "unread": [
            {"file": one.file, "page": one.file_page or None, "cause": one.reason, "kind": one.cause.value}
            | {"message": str(one)}
            for one in unread
        ],
    }


def _pages(name: str, exam: str, paper_of: PaperOf) -> Iterator[PageRead | Unread]:
    path = Path(name)
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            reason = _("%(name)s is larger than %(size)d MB.") % {"name": name, "size": MAX_FILE_BYTES >> 20}
            yield Unread(name, 0, Cause.FILE, reason)
        elif not path.is_file():
            reason = _("{name}: name a file, and not a folder, a pipe or a device.").format(name=name)
            yield Unread(name, 0, Cause.FILE, reason)
        else:
            yield from read_file(path, name, exam, paper_of)
    except OSError as error:
        yield Unread(name, 0, Cause.FILE, f"{name}: {error.strerror}.")


def _sheet(sheet: SheetRead) -> dict[str, Any]:
    questions, (file, page) = sheet.paper.questions, sheet.source
    return {
        "file": file,
        "page": page or None,
        "id": sheet.student,
        "version": sheet.paper.version,
        "answers": {questions[place].id: text for place, text in sorted(sheet.answers.items())},
        "doubtful": [questions[place].id for place in sheet.doubtful],
        "written": [questions[place].id for place in sorted(sheet.written)],
    }
