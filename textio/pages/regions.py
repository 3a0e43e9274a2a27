"""What a page's drawings are: tables, figures, parts of formulas, rules by themselves, or decoration."""

import re
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from textio.pages.content import ITEM_START, OPTION_START, WIDE, Content, Glyph, Ink, Rect, around, glyph_at
from textio.pages.rows import Row, pieces_of, rows_of

TALLEST_FORMULA = 2.6  # in sizes of the type
SHORTEST_PROSE, LONGEST_LABEL = 30, 16  # in letters, of which a Chinese character is two
MOST_CELLS = 2_000


@dataclass(eq=False)
class Table:
    rect: Rect
    xs: list[float]
    ys: list[float]
    uprights: list[Rect]

    def cells(self, glyphs: Iterable[Glyph]) -> list[list[list[Glyph]]]:
        """A cell that spans columns counts as the first of them."""
        cells: list[list[list[Glyph]]] = [[[] for _ in self.xs[1:]] for _ in self.ys[1:]]
        walls = [
            sorted({0, *(_nearest(self.xs, one.x) for one in self.uprights if one.top < y < one.bottom)})
            for y in ((top + bottom) / 2 for top, bottom in zip(self.ys, self.ys[1:], strict=False))
        ]
        for glyph in glyphs:
            row, column = bisect(self.ys[1:-1], glyph.y), bisect(self.xs[1:-1], glyph.x)
            cells[row][walls[row][bisect(walls[row], column) - 1]].append(glyph)
        return cells


@dataclass
class Regions:
    tables: list[Table] = field(default_factory=list)
    figures: list[Glyph] = field(default_factory=list)
    signs: list[Rect] = field(default_factory=list)  # small drawings among the text, such as roots
    rules: list[Rect] = field(default_factory=list)  # level ones that touch nothing


def find_regions(content: Content) -> Regions:
    """The labels of figures are taken out of the content's glyphs."""
    size, found = content.size, Regions()
    pieces = pieces_of(content.glyphs)
    prose = [piece.rect for piece in pieces if _length(piece) >= SHORTEST_PROSE]
    shapes = [one for one in content.shapes if not _is_backdrop(one, prose, content)]
    pictures = [one for one in content.pictures if not _is_backdrop(one, prose, content)]
    drawn: list[Rect] = []
    is_shape = set(shapes)
    for group in touching([*content.rules, *shapes], 0.15 * size):
        rect, rules = around(group), [one for one in group if one not in is_shape]
        if _is_number_line(rect, pieces, content):
            drawn.append(Rect(rect.left, rect.top - 1.2 * size, rect.right, rect.bottom + 1.4 * size))
        elif rect.height < 0.3 * size:
            found.rules += [rect] * (rect.width > 0.25 * size)
        elif rect.width < 0.25 * size and (rect.height > 3 * size or len(rules) == len(group)):
            continue  # between columns, or down a margin
        elif (table := _table(rules, content)) and not _mostly_drawn(group, is_shape, table, size):
            found.tables += [table] * (not _is_layout(table, content))
            drawn += [one for one in group if one in is_shape and not _fills_cell(one, content)]
        elif len(rules) < len(group) or not _is_frame(rect, content):
            drawn += (
                [one for one in group if one in is_shape] if _is_backdrop(rect, prose, content) else [rect]
            )
    _add_figures(found, drawn, pictures, pieces, content)
    return found


def _add_figures(
    found: Regions, drawn: list[Rect], pictures: list[Rect], pieces: list[Row], content: Content
) -> None:
    size = content.size
    sentences = [piece.rect for piece in pieces if _length(piece) > 8]
    signs = [
        one
        for one in drawn
        if _is_small(one, size) and any(_is_in_line(one, each, size) for each in sentences)
    ]
    drawings = []
    for group in touching([one for one in drawn if one not in signs], 0.8 * size):
        if all(_is_small(one, size) for one in ([around(group)] if content.recognised else group)):
            signs += group
        else:
            rect = around(group)
            rules = [one for one in found.rules if rect.touches(one, 0.5 * size) and one.width < rect.width]
            drawings.append(around([rect, *rules]))
    drawings = [around(group) for group in touching(drawings, 0)]
    # A drawing's labels stand around it. A picture has its own inside it.
    reaches = dict.fromkeys(drawings, size) | {around(group): 0 for group in touching(pictures, 0.02 * size)}
    taken: set[Glyph] = set()
    for rect, reach in reaches.items():
        if not any(other.holds(rect) and other.width > rect.width for other in reaches):
            labels = [one for one in pieces if one.glyphs[0] not in taken and _is_label(one, rect, reach)]
            taken.update(glyph for piece in labels for glyph in piece.glyphs)
            whole, words = around([rect, *(one.rect for one in labels)]), " ".join(one.text for one in labels)
            found.figures.append(glyph_at(whole, Ink.FIGURE, size, words))
    content.glyphs = [glyph for glyph in content.glyphs if glyph not in taken]
    found.signs = [one for one in signs if not any(figure.holds(one) for figure in found.figures)]
    found.rules = [
        one for one in found.rules if not any(f.holds(one) and one.width <= f.width for f in found.figures)
    ]


def _is_small(drawing: Rect, size: float) -> bool:
    return drawing.height < TALLEST_FORMULA * size or drawing.width < size


def _is_in_line(sign: Rect, text: Rect, size: float) -> bool:
    return sign.top < text.y < sign.bottom + 0.5 * size and text.touches(sign, size)


def touching(rects: list[Rect], reach: float) -> list[list[Rect]]:
    """The groups that hang together."""
    edges = np.array([rect.edges() for rect in rects]).reshape(-1, 4)
    free, groups = np.ones(len(rects), bool), []
    for start in range(len(rects)):
        if not free[start]:
            continue
        group, free[start] = [start], False
        for member in group:
            near = (edges[:, :2] <= edges[member, 2:] + reach) & (edges[:, 2:] >= edges[member, :2] - reach)
            joined = np.flatnonzero(free & near.all(axis=1))
            free[joined] = False
            group += joined.tolist()
        groups.append([rects[member] for member in group])
    return groups


def _length(piece: Row) -> int:
    return len(piece.text) + len(WIDE.findall(piece.text))


def _is_backdrop(rect: Rect, prose: list[Rect], content: Content) -> bool:
    """A frame, a band or a watermark: sentences stand on it."""
    is_page = rect.width > 0.85 * content.width and rect.height > 0.85 * content.height
    under = (one for one in prose if rect.top < one.y < rect.bottom)
    return is_page or any(
        min(rect.right, one.right) - max(rect.left, one.left) > 6 * content.size for one in under
    )


def _is_number_line(rect: Rect, pieces: list[Row], content: Content) -> bool:
    """A line with a row of numbers close under it. A table's rule has another like it nearby."""
    size = content.size
    if rect.height > size or rect.width < 6 * size:
        return False
    under = Rect(rect.left, rect.bottom, rect.right, rect.bottom + 1.2 * size)
    text = " ".join(one.text for one in pieces if under.holds(one.rect))
    twins = (one for one in content.rules if size < abs(one.y - rect.y) < 8 * size)
    is_scale = len(text.split()) > 2 and "0" in text.split() and not re.search(r"[^\W\d]{2}", text)
    return is_scale and not any(abs(one.width - rect.width) < size for one in twins)


def _is_frame(rect: Rect, content: Content) -> bool:
    """A box to write in, or around some words. A small empty one may be a square to look at."""
    return rect.width > 12 * content.size or any(rect.holds(glyph) for glyph in content.glyphs)


def _is_label(piece: Row, figure: Rect, reach: float) -> bool:
    if figure.left <= piece.rect.left and piece.rect.right <= figure.right and figure.holds(piece.rect):
        return bool(reach) or not OPTION_START.match(piece.text)
    if not reach or not figure.touches(piece.rect, reach) or _length(piece) > LONGEST_LABEL:
        return False
    is_sentence = piece.text.endswith((*".?:。．？：)）(（",))
    return not (ITEM_START.match(piece.text) or is_sentence)


def _table(rules: list[Rect], content: Content) -> Table | None:
    size = content.size
    uprights = [around(one) for one in touching([r for r in rules if r.height > r.width], 0.15 * size)]
    uprights = [one for one in uprights if one.height > 0.8 * size]
    levels = [one for one in rules if one.width > 0.8 * size > one.height]
    if not uprights or not levels:
        return None
    rect = around(rules)
    xs = _distinct([rect.left, rect.right, *(one.x for one in uprights)], 0.6 * size)
    ys = _distinct([rect.top, rect.bottom, *(one.y for one in levels)], 0.6 * size)
    count = (len(xs) - 1) * (len(ys) - 1)
    if len(xs) < 3 or not 2 <= count <= MOST_CELLS or len(levels) < 2:
        return None
    table = Table(rect, xs, ys, uprights)
    cells = table.cells(one for one in content.glyphs if rect.holds(one))
    filled = sum(bool(cell) for row in cells for cell in row)
    # Squared paper and bar charts have lines too, with little between them.
    return table if filled >= 2 and (filled >= count / 4 or all(cells[0][1:])) else None


def _mostly_drawn(group: list[Rect], shapes: set[Rect], table: Table, size: float) -> bool:
    return any(one in shapes and one.height > 0.6 * table.rect.height > 3 * size for one in group)


def _fills_cell(shape: Rect, content: Content) -> bool:
    return any(shape.holds(glyph) for glyph in content.glyphs)


def _is_layout(table: Table, content: Content) -> bool:
    """Its lines only arrange options or whole questions."""
    cells = table.cells(one for one in content.glyphs if table.rect.holds(one))
    starts = (
        OPTION_START.match(row.text) for line in cells for one in line for row in rows_of(one, content.size)
    )
    return {"A", "B"} <= {(start[1] or start[2]).upper() for start in starts if start}


def _distinct(values: list[float], apart: float) -> list[float]:
    kept: list[float] = []
    for value in sorted(values):
        if not kept or value - kept[-1] > apart:
            kept.append(value)
    return kept


def _nearest(values: list[float], value: float) -> int:
    return min(range(len(values)), key=lambda at: abs(values[at] - value))
