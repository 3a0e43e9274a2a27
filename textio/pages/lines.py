"""The lines of a PDF, scan or photo in reading order. Only a few pages are held at a time."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext as _

from textio.errors import BadInput
from textio.pages.files import Progress, draw, is_pdf, map_pdf_pages, page_images
from textio.pages.flow import margin_texts, with_margins_aside, with_spacing
from textio.pages.layout import Layout, PageLine
from textio.pages.text_layer import read_text_layer

if TYPE_CHECKING:
    from PIL.Image import Image

SCAN_DPI = 200
NEIGHBOURS = 2  # pages either way in which a header is looked for, since left and right pages differ


@dataclass(frozen=True)
class PageText:
    number: int
    lines: list[PageLine]  # as printed: `flow.joined` mends their wraps
    recognised: bool = False
    fault: str = ""  # a sentence that names the file, and says why some or all of the page wasn't read


def read_pages(
    data: bytes, name: str, numbers: range, *, with_pictures: bool = True, progress: Progress | None = None
) -> Iterator[PageText]:
    """The pages of these numbers, which `count_pages` has allowed."""
    margins: dict[int, list[tuple[float, str]]] = {}
    waiting: deque[PageText] = deque()
    pages = _pages(data, name, numbers, with_pictures, progress or (lambda done, total: None))
    for page in chain(pages, [None] * NEIGHBOURS):
        if page:
            waiting.append(page)
            margins[page.number] = margin_texts(page.lines)
        if waiting and (page is None or len(waiting) > NEIGHBOURS):
            ready = waiting.popleft()
            margins.pop(ready.number - NEIGHBOURS - 1, None)
            others = [text for number, texts in margins.items() if number != ready.number for text in texts]
            yield replace(ready, lines=with_spacing(with_margins_aside(ready.lines, others)))


def scans_in(data: bytes, name: str, numbers: range) -> Iterator[bool]:
    """For each page, whether it must be recognised, which takes seconds."""
    if not is_pdf(data):
        return (True for _number in numbers)
    return map_pdf_pages(data, name, numbers, lambda page: read_text_layer(page) is None)


def _pages(
    data: bytes, name: str, numbers: range, with_pictures: bool, progress: Progress
) -> Iterator[PageText]:
    upcoming = iter(numbers)

    def lines_or_image(page: Any) -> "list[PageLine] | Image":
        number, content = next(upcoming), read_text_layer(page)
        if content is None:
            return draw(page, SCAN_DPI)
        return list(Layout(content, number, with_pictures=with_pictures).lines())

    pdf = is_pdf(data)
    found = (
        map_pdf_pages(data, name, numbers, lines_or_image)
        if pdf
        else page_images(data, name, first=numbers.start)
    )
    progress(0, len(numbers))
    for done, (number, page) in enumerate(zip(numbers, found, strict=False), 1):
        if isinstance(page, list):
            yield PageText(number, page)
        else:
            yield _recognised(page, number, name, numbers == range(1, 2), with_pictures)
        progress(done, len(numbers))


def _recognised(image: "Image", number: int, name: str, is_only_page: bool, with_pictures: bool) -> PageText:
    from textio.pages.recognition import recognise

    place = name if is_only_page else _("{name}, page {number}").format(name=name, number=number)
    try:
        content = recognise(image, place)
    except BadInput as error:
        return PageText(number, [], True, str(error))
    lines = list(Layout(content, number, with_pictures=with_pictures).lines())
    return PageText(number, lines, True, " ".join(content.faults))
