"""A source as text, page by page."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _

from textio.errors import BadInput
from textio.limits import MEGABYTE

MAX_FILE_BYTES = 100 * MEGABYTE
MAX_PAGES = 2_000
MAX_CHARACTERS = 5_000_000
MAX_NAME = 255
PAGE_BREAK = "\n\n"
# PostgreSQL refuses NUL and lone surrogates, and the rest would only confuse a quotation.
UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff\ufffe\uffff\ud800-\udfff]")


@dataclass(frozen=True)
class Page:
    number: int
    text: str


@dataclass(frozen=True)
class Document:
    name: str
    pages: tuple[Page, ...]
    """Only the pages that have text."""
    warnings: tuple[str, ...] = ()
    """What could not be read, in words for the teacher."""
    paged: bool = False
    """Whether the numbers are those of real pages or slides. Otherwise all the text is on page 1."""
    pages_to_read: int = 0
    """How many pages the file has, if they were left for a worker to read. It then has no text yet."""

    @cached_property
    def text(self) -> str:
        return PAGE_BREAK.join(page.text for page in self.pages)

    def page_at(self, offset: int) -> int:
        """The number of the page that holds this offset of `text`."""
        for page in self.pages:
            offset -= len(page.text) + len(PAGE_BREAK)
            if offset < 0:
                return page.number
        return self.pages[-1].number


def collect_pages(texts: Iterable[str], name: str) -> tuple[Page, ...]:
    """Number and tidy the pages, leave out empty ones, and refuse a document that passes the limits."""
    pages = []
    characters = 0
    for number, text in enumerate(texts, start=1):
        characters += len(text)
        if number > MAX_PAGES or characters > MAX_CHARACTERS:
            raise too_long(name)
        if tidy := UNPRINTABLE.sub("", re.sub(r"\r\n?|[\v\f\x85\u2028\u2029]", "\n", text)).strip():
            pages.append(Page(number, tidy))
    return tuple(pages)


def too_long(name: str) -> BadInput:
    return BadInput(
        _("{name} is too long: the limit is {pages} pages and {characters} characters. Split it.").format(
            name=name, pages=f"{MAX_PAGES:,}", characters=f"{MAX_CHARACTERS:,}"
        )
    )


def only_pictures(name: str) -> BadInput:
    return BadInput(
        _("{name} is scanned or holds only pictures, with no text. Save it as a PDF, and use that.").format(
            name=name
        )
    )


def picture_page_warnings(numbers: list[int], name: str) -> tuple[str, ...]:
    message = _("{name}: these pages are scanned or hold only pictures, and weren't read: {pages}.")
    return (message.format(name=name, pages=page_ranges(numbers)),) if numbers else ()


def page_ranges(numbers: list[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return ", ".join("–".join(map(str, run)) for run in runs)
