"""Reads the answer sheets in a PDF, scan or photo, one page at a time."""

from collections.abc import Callable, Iterator

import numpy as np
from django.utils.translation import gettext as _

from exams.answer_sheets.codes import Code, fingerprint
from exams.answer_sheets.layout import MAX_DIGITS, Paper
from exams.answer_sheets.marks import read_box, read_grids
from exams.answer_sheets.results import Cause, PageRead, Unread
from exams.answer_sheets.straighten import Found, Picture, Unusable, find_codes, straighten, why_no_code
from textio.errors import BadInput
from textio.pages.files import PageFile, Progress, count_pages, page_images

LONGEST_SIDE = 4_200  # so that a 12-megapixel photo isn't resampled
MOST_HIDDEN = 0.25

# Asked only about this exam's codes. None if that version or student has no paper.
PaperOf = Callable[[Code], Paper | None]


def read_file(
    data: PageFile, name: str, exam: str, paper_of: PaperOf, progress: Progress | None = None
) -> Iterator[PageRead | Unread]:
    """`exam` is the `Paper.exam` that is wanted. A bad file or page is an Unread, and the others are kept.

    Blank pages, which a copier makes of the sheets' backs, are passed over unless there is nothing else.
    """
    try:
        count = count_pages(data, name)
    except BadInput as error:
        yield Unread(name, 0, Cause.FILE, str(error))
        return
    is_blank = True
    for number, pixels in enumerate(_pages(data, name, count), 1):
        place = number if count > 1 else 0
        if isinstance(pixels, BadInput):
            is_blank = False
            yield Unread(name, place, Cause.FILE, str(pixels))
        else:
            for result in read_picture(pixels, name, place, exam, paper_of):
                if not (isinstance(result, Unread) and result.cause == Cause.BLANK):
                    is_blank = False
                    yield result
        if progress:
            progress(number, count)
    if is_blank:
        yield _unread(name, 0, Cause.BLANK)


def read_picture(
    pixels: np.ndarray, name: str, file_page: int, exam: str, paper_of: PaperOf
) -> list[PageRead | Unread]:
    """Every whole sheet in a grey picture. Corners of others that show beside one are passed over."""
    picture = Picture(pixels)
    if not (codes := find_codes(picture)):
        return [_unread(name, file_page, why_no_code(picture))]
    results: list[PageRead | Unread] = []
    for found in codes:
        try:
            results.append(_read_page(picture, found, _paper(found.code, exam, paper_of), name, file_page))
        except Unusable as error:
            results.append(_unread(name, file_page, error.cause, found.code))
    return [one for one in results if isinstance(one, PageRead) or one.cause != Cause.CUT_OFF] or results[:1]


def _pages(data: PageFile, name: str, count: int) -> Iterator[np.ndarray | BadInput]:
    """A damaged page doesn't cost those after it."""
    done = 0
    while done < count:
        try:
            for image in page_images(data, name, mode="L", longest_side=LONGEST_SIDE, first=done + 1):
                done += 1
                yield np.asarray(image)
        except BadInput as error:
            done += 1
            yield error


def _paper(code: Code, exam: str, paper_of: PaperOf) -> Paper:
    if code.exam != fingerprint(exam) or code.digits > MAX_DIGITS or (paper := paper_of(code)) is None:
        raise Unusable(Cause.OTHER_EXAM)
    if code.content != paper.content or not 1 <= code.page <= len(paper.pages(code.size, code.digits)):
        raise Unusable(Cause.CHANGED)
    return paper


def _read_page(picture: Picture, found: Found, paper: Paper, name: str, file_page: int) -> PageRead:
    code = found.code
    page = paper.pages(code.size, code.digits)[code.page - 1]
    straight = straighten(picture, found, page)
    marks, hidden = read_grids(straight, page)
    if hidden > MOST_HIDDEN:
        raise Unusable(Cause.BLURRED)
    number = marks.pop() if page.number else None
    boxes = tuple(read_box(straight, box) for box in page.boxes)
    return PageRead(name, file_page, code, paper, tuple(marks), boxes, number, straight)


def _unread(name: str, file_page: int, cause: Cause, code: Code | None = None) -> Unread:
    reasons = {
        Cause.BLANK: _("It is blank, or too blurred to show any print. Scan the other side, or try again."),
        Cause.BLURRED: _("It is too blurred or too small to read. Take it again, nearer and in good light."),
        Cause.CUT_OFF: _(
            "Part of the sheet is cut off or covered. Take it again, flat and with all its edges in view."
        ),
        Cause.NO_CODE: _(
            "No code was found. The sheet's corner may be cut off or covered, or it isn't an answer sheet."
        ),
        Cause.OTHER_EXAM: _("This is an answer sheet of another exam."),
        Cause.CHANGED: _(
            "This sheet was printed before the exam's questions changed, or for another exam of this name."
        ),
    }
    return Unread(name, file_page, cause, reasons[cause], code)
