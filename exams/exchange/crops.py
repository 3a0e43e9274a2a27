"""The pieces of a PDF or photo that each entry was read from."""

import io
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from exams.exchange.entries import Entry, Pictures
from exams.formats import Reading
from exams.formats.origins import Box
from exams.questions import Image
from textio.pages.files import page_images

if TYPE_CHECKING:
    from PIL.Image import Image as Page

MARGIN = 0.006  # as a fraction of the page, like the next
GAP = 0.06  # lines further apart than this are cropped apart
DPI, LONGEST_SIDE = 130, 2000


def with_crops(
    entries: list[Entry], reading: Reading, pictures: Pictures, carry_on: Callable[[], None]
) -> list[Entry]:
    """`pictures` gains the crops. `carry_on` is called for each page, and may raise to cancel."""
    regions = [_regions(entry) for entry in entries]
    wanted = defaultdict[int, set[Box]](set)
    for page, box in (region for found in regions for region in found):
        wanted[page].add(box)
    if not wanted or not reading.file:
        return entries
    digests = {}
    pages = page_images(reading.file.data, reading.file.name, dpi=DPI, longest_side=LONGEST_SIDE)
    for number, drawn in enumerate(pages, 1):
        carry_on()
        for box in wanted[number]:
            crop = _cropped(drawn, box)
            pictures[crop.digest], digests[number, box] = crop, crop.digest
    return [
        replace(entry, crops=tuple(digests[region] for region in found if region in digests))
        for entry, found in zip(entries, regions, strict=True)
    ]


def _regions(entry: Entry) -> list[tuple[int, Box]]:
    """A new one begins at each page, column or gap."""
    found: list[tuple[int, Box]] = []
    for line in entry.lines:
        if not line.page or not line.box:
            continue
        left, top, right, bottom = line.box
        if (
            found
            and found[-1][0] == line.page
            and (last := found[-1][1])[1] - GAP / 3 <= top <= last[3] + GAP
        ):
            box = min(left, last[0]), min(top, last[1]), max(right, last[2]), max(bottom, last[3])
            found[-1] = line.page, box
        else:
            found.append((line.page, (left, top, right, bottom)))
    return found


def _cropped(page: "Page", box: Box) -> Image:
    left, top = (min(max(side - MARGIN, 0), 1 - MARGIN) for side in box[:2])
    right, bottom = min(max(box[2], left) + MARGIN, 1), min(max(box[3], top) + MARGIN, 1)
    x, y = int(left * page.width), int(top * page.height)
    piece = page.crop((x, y, max(round(right * page.width), x + 1), max(round(bottom * page.height), y + 1)))
    piece.save(data := io.BytesIO(), "JPEG", quality=75)
    return Image.of(data.getvalue(), "image/jpeg")
