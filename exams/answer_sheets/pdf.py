"""Answer sheets as a PDF."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from exams.answer_sheets.codes import Code
from exams.answer_sheets.layout import HEADING_HEIGHT, MARGIN, MARKER, MAX_DIGITS, RADIUS, Page, Paper
from exams.typeset.pdf import render_pdf
from textio.errors import BadInput

MAX_PRINTED_PAGES = 2_000


@dataclass(frozen=True)
class Sheet:
    paper: Paper
    student: str  # the id in its code. Up to 13 bytes give the largest squares.
    name: str = ""  # without one, there are lines to write a name and class on
    detail: str = ""  # beside the name, such as the class and number
    digits: int = 0

    @classmethod
    def spare(cls, paper: Paper, digits: int = 8) -> Self:
        """For any student, who fills in their number."""
        if not 1 <= digits <= MAX_DIGITS:
            raise BadInput(_("A student number may have from 1 to {limit} digits.").format(limit=MAX_DIGITS))
        return cls(paper, secrets.token_hex(4).upper(), digits=digits)


def printed_pages(sheets: Sequence[Sheet], size: str, two_sided: bool) -> list[tuple[Sheet, int] | None]:
    """The sheet and page number on each page of the PDF. None is a blank back."""
    pages: list[tuple[Sheet, int] | None] = []
    for sheet in sheets:
        count = len(sheet.paper.pages(size, sheet.digits))
        pages += [(sheet, number) for number in range(1, count + 1)]
        pages += [None] * (two_sided and count % 2)
    if len(pages) > MAX_PRINTED_PAGES:
        message = _(
            "These answer sheets take {count} pages, and the limit is {limit}. Print fewer at a time."
        )
        raise BadInput(message.format(count=f"{len(pages):,}", limit=f"{MAX_PRINTED_PAGES:,}"))
    return pages


def print_sheets(sheets: Sequence[Sheet], size: str = "a4", *, two_sided: bool = False) -> bytes:
    """In the active language. `two_sided` keeps two students off one piece of paper."""
    if not sheets:
        raise BadInput(_("There are no answer sheets to print."))
    layouts: list[dict[str, Any]] = []
    places: dict[int, int] = {}
    pages: list[dict[str, Any] | None] = []
    for printed in printed_pages(sheets, size, two_sided):
        if printed is None:
            pages.append(None)
            continue
        sheet, number = printed
        every = sheet.paper.pages(size, sheet.digits)
        if places.setdefault(id(every[number - 1]), len(layouts)) == len(layouts):
            layouts.append(_layout(every[number - 1]))
        pages.append(
            {
                "layout": places[id(every[number - 1])],
                "code": _svg(sheet.paper.code(sheet.student, number, size, sheet.digits)),
                "title": _one_line(sheet.paper.title) or _("Answer sheet"),
                "subtitle": _subtitle(sheet, number, len(every)),
                "name": _one_line(sheet.name),
                "detail": _one_line(sheet.detail),
            }
        )
    blank = Page(size)
    data = {
        "title": _one_line(sheets[0].paper.title) or _("Answer sheet"),
        "language": (get_language() or "en")[:2],
        "width": blank.width,
        "height": blank.height,
        "code": blank.code_area,
        "margin": MARGIN,
        "marker": MARKER,
        "radius": RADIUS,
        "words": _words(),
        "layouts": layouts,
        "pages": pages,
    }
    # One rare character in a name shouldn't stop a class's sheets: the code says whose it is.
    return render_pdf(Path(__file__).with_name("sheet.typ"), data, leave_blank=True)


def _layout(page: Page) -> dict[str, Any]:
    heading = page.number and page.number.area._replace(width=page.width - 2 * MARGIN, height=HEADING_HEIGHT)
    return {
        "markers": page.markers,
        "bubbles": [(one.x, one.y) for grid in page.all_grids for row in grid.rows for one in row],
        "boxes": [(box.area, box.lines) for box in page.boxes],
        "labels": [label._replace(text=_one_line(label.text)) for label in page.labels],
        "number": heading,
    }


def _subtitle(sheet: Sheet, number: int, count: int) -> str:
    pieces = [
        _("Spare answer sheet {serial}").format(serial=sheet.student) if sheet.digits else _("Answer sheet"),
        _("Version {version}").format(version=sheet.paper.version) if len(sheet.paper.version) == 1 else "",
        _("Page {number} of {count}").format(number=number, count=count),
    ]
    return "  ·  ".join(filter(None, pieces))


def _words() -> dict[str, str]:
    return {
        "name": _("Name"),
        "class": _("Class"),
        "number": _("Student number"),
        "how_to_number": _("Write one digit in each square, from the left, and fill its bubble below."),
        "how_to_fill": _("Fill the whole bubble, in dark pencil or pen:"),
        "how_to_change": _("Don't tick or cross it. To change it, rub it out well."),
        "keep_clean": _("Write other answers inside their boxes. Keep the code and the black squares clean."),
    }


def _one_line(text: str) -> str:
    printable = "".join(one if one.isprintable() else " " for one in text)
    return " ".join(printable.split())[:120]


def _svg(code: Code) -> str:
    import zxingcpp

    drawn = zxingcpp.create_barcode(bytes(code), zxingcpp.BarcodeFormat.QRCode, ec_level="M")
    return zxingcpp.write_barcode_to_svg(drawn, add_quiet_zones=False)
