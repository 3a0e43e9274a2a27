"""What was read in each place of a page. It is stored with the page, so no picture is ever read twice."""

import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from exams.answer_sheets.layout import Area
from exams.models.scan import ScannedPage

if TYPE_CHECKING:
    from exams.answer_sheets.results import PageRead

SPILL = 3  # millimetres round a box that are shown with it
Rectangle = Sequence[float]  # left, top, right and bottom, as shares of the page


@dataclass(frozen=True)
class Region:
    """A question's bubbles, or one of its boxes."""

    item: str  # its label
    pieces: Sequence[Rectangle]  # shown one above another; bubbles follow their printed letters
    corner: Sequence[float]  # where its mark is written

    boxes: int = 0  # of its question, on all the sheet's pages; 0 for bubbles
    is_empty: bool = False

    letters: int = 0  # in each row
    one_a_row: bool = True
    rows: Sequence[str] = ()  # the letters that are clearly filled
    doubt: str = ""


def regions_of(page: ScannedPage) -> list[Region]:
    return [Region(**stored) for stored in page.regions]


def as_text(rows: Sequence[str]) -> str:
    """As a type's `from_text` reads it."""
    return "".join(row or "-" for row in rows) if any(rows) else ""


def stored_regions(read: "PageRead", labels: Sequence[str]) -> list[dict[str, Any]]:
    pages = read.paper.pages(read.code.size, read.code.digits)
    page = pages[read.code.page - 1]
    rules = {grid.place: grid.rule for grid in page.grids}
    boxes = Counter(box.place for each in pages for box in each.boxes)

    def shares(*points: tuple[float, float]) -> list[float]:
        return [round(share, 5) for x, y in points for share in (x / page.width, y / page.height)]

    def rectangle(area: Area) -> Rectangle:
        return shares(*area.corners[::2])

    regions = []
    for mark in read.marks:
        area, rule = mark.area.grown(1), rules[mark.place]
        heading = [area._replace(y=mark.letters.y, height=mark.letters.height)] if mark.letters else []
        regions.append(
            Region(
                labels[mark.place],
                list(map(rectangle, [*heading, area])),
                shares((area.x + area.width + 2.5, area.y + area.height - 3)),
                letters=rule.letters,
                one_a_row=rule.one_a_row,
                rows=mark.rows,
                doubt=str(mark.doubt or ""),
            )
        )
    for box in read.boxes:
        corner = shares((box.area.x + box.area.width - 1.5, box.area.y + 5.5))
        pieces = [rectangle(box.area.grown(SPILL))]
        regions.append(Region(labels[box.place], pieces, corner, boxes[box.place], bool(box.is_empty)))
    return list(map(asdict, regions))


def cropped(page: ScannedPage, region: Region) -> bytes:
    """A JPEG."""
    from PIL import Image

    with Image.open(io.BytesIO(page.data), formats=["JPEG"]) as whole:
        width, height = whole.size
        pieces = [
            whole.crop((round(left * width), round(top * height), round(right * width), round(low * height)))
            for left, top, right, low in region.pieces
        ]
    joined = Image.new("L", (max(one.width for one in pieces), sum(one.height for one in pieces)), "white")
    for at, piece in enumerate(pieces):
        joined.paste(piece, (0, sum(one.height for one in pieces[:at])))
    written = io.BytesIO()
    joined.save(written, "JPEG", quality=90)
    return written.getvalue()
