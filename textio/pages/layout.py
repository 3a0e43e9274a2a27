"""A page's content as printed lines in reading order, with their blanks, tables and pictures."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from textio.pages.columns import clear_side_margins, find_columns
from textio.pages.content import (
    ITEM_START,
    OPTION_START,
    WIDE,
    Box,
    Content,
    Glyph,
    Ink,
    Rect,
    around,
    glyph_at,
)
from textio.pages.formulas import mark_out_formulas
from textio.pages.regions import Table, find_regions
from textio.pages.rows import Row, Span, rows_of, runs_of, walk

TYPE_IN_A_CROP = 24  # pixels, at most
LARGEST_PNG = 150_000  # bytes; a larger crop is a photograph


class Part(Enum):
    TEXT = auto()
    CODE = auto()
    TABLE = auto()
    ASIDE = auto()  # a header, a footer, a page number, a watermark or a sealing line


@dataclass(frozen=True)
class Measures:
    """Where a line stands in its column, in sizes of its type. Wraps and margins are judged by these."""

    size: float = 1
    indent: float = 0
    width: float = 0
    room: float = 0  # left after it, up to the longest line
    margin_room: float = 0  # and up to where the column may end
    first_word: float = 0
    gap_above: float = 0
    y: float = 0.5  # as a fraction of the upright page


@dataclass(frozen=True)
class PageLine:
    spans: tuple[Span, ...]
    page: int
    box: Box
    part: Part = Part.TEXT
    cells: tuple[tuple[tuple[Span, ...], ...], ...] = ()  # of a table
    unsure: bool = False  # it may have been misread
    spaced: bool = False  # an empty line's room stands above it
    floats: bool = False  # it is a figure that text runs beside
    measures: Measures = Measures()

    @property
    def text(self) -> str:
        return "".join(span.text if span.ink == Ink.TEXT else "§" for span in self.spans)

    @property
    def all_spans(self) -> tuple[Span, ...]:
        return (*self.spans, *(span for row in self.cells for cell in row for span in cell))


class Layout:
    def __init__(self, content: Content, page: int, *, with_pictures: bool) -> None:
        self.content, self.page, self.with_pictures = content, page, with_pictures
        self.size = content.size

    def lines(self) -> Iterator[PageLine]:
        content = self.content
        clear_side_margins(content)
        regions = find_regions(content)
        mark_out_formulas(content, regions)
        # The rule after `Name:` goes with it.
        regions.rules = [
            rule
            for rule in regions.rules
            if not any(
                abs(rule.y - one.baseline) < self.size / 2 and rule.touches(one, self.size)
                for one in content.asides
            )
        ]
        tables = {}
        for table in regions.tables:
            tables[table] = [one for one in content.glyphs + regions.figures if table.rect.holds(one)]
            content.glyphs = [one for one in content.glyphs if not table.rect.holds(one)]
            regions.figures = [one for one in regions.figures if not table.rect.holds(one)]
        areas = find_columns(content, [*(table.rect for table in tables), *regions.figures])
        free = set(content.glyphs)
        for area in areas:
            glyphs = [one for one in content.glyphs if one in free and area.holds(one)]
            free.difference_update(glyphs)
            rules = [one for one in regions.rules if area.holds(one)]
            blocks = [
                (one.rect, self.table(one, held, rules))
                for one, held in tables.items()
                if area.holds(one.rect)
            ]
            rules = [one for one in rules if not any(rect.holds(one) for rect, _line in blocks)]
            yield from self.column(area, glyphs, rules, [*filter(area.holds, regions.figures)], blocks)
        yield from self.asides()

    def asides(self) -> Iterator[PageLine]:
        groups: list[list[Glyph]] = []
        for glyph in self.content.asides:
            if not groups or not groups[-1][-1].touches(glyph, 3 * glyph.size):
                groups.append([])
            groups[-1].append(glyph)
        for words in groups:
            breaks = [False, *(not a.touches(b, 0.5 * b.size) for a, b in pairwise(words))]
            text = "".join(
                " " * (one.spaced or gap) + one.text for one, gap in zip(words, breaks, strict=True)
            )
            yield PageLine((Span(text.strip()),), self.page, self.box(around(words)), Part.ASIDE)

    def column(
        self,
        area: Rect,
        glyphs: list[Glyph],
        rules: list[Rect],
        figures: list[Glyph],
        blocks: list[tuple[Rect, PageLine]],
    ) -> Iterator[PageLine]:
        rows = self.with_rules(rows_of(glyphs, self.size), rules)
        rows, floats = self.with_figures(rows, figures)
        if not (rects := [row.rect for row in rows] + [*floats, *(rect for rect, _line in blocks)]):
            return
        whole = around(
            [one for one in glyphs if one.ink == Ink.TEXT] + [rect for rect, _line in blocks] or rects
        )
        outer = whole.left if area.left == 0 else min(whole.left, 0.08 * self.content.height)
        margin = area.right - (outer if area.right == self.content.width else 2 * self.size)
        placed = [(rect.top, rect, line) for rect, line in blocks]
        for row in rows:
            beside = [
                one.left - self.size
                for one in floats
                if one.top - self.size < row.rect.y < one.bottom + self.size and one.left > row.rect.right
            ]
            ends = min([whole.right, *beside]), min([max(margin, whole.right), *beside])
            placed.append((row.baseline, row.rect, self.line(row, whole.left, *ends)))
        for figure in floats:
            line = self.line(Row([figure], figure.baseline, self.size), whole.left, whole.right, margin)
            placed.append((_place_of(figure, rows), figure, replace(line, floats=_is_beside(figure, rows))))
        bottom = None
        for _y, rect, line in sorted(placed, key=lambda each: each[0]):
            gap = 0 if bottom is None else (rect.top - bottom) / line.measures.size
            yield replace(
                line, measures=replace(line.measures, gap_above=gap, y=rect.y / self.content.height)
            )
            bottom = bottom if line.floats else rect.bottom

    def with_rules(self, rows: list[Row], rules: list[Rect]) -> list[Row]:
        """A rule is underlining, a blank in a line, a line to write on, or only a divider."""
        alone = []
        for rule in rules:
            row = min(rows, key=lambda row: abs(rule.y - row.baseline), default=None)
            drop = (rule.y - row.baseline) / row.size if row else 9
            over = [one for one in row.glyphs if rule.left <= one.x <= rule.right] if row else []
            if row is None or not -0.5 < drop < 0.55:
                alone.append(rule)
            elif over and drop < -0.15:
                for glyph in over:
                    glyph.unsure = True  # struck out
            elif over and rule.width - around(over).width < 8 * row.size:
                for glyph in over:
                    glyph.underlined = glyph.text != "_"
            elif not over and rule.width > row.size:
                row.glyphs.append(self.gap(rule, row.baseline))
            elif not over and drop < -0.15:  # a minus or a dash that was drawn, or not recognised
                row.glyphs.append(self.gap(rule, row.baseline))
                row.glyphs[-1].ink, row.glyphs[-1].text, row.glyphs[-1].unsure = Ink.TEXT, "-", True
        width = around([*(one for row in rows for one in row.glyphs), *rules]).width if alone else 0
        for rule in alone:
            twins = [
                one
                for one in alone
                if 0.8 < abs(one.y - rule.y) / self.size < 4 and abs(one.x - rule.x) < width / 4
            ]
            is_ruled = any(
                not any(min(t.y, rule.y) < row.baseline < max(t.y, rule.y) for row in rows) for t in twins
            )
            above = [row for row in rows if 0.9 < (rule.y - row.baseline) / self.size < 4]
            if is_ruled or (above and not twins and 1.5 * self.size < rule.width < 0.6 * width):
                rows = [*rows, Row([self.gap(rule, rule.y)], rule.y, self.size)]
        return [_sorted(row) for row in sorted(rows, key=lambda row: row.baseline)]

    def gap(self, rule: Rect, baseline: float) -> Glyph:
        rect = Rect(rule.left, baseline - 0.8 * self.size, rule.right, baseline + 0.2 * self.size)
        return glyph_at(rect, Ink.GAP, self.size, baseline=baseline)

    def with_figures(self, rows: list[Row], figures: list[Glyph]) -> tuple[list[Row], list[Glyph]]:
        """The rows with the figures that stand in them or over their options, and the other figures."""
        floats = []
        for figure in sorted(figures, key=lambda one: one.left):
            level = [row for row in rows if figure.top < row.baseline - 0.3 * row.size < figure.bottom]
            if len(level) == 1 and _stands_in(figure, level[0]):
                figure.ink = Ink.FORMULA if figure.height < 2 * self.size else Ink.FIGURE
                level[0].glyphs.append(figure)
            else:
                floats.append(figure)
        rows = [_sorted(row) for row in rows]
        for at, row in enumerate(rows):
            over = [one for one in floats if -0.5 < (row.rect.top - one.bottom) / self.size < 2]
            cells = _option_cells(row)
            if len(over) == len(cells) > 1:
                for cell, figure in zip(cells, over, strict=True):
                    floats.remove(figure)
                    cell.append(figure)
                rows[at] = Row([glyph for cell in cells for glyph in cell], row.baseline, row.size)
        return rows, floats

    def line(self, row: Row, left: float, right: float, margin: float) -> PageLine:
        rect, size = row.rect, row.size
        word = [row.glyphs[0]]
        for space, glyph, _shift in list(walk(row))[1:25]:
            if space or (
                glyph.text not in "，。、；：？）" and (WIDE.match(glyph.text) or WIDE.match(word[-1].text))
            ):
                break
            word.append(glyph)
        lengths = rect.left - left, rect.width, right - rect.right, margin - rect.right, around(word).width
        is_code = all(one.fixed_width for one in row.glyphs) and not self.is_typewritten
        return PageLine(
            self.spans(row),
            self.page,
            self.box(rect),
            Part.CODE if is_code and not ITEM_START.match(row.text) else Part.TEXT,
            unsure=any(one.unsure for one in row.glyphs),
            measures=Measures(size, *(length / size for length in lengths)),
        )

    @property
    def is_typewritten(self) -> bool:
        return all(one.fixed_width for one in self.content.glyphs)

    def table(self, table: Table, glyphs: list[Glyph], rules: list[Rect]) -> PageLine:
        def spans(cell: list[Glyph]) -> Iterator[Span]:
            inside = [one for one in rules if cell and abs(one.y - around(cell).y) < around(cell).height]
            inside = [one for one in inside if _same_column(one, cell[0], table)]
            for at, row in enumerate(self.with_rules(rows_of(cell, self.size), inside)):
                yield from [Span(" ")] * (at > 0 and not WIDE.match(row.text))
                yield from self.spans(row)

        cells = tuple(tuple(tuple(spans(cell)) for cell in row) for row in table.cells(glyphs))
        unsure = any(one.unsure for one in glyphs)
        return PageLine(
            (), self.page, self.box(table.rect), Part.TABLE, cells, unsure, measures=Measures(self.size)
        )

    def spans(self, row: Row) -> tuple[Span, ...]:
        return tuple(
            replace(span, picture=self.crop(glyph)) if span.ink in (Ink.FORMULA, Ink.FIGURE) else span
            for span, glyph in runs_of(row)
        )

    def crop(self, rect: Rect) -> bytes:
        if not self.with_pictures:
            return b""
        image = self.content.image()
        scale = image.width / self.content.width
        left, top, right, bottom = (round(edge * scale) for edge in rect.grown(0.1 * self.size).edges())
        left, top = min(max(left, 0), image.width - 1), min(max(top, 0), image.height - 1)
        cropped = image.crop(
            (left, top, min(max(right, left + 1), image.width), min(max(bottom, top + 1), image.height))
        )
        shrink = min(1, TYPE_IN_A_CROP / (self.size * scale))
        cropped.thumbnail((max(cropped.width * shrink, 1), max(cropped.height * shrink, 1)))
        cropped.save(output := io.BytesIO(), "PNG")
        if output.tell() > LARGEST_PNG:
            cropped.save(output := io.BytesIO(), "JPEG", quality=85)
        return output.getvalue()

    def box(self, rect: Rect) -> Box:
        left, top, right, bottom = (round(min(max(edge, 0), 1), 4) for edge in self.content.box_of(rect))
        return left, top, right, bottom


def _sorted(row: Row) -> Row:
    return Row(sorted(row.glyphs, key=lambda glyph: glyph.left), row.baseline, row.size)


def _same_column(rule: Rect, glyph: Glyph, table: Table) -> bool:
    return not any(min(rule.x, glyph.x) < x < max(rule.x, glyph.x) for x in table.xs)


def _stands_in(figure: Glyph, row: Row) -> bool:
    """A large figure after the last of some options in words belongs to their question."""
    if figure.height < 2.6 * row.size or any(one.left > figure.x for one in row.glyphs):
        return True
    cells = _option_cells(_sorted(row))
    return not cells or len(cells[-1]) <= 3 or any(one.ink == Ink.FIGURE for one in row.glyphs)


def _option_cells(row: Row) -> list[list[Glyph]]:
    """The options that stand side by side in a row, if that is all it holds."""
    cells: list[list[Glyph]] = []
    for space, glyph, _shift in walk(row):
        if space == "\t" or not cells:
            cells.append([])
        cells[-1].append(glyph)
    texts = ("".join(one.text for one in cell[:4]) for cell in cells)
    return cells if all(OPTION_START.match(text) or text in (*"ABCDEFGH",) for text in texts) else []


def _is_beside(figure: Rect, rows: list[Row]) -> bool:
    return any(figure.top < row.rect.y < figure.bottom for row in rows)


def _place_of(figure: Glyph, rows: list[Row]) -> float:
    """After the paragraph that it stands by or under, and so before that question's options."""
    at = sum(row.rect.y < figure.top for row in rows)
    while at < len(rows) and rows[at].rect.y < figure.bottom:
        is_first = not at or rows[at - 1].rect.y < figure.top
        if OPTION_START.match(rows[at].text) or (ITEM_START.match(rows[at].text) and not is_first):
            break
        at += 1
    start = at
    while start and (option := OPTION_START.match(rows[start - 1].text)) and len(rows[start - 1].glyphs) > 3:
        start -= 1
        if (option[1] or option[2]) == "A":
            return rows[start].baseline - 0.01
    return max(rows[at - 1].baseline + 0.01, figure.top) if at else figure.top - figure.size
