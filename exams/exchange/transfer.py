"""From a file's reading to a stored exam, and from a stored exam to a download."""

from dataclasses import replace
from pathlib import PurePath
from uuid import uuid4

from django.http import FileResponse

from exams.authoring.edits import exam_content
from exams.exchange.batches import store_in_batches
from exams.exchange.entries import doubts_of
from exams.formats import Reading, Written, write_exam
from exams.limits import MAX_NAME
from exams.models import Exam
from exams.questions import ExamContent
from schools.models import Membership
from textio.downloads import file_download


def import_exam(reading: Reading, name: str, *, by: Membership) -> Exam:
    return store_in_batches(titled(reading.exam, name), doubts_in(reading), uuid4(), by)


def doubts_in(reading: Reading) -> list[tuple[str, ...]]:
    """Each question's."""
    return [doubts_of(*each) for each in zip(reading.exam.questions, reading.origins, strict=True)]


def titled(exam: ExamContent, name: str) -> ExamContent:
    return replace(exam, title=exam.title or PurePath(name).stem[:MAX_NAME])


def export_exam(exam: Exam, format: str, size: str = "") -> Written:
    return write_exam(exam_content(exam, with_images=True), format, size)


def as_download(written: Written, title: str) -> FileResponse:
    return file_download(
        written.data, title, written.extension, untitled="exam", media_type=written.media_type
    )
