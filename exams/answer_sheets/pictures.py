"""The pages of a PDF, scan or photo, as grey pictures."""

from collections.abc import Iterator
from math import prod
from typing import Any

import cv2
import numpy as np

from textio.errors import BadInput
from textio.pages import files

LONGEST_SIDE = 4_200  # so that a 12-megapixel photo isn't resampled
SMALLEST_SEARCHED = 1_100  # pixels on the longer side, for a code
PDF_DPI, A4_POINTS = 200, 842  # a smaller page is drawn as large as A4
# Compressions that hold only black and white, in a PDF and in a TIFF.
BILEVEL = {"CCITTFaxDecode", "JBIG2Decode", "tiff_ccitt", "group3", "group4"}


class Picture:
    """A grey scan or photo, with copies at a half, a quarter and so on."""

    def __init__(self, pixels: np.ndarray, has_greys: bool = True) -> None:
        self._halves = [pixels]
        self.height, self.width = pixels.shape
        sample = pixels[::7, ::7]
        self.has_greys = has_greys and bool(((sample > 0) & (sample < 255)).any())

    def reduced(self, most: float) -> tuple[np.ndarray, int]:
        """The smallest copy that is reduced at most so many times, and how many that is."""
        level = int(np.log2(np.clip(most, 1, min(self.width, self.height))))
        while len(self._halves) <= level:
            last = self._halves[-1]
            even = last[: last.shape[0] // 2 * 2, : last.shape[1] // 2 * 2]
            self._halves.append(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
        return self._halves[level], 2**level

    @property
    def small(self) -> tuple[np.ndarray, int]:
        return self.reduced(max(self.width, self.height) / SMALLEST_SEARCHED)


def pictures(data: files.PageFile, name: str, count: int) -> Iterator[Picture | BadInput]:
    """A damaged page doesn't cost those after it."""
    done = 0
    while done < count:
        try:
            for picture in _from_page(data, name, range(done + 1, count + 1)):
                done += 1
                yield picture
        except BadInput as error:
            done += 1
            yield error


def _from_page(data: files.PageFile, name: str, numbers: range) -> Iterator[Picture]:
    if files.is_pdf(data):
        yield from files.map_pdf_pages(data, name, numbers, lambda page: _pdf_page(page, name))
        return
    for one in files.page_images(data, name, mode="L", longest_side=LONGEST_SIDE, first=numbers[0]):
        yield Picture(np.asarray(one), has_greys=one.info.get("compression") not in BILEVEL)


def _pdf_page(page: Any, name: str) -> Picture:
    from pypdfium2 import raw

    scans = list(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    if any(prod(one.get_px_size()) > files.MAX_PAGE_PIXELS for one in scans):
        raise files.too_many_pixels(name)
    is_alone = raw.FPDFPage_CountObjects(page) == len(scans) == 1 and not raw.FPDFPage_GetAnnotCount(page)
    if is_alone and _is_plain_jpeg(scans[0]):  # decoding it takes half the time of drawing the page
        jpeg = bytes(scans[0].get_data(decode_simple=True))
        return next(_from_page(jpeg, name, range(1, 2)))
    dpi = round(PDF_DPI * max(A4_POINTS / max(*page.get_size(), 1), 1))
    # Drawing gives a black-and-white scan grey edges, so the PDF is asked what it holds.
    is_bilevel = bool(scans) and all(BILEVEL & set(one.get_filters()) for one in scans)
    return Picture(np.asarray(files.draw(page, dpi, mode="L")), has_greys=not is_bilevel)


def _is_plain_jpeg(scan: Any) -> bool:
    """On the page itself, and not mirrored there."""
    a, b, c, d, _x, _y = scan.get_matrix().get()
    is_jpeg = scan.get_filters(skip_simple=True) == ["DCTDecode"]
    return bool(is_jpeg and scan.level == 0 and a * d > b * c)
