"""From a file's reading to a stored exam, and from a stored exam to a download."""

from dataclasses import replace
from pathlib import PurePath

from django.http import FileResponse

from exams.authoring.editing import create_exam, exam_content
from exams.formats import Reading, Written, write_exam
from exams.formats.limits import MAX_NAME
from exams.formats.pictures import with_pictures
from exams.models import Exam, Origin
from exams.questions import Question
from schools.models import Membership
from textio.downloads import file_download


def import_exam(reading: Reading, name: str, *, by: Membership) -> Exam:
    title = reading.exam.title or PurePath(name).stem[:MAX_NAME]
    return create_exam(replace(reading.exam, title=title), by=by, origin=Origin.IMPORTED)


def export_exam(exam: Exam, format: str) -> Written:
    return write_exam(exam_content(exam, with_images=True), format)


def as_download(written: Written, title: str) -> FileResponse:
    return file_download(
        written.data, title, written.extension, untitled="exam", media_type=written.media_type
    )


def for_preview(question: Question) -> Question:
    """Its pictures aren't stored yet and have no address, so they go into the text."""
    options = tuple(
        replace(one, text=with_pictures(one.text, one.images), images=()) for one in question.options
    )
    return replace(question, stem=with_pictures(question.stem, question.images), images=(), options=options)
