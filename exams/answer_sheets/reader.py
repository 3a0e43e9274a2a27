"""Reads the answer sheets in a PDF, scan or photo, one page at a time."""

from collections.abc import Callable, Iterator

from django.utils.translation import gettext as _

from exams.answer_sheets.codes import Code, fingerprint
from exams.answer_sheets.layout import MAX_DIGITS, Paper
from exams.answer_sheets.marks import SCALE, read_box, read_grids
from exams.answer_sheets.pictures import Picture, pictures
from exams.answer_sheets.results import Cause, PageRead, Unread
from exams.answer_sheets.straighten import Found, Unusable, find_codes, straighten, why_no_code
from textio.errors import BadInput
from textio.pages.files import PageFile, Progress, count_pages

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
    for number, picture in enumerate(pictures(data, name, count), 1):
        place = number if count > 1 else 0
        if isinstance(picture, BadInput):
            is_blank = False
            yield Unread(name, place, Cause.FILE, str(picture))
        else:
            for result in read_picture(picture, name, place, exam, paper_of):
                if not (isinstance(result, Unread) and result.cause == Cause.BLANK):
                    is_blank = False
                    yield result
        if progress:
            progress(number, count)
    if is_blank:
        yield _unread(name, 0, Cause.BLANK)


def read_picture(
    picture: Picture, name: str, file_page: int, exam: str, paper_of: PaperOf
) -> list[PageRead | Unread]:
    """Every whole sheet in a grey picture. Corners of others that show beside one are passed over."""
    if not (codes := find_codes(picture)):
        return [_unread(name, file_page, why_no_code(picture))]
    results: list[PageRead | Unread] = []
    for found in codes:
        try:
            results.append(_read_page(picture, found, _paper(found.code, exam, paper_of), name, file_page))
        except Unusable as error:
            results.append(_unread(name, file_page, error.cause, found.code))
    return [one for one in results if isinstance(one, PageRead) or one.cause != Cause.CUT_OFF] or results[:1]


def _paper(code: Code, exam: str, paper_of: PaperOf) -> Paper:
    if code.exam != fingerprint(exam) or code.digits > MAX_DIGITS or (paper := paper_of(code)) is None:
        raise Unusable(Cause.OTHER_EXAM)
    if code.content != paper.content or not 1 <= code.page <= len(paper.pages(code.size, code.digits)):
        raise Unusable(Cause.CHANGED)
    return paper


def _read_page(picture: Picture, found: Found, paper: Paper, name: str, file_page: int) -> PageRead:
    code = found.code
    page = paper.pages(code.size, code.digits)[code.page - 1]
    redraw = straighten(picture, found, page)
    straight = redraw(SCALE)
    marks, is_legible = read_grids(straight, page, picture.has_greys)
    if not is_legible:
        raise Unusable(Cause.BLURRED)
    number = marks.pop() if page.number else None
    boxes = tuple(read_box(straight, box) for box in page.boxes)
    return PageRead(name, file_page, code, paper, tuple(marks), boxes, number, redraw)


def _unread(name: str, file_page: int, cause: Cause, code: Code | None = None) -> Unread:
    reasons = {
        Cause.BLANK: _("It is blank, or too blurred to show any print. Scan the other side, or try again."),
        Cause.BLURRED: _(
            "It is too blurred, creased or small to read. Take it again, flat and in good light."
        ),
        Cause.CUT_OFF: _(
            "Part of the sheet is cut off or covered. Take it again, flat and with all its edges in view."
        ),
        Cause.NO_CODE: _(
            "No code could be read. It may be cut off, covered or blurred, or this isn't an answer sheet."
        ),
        Cause.OTHER_EXAM: _("This is an answer sheet of another exam."),
        Cause.CHANGED: _(
            "This sheet was printed before the exam's questions changed, or for another exam of this name."
        ),
    }
    return Unread(name, file_page, cause, reasons[cause], code)
