"""The columns of a page in reading order, and the strip behind a sealing line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from textio.pages.content import NUMBER_START, OPTION_START, Content, Rect, around
from textio.pages.rows import Row, pieces_of

SEAL = re.compile(r"密.{0,40}封|装.{0,40}订|姓名|班级|考号|学号|学校|(?i:name|donotwrite)")
MARGIN = 0.16  # of the page's width
NARROWEST_COLUMN = 11  # in sizes of the type
MOST_PLACES_TRIED = 60


@dataclass(frozen=True)
class _Block:
    rect: Rect
    text: str = ""


def clear_side_margins(content: Content) -> None:
    """A sealing line's words become asides, and what is drawn out there goes."""
    size, width = content.size, content.width
    pieces = pieces_of(content.glyphs)
    if not (body := [one.rect for one in pieces if one.rect.width > 6 * size]):
        return
    left = min(around(body).left - 1.5 * size, MARGIN * width)
    right = max(around(body).right + size, (1 - MARGIN) * width)
    for strip in (Rect(0, 0, left, content.height), Rect(right, 0, width, content.height)):
        inside = [one for one in pieces if strip.left <= one.rect.left and one.rect.right <= strip.right]
        glyphs = [glyph for piece in inside for glyph in piece.glyphs]
        words = "".join(one.text for one in [*glyphs, *filter(strip.holds, content.asides)])
        if SEAL.search(words) or SEAL.search(words[::-1]):
            numbers = {glyph for piece in inside if NUMBER_START.match(piece.text) for glyph in piece.glyphs}
            taken = set(glyphs) - numbers
            content.asides += [one for one in glyphs if one in taken]
            content.glyphs = [one for one in content.glyphs if one not in taken]
        for drawn in (content.rules, content.shapes, content.pictures):
            drawn[:] = [one for one in drawn if not (strip.holds(one) and _is_outermost(one, width))]


def _is_outermost(rect: Rect, width: float) -> bool:
    return rect.right < 0.11 * width or rect.left > 0.88 * width


def find_columns(content: Content, others: list[Rect]) -> list[Rect]:
    """Areas that cover the page. `others` are its tables and figures."""
    blocks = [_block(piece) for piece in pieces_of(content.glyphs, 0.9)] + [_Block(one) for one in others]
    return list(_areas(Rect(0, 0, content.width, content.height), blocks, content, 0))


def _block(piece: Row) -> _Block:
    return _Block(piece.rect, piece.text)


def _areas(area: Rect, blocks: list[_Block], content: Content, depth: int) -> Iterator[Rect]:
    blocks = [one for one in blocks if area.holds(one.rect)]
    if depth > 2 or not (gutter := _gutter(area, blocks, content)):
        yield area
        return
    for part in (
        Rect(area.left, area.top, area.right, gutter.top),
        Rect(area.left, gutter.top, gutter.x, gutter.bottom),
        Rect(gutter.x, gutter.top, area.right, gutter.bottom),
        Rect(area.left, gutter.bottom, area.right, area.bottom),
    ):
        if part.height > 0:
            yield from _areas(part, blocks, content, depth + 1)


def _gutter(area: Rect, blocks: list[_Block], content: Content) -> Rect | None:
    """The tallest clear strip with a column on each side. A right column starts where some block does."""
    size = content.size
    narrowest = max(NARROWEST_COLUMN * size, 0.24 * area.width)
    starts: dict[int, int] = {}
    for one in blocks:
        if area.left + narrowest < one.rect.left < area.right - narrowest:
            starts[int(one.rect.left)] = starts.get(int(one.rect.left), 0) + 1
    found = []
    for start in sorted(starts, key=starts.__getitem__, reverse=True)[:MOST_PLACES_TRIED]:
        x = start - 0.5 * size
        crossing = sorted((one.rect.top, one.rect.bottom) for one in blocks if _crosses(one.rect, x, size))
        tops, bottoms = (
            [area.top, *(end for _start, end in crossing)],
            [*(s for s, _end in crossing), area.bottom],
        )
        top, bottom = max(zip(tops, bottoms, strict=True), key=lambda ends: _count(blocks, *ends))
        band = [one for one in blocks if top <= one.rect.y <= bottom]
        left, right = [one for one in band if one.rect.x < x], [one for one in band if one.rect.x > x]
        if left and right and _are_columns(left, right, len(band) / len(blocks), area, content):
            space = min(one.rect.left for one in right) - max(one.rect.right for one in left)
            middle = abs(x - area.x) / area.width
            found.append((len(band) * (1 - middle), space, Rect(x, top, x, bottom)))
    return max(found, key=lambda each: each[:2])[2] if found else None


def _crosses(rect: Rect, x: float, size: float) -> bool:
    return rect.left < x + 0.3 * size and rect.right > x - 0.3 * size


def _count(blocks: list[_Block], top: float, bottom: float) -> int:
    return sum(top <= one.rect.y <= bottom for one in blocks)


def _are_columns(left: list[_Block], right: list[_Block], share: float, area: Rect, content: Content) -> bool:
    """Options side by side, and the two lists of a matching question, leave a strip clear as well."""
    size, lefts, rights = content.size, around(one.rect for one in left), around(one.rect for one in right)
    firsts = [one for one in right if one.rect.left < rights.left + 3 * size]
    if sum(_follows(one, left, size) for one in firsts) > len(firsts) / 2.5:
        return False
    is_spread = area.width > 1.2 * content.height and area.width > 70 * size
    starts_at_fold = -0.03 < (rights.left - area.x) / area.width < 0.12 and rights.top < lefts.top + 8 * size
    if is_spread and share > 0.8 and starts_at_fold:
        return True
    numbered = sum(bool(NUMBER_START.match(one.text)) and len(one.text) > 12 for one in firsts)
    full = [
        sum(
            bool(one.text) and one.rect.width > max(0.7 * side.width, NARROWEST_COLUMN * size)
            for one in blocks
        )
        for side, blocks in ((lefts, left), (rights, right))
    ]
    has_options = any(
        (start := OPTION_START.match(one.text)) and start[0].strip("(（• ")[0] in "Aa" for one in firsts
    )
    is_tall = lefts.height > 12 * size and (share > 0.5 or rights.height > 12 * size)
    is_prose = min(full) >= 4 and rights.left - lefts.right < 6 * size
    return is_tall and (is_prose or bool(numbered and (has_options or (share > 0.8 and min(full) > 0))))


def _follows(block: _Block, left: list[_Block], size: float) -> bool:
    """Whether it is the option after one that is level with it."""
    if not (own := OPTION_START.match(block.text)):
        return False
    level = (one for one in left if abs(one.rect.y - block.rect.y) < 0.6 * size)
    letters = (match[1] or match[2] for one in level for match in OPTION_START.finditer(one.text))
    return any(0 < ord(own[1] or own[2]) - ord(letter) <= 2 for letter in letters)
