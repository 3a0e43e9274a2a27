"""PDFs, scans and photos as handouts."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext as _

from sources import documents
from sources.documents import Document, collect_pages, page_ranges, too_long
from sources.readers.scripts import lowered, raised
from textio.errors import BadInput
from textio.pages.content import Ink
from textio.pages.files import Progress, count_pages

if TYPE_CHECKING:
    from textio.pages.layout import PageLine
    from textio.pages.rows import Span

# As much as is read while a teacher waits for the next page
QUICK_PAGES, QUICK_SCANS = 20, 1
MAX_LINKED_SCANS = 20


class PageReading(NamedTuple):
    number: int
    text: str
    fault: str  # why some or all of the page wasn't read
    is_doubtful: bool


def read_pdf(
    data: bytes, name: str, *, from_web: bool = False, defer: bool = False, progress: Progress | None = None
) -> Document:
    from textio.pages.lines import scans_in

    count = count_pages(data, name, max_pages=10**9)
    if count > documents.MAX_PAGES:
        raise too_long(name)
    numbers = range(1, count + 1)
    scans = filter(None, scans_in(data, name, numbers))
    if defer and (count > QUICK_PAGES or any(islice(scans, QUICK_SCANS, None))):
        return Document(name, (), paged=True, pages_to_read=count)
    if from_web and count > MAX_LINKED_SCANS and any(islice(scans, MAX_LINKED_SCANS, None)):
        message = _("{name} has more than {limit} scanned pages. Download it, and upload the file.")
        raise BadInput(message.format(name=name, limit=MAX_LINKED_SCANS))
    return document_of(page_readings(data, name, numbers, progress), name)


def page_readings(data: bytes, name: str, numbers: range, progress: Progress | None) -> Iterator[PageReading]:
    from textio.pages.flow import joined
    from textio.pages.layout import Part
    from textio.pages.lines import read_pages

    for page in read_pages(data, name, numbers, with_pictures=False, progress=progress):
        lines = list(joined([line for line in page.lines if line.part != Part.ASIDE]))
        is_doubtful = any(line.unsure or any(s.ink == Ink.FORMULA for s in line.all_spans) for line in lines)
        yield PageReading(page.number, "\n".join(filter(None, map(_line, lines))), page.fault, is_doubtful)


def document_of(readings: Iterable[PageReading], name: str) -> Document:
    """BadInput if no page could be read."""
    faults: dict[int, str] = {}
    doubtful: list[int] = []

    def texts() -> Iterator[str]:
        for reading in readings:
            faults.update({reading.number: reading.fault} if reading.fault else {})
            doubtful.extend([reading.number] * reading.is_doubtful)
            yield reading.text

    pages = collect_pages(texts(), name)
    if not any(character.isalnum() for page in pages for character in page.text):
        raise BadInput(next(iter(faults.values()), _("{name} is empty: it has no text.").format(name=name)))
    unread = _("{name}: these pages are blurred, cut off or only pictures, and weren't wholly read: {pages}.")
    unclear = _("{name}: formulas or unclear words on these pages may be missing or misread: {pages}.")
    notes = ((unread, list(faults)), (unclear, doubtful))
    warnings = tuple(note.format(name=name, pages=page_ranges(numbers)) for note, numbers in notes if numbers)
    return Document(name, pages, warnings, paged=True)


def _line(line: "PageLine") -> str:
    rows = (" | ".join(_text(cell) for cell in row) for row in line.cells if any(row))
    return "\n".join(rows) or _text(line.spans)


def _text(spans: "tuple[Span, ...]") -> str:
    return "".join(map(_shown, spans)).replace("\t", " ").strip()


def _shown(span: "Span") -> str:
    if span.shift:
        return (raised if span.shift > 0 else lowered)(span.text)
    stand_ins = {Ink.MATHS: span.text and f"${span.text}$", Ink.GAP: "______", Ink.FORMULA: "[equation]"}
    return stand_ins.get(span.ink, span.text)
