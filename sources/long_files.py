"""Reading a long PDF or a scan in a worker, a batch of pages at a time. Each batch is a checkpoint."""

from functools import partial

from django.utils.translation import gettext as _

from sources.models import Source
from sources.readers.pdf import PageReading, document_of, page_readings
from sources.storage import digest_of, text_fields
from telemetry.workflows import Run
from textio.errors import BadInput

BATCH = 20


def finish_reading(run: Run, source: Source) -> None:
    """Does nothing to a source that has its text. BadInput if the file turns out to be of no use."""
    if source.pages_read is None:
        return
    with source.file.open("rb") as file:
        data = file.read()
    count = source.page_count or 0
    while source.pages_read is not None and (first := len(source.pages) + 1) <= count:
        # A last few pages go with this batch, since a header is known by its neighbours.
        numbers = range(first, count + 1 if count - first < BATCH + 2 else first + BATCH)
        run.step(
            f"read from page {first}", partial(_read, run, source, data, numbers), partial(_save, source)
        )
        source.refresh_from_db()
    if source.pages_read is not None:
        run.step("join pages", lambda: None, partial(_finish, source))
        source.refresh_from_db()


def _read(run: Run, source: Source, data: bytes, numbers: range) -> list[PageReading]:
    def progress(done: int, total: int) -> None:
        with run.held():  # which stops the work once it has been cancelled
            Source.objects.filter(pk=source.pk).exclude(pages_read=None).update(
                pages_read=numbers[0] - 1 + done
            )

    return list(page_readings(data, source.name, numbers, progress))


def _save(source: Source, readings: list[PageReading]) -> int:
    """Two requests may share a handout, so pages that are there already are left alone."""
    row = Source.objects.select_for_update().get(pk=source.pk)
    if row.pages_read is not None:
        row.pages += [list(each) for each in readings if each.number > len(row.pages)]
        row.save(update_fields=["pages"])
    return len(readings)


def _finish(source: Source, nothing: None) -> None:
    document = document_of((PageReading(*page) for page in source.pages), source.name)
    twins = Source.objects.filter(in_library=True, digest=digest_of(document)).exclude(pk=source.pk)
    if source.in_library and (twin := twins.first()):
        raise BadInput(
            _("{name} is already in the library, as {twin}.").format(name=source.name, twin=twin.name)
        )
    Source.objects.filter(pk=source.pk).update(**text_fields(document, None))
