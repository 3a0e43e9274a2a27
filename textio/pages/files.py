"""Opens a PDF, scan or photo, and gives its pages one at a time, so that memory doesn't grow with them."""

import io
import math
import re
import struct
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext as _

from textio.archives import damaged, encrypted
from textio.errors import BadInput
from textio.images import MAX_JPEG_PIXELS

if TYPE_CHECKING:
    from PIL.Image import Image

# Called with the pages done and the pages in all. It may raise, to cancel.
Progress = Callable[[int, int], None]
# A file on the disk is read a page at a time, and never held whole.
PageFile = bytes | Path

MAX_PAGES = 2_000
MAX_PAGE_PIXELS = MAX_JPEG_PIXELS  # A3 at 600 dpi
LONGEST_SIDE = 3_400  # A3 at 200 dpi
PICTURE_EXTENSIONS = ".jpg,.jpeg,.png,.webp,.heic,.heif,.tif,.tiff,.bmp,.gif"
PICTURE_FORMATS = ["JPEG", "PNG", "WEBP", "HEIF", "TIFF", "BMP", "GIF"]
PICTURE_START = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP|BM....\x00{4}|....ftyp(?:hei[cxms]|m[is]f1)",
    re.DOTALL,
)
PDF_START = re.compile(rb"%PDF-\d\.\d\s*[%\d]")
POINTS_PER_INCH = 72
# PDFium crashes when two threads use it at once, even on different files.
PDFIUM_LOCK = threading.RLock()
# It also keeps all that it has parsed until the file is closed.
PAGES_PER_OPENING = 5


def is_pdf(data: PageFile) -> bool:
    return (start := _start(data)).startswith(b"%PDF-") or bool(PDF_START.search(start))


def is_picture(data: PageFile) -> bool:
    return bool(PICTURE_START.match(_start(data)))


def count_pages(data: PageFile, name: str, max_pages: int = MAX_PAGES) -> int:
    """Quick, and raises BadInput for a file that is locked, broken, of another kind or past the limits."""
    if is_pdf(data):
        with _opened_pdf(data, name) as pdf, PDFIUM_LOCK:
            count = len(pdf)
    else:
        with _opened_picture(data, name) as picture:
            # The other frames of a phone's photo are previews and depth maps.
            count = picture.n_frames if picture.format == "TIFF" else 1
    if count > max_pages:
        message = _("{name} has {count} pages, and the limit is {limit}. Split it.")
        raise BadInput(message.format(name=name, count=f"{count:,}", limit=f"{max_pages:,}"))
    return count


def page_images(
    data: PageFile,
    name: str,
    *,
    mode: str = "RGB",
    dpi: int = 200,
    longest_side: int = LONGEST_SIDE,
    max_pages: int = MAX_PAGES,
    first: int = 1,
) -> Iterator["Image"]:
    """The pages from number `first`, in Pillow's `mode` ("RGB" or "L"), turned as the file says.

    A PDF is drawn at `dpi`. No page has a side of more than `longest_side` pixels.
    """
    numbers = range(first, count_pages(data, name, max_pages) + 1)
    if is_pdf(data):
        yield from map_pdf_pages(data, name, numbers, lambda page: draw(page, dpi, longest_side, mode))
    else:
        with _opened_picture(data, name) as picture:  # once, as a TIFF's pages are found one after another
            yield from (_frame(picture, name, number, longest_side, mode) for number in numbers)


def map_pdf_pages(data: PageFile, name: str, numbers: range, read: Callable[[Any], Any]) -> Iterator[Any]:
    """What `read` makes of each of PDFium's pages. Other threads wait while it runs, and only then."""
    for start in range(0, len(numbers), PAGES_PER_OPENING):
        with _opened_pdf(data, name) as pdf:
            for number in numbers[start : start + PAGES_PER_OPENING]:
                with PDFIUM_LOCK, closing(pdf[number - 1]) as page:
                    result = read(page)
                yield result


def draw(page: Any, dpi: int, longest_side: int = LONGEST_SIDE, mode: str = "RGB") -> "Image":
    """One of PDFium's pages as a picture."""
    scale = min(dpi / POINTS_PER_INCH, (longest_side - 0.5) / max(*page.get_size(), 1))
    with closing(page.render(scale=scale, grayscale=mode == "L")) as bitmap:
        return bitmap.to_pil().convert(mode)  # a copy, which outlives the bitmap


def _start(data: PageFile) -> bytes:
    if not isinstance(data, Path):
        return data[:1024]
    with data.open("rb") as file:
        return file.read(1024)


@contextmanager
def _opened_pdf(data: PageFile, name: str) -> Iterator[Any]:
    import pypdfium2

    try:
        with PDFIUM_LOCK:
            pdf = pypdfium2.PdfDocument(data)
        try:
            yield pdf
        finally:
            with PDFIUM_LOCK:
                pdf.close()
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
        raise (encrypted(name) if locked else damaged(name)) from error


def _frame(picture: Any, name: str, number: int, longest_side: int, mode: str) -> "Image":
    from PIL import Image, ImageOps

    if number > 1:
        picture.seek(number - 1)
        _require_pixels(picture, name)
    scale = longest_side / max(picture.size)
    picture.draft(mode, (math.ceil(picture.width * scale), math.ceil(picture.height * scale)))
    page = picture.copy() if picture.format == "TIFF" else picture  # its next page is read into it
    ImageOps.exif_transpose(page, in_place=True)
    if page.mode.startswith("I"):  # 16-bit grey, which `convert` would turn white
        page = page.convert("I").point(lambda level: level / 256)
    if page.has_transparency_data:
        page = Image.alpha_composite(Image.new("RGBA", page.size, "white"), page.convert("RGBA"))
    if page.mode != mode:
        page = page.convert(mode)
    page.thumbnail((longest_side, longest_side), Image.Resampling.BILINEAR)
    return page


@contextmanager
def _opened_picture(data: PageFile, name: str) -> Iterator[Any]:
    import pi_heif
    from PIL import Image

    if not is_picture(data):
        raise BadInput(
            _("{name} isn't a PDF or a picture (JPEG, PNG, HEIC, WebP or TIFF).").format(name=name)
        )
    pi_heif.register_heif_opener()
    try:
        with Image.open(
            data if isinstance(data, Path) else io.BytesIO(data), formats=PICTURE_FORMATS
        ) as picture:
            _require_pixels(picture, name)
            yield picture
    except BadInput:
        raise
    except Image.DecompressionBombError as error:
        raise too_many_pixels(name) from error
    except (OSError, SyntaxError, ValueError, TypeError, EOFError, RuntimeError, struct.error) as error:
        raise damaged(name) from error


def _require_pixels(picture: Any, name: str) -> None:
    if picture.width * picture.height > MAX_PAGE_PIXELS:
        raise too_many_pixels(name)


def too_many_pixels(name: str) -> BadInput:
    message = _("{name} has more than {limit} million pixels. Make the picture smaller.")
    return BadInput(message.format(name=name, limit=MAX_PAGE_PIXELS // 1_000_000))
