"""PDF, through PDFium."""

import ctypes
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from sources.documents import (
    MAX_PAGES,
    Document,
    collect_pages,
    only_pictures,
    picture_page_warnings,
    too_long,
)
from sources.readers.scripts import lowered, raised
from sources.sentences import mend_line_wraps, weight
from textio.archives import damaged, encrypted
from textio.pages.files import PDFIUM_LOCK

# PDFium keeps all that it has parsed until the file is closed.
PAGES_PER_OPENING = 25
# A scan may still carry a stamp or a page number as text.
LONGEST_STAMP = 60
UNMAPPED = re.compile(r"[\x00\x01\x03-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
# Ligatures, and the radicals that some fonts give in place of the same-looking Chinese character.
LOOKALIKES = re.compile(r"[\ufb00-\ufb06\u2f00-\u2fd5]")
BROKEN_WORD = re.compile(r"\b(\w{1,40})[\x02\ufffe](?:\r\n)?(\w+)")
PAGE_NUMBER = re.compile(r"\A[-– ]*\d{1,4}[-– ]*\n|\n[-– ]*\d{1,4}[-– ]*\Z")
MAYBE_SHIFTED = re.compile(r"(?<=[\w)\]])(\r\n| )?([+\-−]?\d|[+\-−])")


def read_pdf(data: bytes, name: str) -> Document:
    import pypdfium2

    picture_pages: list[int] = []
    try:
        pages = collect_pages(_page_texts(data, name, picture_pages), name)
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        raise (encrypted(name) if locked else damaged(name)) from error
    if picture_pages and all(page.number in picture_pages for page in pages):
        raise only_pictures(name)
    return Document(name, pages, picture_page_warnings(picture_pages, name), paged=True)


def _page_texts(data: bytes, name: str, picture_pages: list[int]) -> Iterator[str]:
    import pypdfium2

    with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(data)) as pdf:
        count = len(pdf)
    if count > MAX_PAGES:
        raise too_long(name)
    for first in range(0, count, PAGES_PER_OPENING):
        with PDFIUM_LOCK, closing(pypdfium2.PdfDocument(data)) as pdf:
            batch = [_read_page(pdf[index]) for index in range(first, min(first + PAGES_PER_OPENING, count))]
        for number, (text, is_picture) in enumerate(batch, start=first + 1):
            if is_picture:
                picture_pages.append(number)
            yield text


def _read_page(page: Any) -> tuple[str, bool]:
    """The page's text, and whether its content is a picture that we can't read."""
    with closing(page), closing(page.get_textpage()) as characters:
        text = _with_scripts(characters)
        if len(UNMAPPED.findall(text)) * 3 > len(text):
            return "", True  # The fonts don't say which letters they draw.
        text = _tidy(text)
        if not text:
            return "", next(page.get_objects(), None) is not None
        return text, weight(text) <= LONGEST_STAMP and _is_mostly_picture(page)


def _is_mostly_picture(page: Any) -> bool:
    from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

    boxes = (picture.get_bounds() for picture in page.get_objects(filter=[FPDF_PAGEOBJ_IMAGE]))
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return covered > page.get_width() * page.get_height() / 2


def _with_scripts(characters: Any) -> str:
    """The text, with small digits and signs above or below the line written as ² and ₂."""
    text = characters.get_text_range()
    if len(text) != characters.count_chars():  # Positions in the text would not match those on the page.
        return text
    pieces, done = [], 0
    for match in MAYBE_SHIFTED.finditer(text):
        base, start = match.start() - 1, match.start(2)
        if start < done or not (direction := _shift(characters, base, start)):
            continue
        end = start + 1
        while end < len(text) and text[end] in "0123456789+-−" and _level(characters, start, end):
            end += 1
        pieces += [text[done : match.start()], (raised if direction > 0 else lowered)(text[start:end])]
        # PDFium takes the step back to the line for a line break.
        stepped_back = text[end : end + 2] == "\r\n" and _level(characters, base, end + 2)
        done = end + 2 * stepped_back
        if stepped_back and _gap(characters, end - 1, done) > 0.15:
            pieces.append(" ")
    return "".join(pieces) + text[done:]


def _shift(characters: Any, base: int, index: int) -> int:
    """1 if the character is a superscript to the base, -1 if it is a subscript, otherwise 0."""
    rise = _baseline(characters, index) - _baseline(characters, base)
    if abs(rise) < 0.3:
        return 0
    height = _height(characters, base)
    if _height(characters, index) > 0.9 * height or abs(rise) > 0.7 * height:
        return 0
    return (1 if rise > 0 else -1) if abs(_gap(characters, base, index)) < 0.5 else 0


def _level(characters: Any, first: int, second: int) -> bool:
    return abs(_baseline(characters, first) - _baseline(characters, second)) < 0.3


def _baseline(characters: Any, index: int) -> float:
    from pypdfium2.raw import FPDFText_GetCharOrigin

    x, y = ctypes.c_double(), ctypes.c_double()
    FPDFText_GetCharOrigin(characters.raw, index, x, y)
    return y.value


def _height(characters: Any, index: int) -> float:
    _left, bottom, _right, top = characters.get_charbox(index, loose=True)
    return top - bottom or 1


def _gap(characters: Any, first: int, second: int) -> float:
    """The space between two characters, in heights of the second."""
    space = characters.get_charbox(second, loose=True)[0] - characters.get_charbox(first, loose=True)[2]
    return space / _height(characters, second)


def _tidy(text: str) -> str:
    def rejoined(match: re.Match[str]) -> str:
        hyphenated = f"{match[1]}-{match[2]}"
        return hyphenated if hyphenated in text or not match[2].islower() else match[1] + match[2]

    text = LOOKALIKES.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    text = BROKEN_WORD.sub(rejoined, text).replace("\r\n", "\n").strip()
    return mend_line_wraps(PAGE_NUMBER.sub("", text))
