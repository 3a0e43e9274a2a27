"""Glyphs to rows, and a row to runs of text that look alike."""

import re
from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from statistics import median

from textio.pages.content import WIDE, Glyph, Ink, Rect, around

WORD_GAP, GAP_BESIDE_CHINESE, WIDE_GAP = 0.17, 0.6, 1.3  # in sizes of the type
NEVER_SHIFTED = "°′″'’”,，.．。、…"
_IN_BRACKETS = re.compile(r"([(（])\s+(?=[)）])|(（)(?=）)")


@dataclass(frozen=True)
class Span:
    text: str
    ink: Ink = Ink.TEXT
    shift: int = 0  # 1 for a superscript, -1 for a subscript
    marked: bool = False
    underlined: bool = False
    dotted: bool = False
    picture: bytes = b""  # a PNG or JPEG of a formula or figure


@dataclass(eq=False)
class Row:
    glyphs: list[Glyph]
    baseline: float
    size: float

    @cached_property
    def rect(self) -> Rect:
        return around(self.glyphs)

    @cached_property
    def text(self) -> str:
        """For judging the layout: whatever isn't text is one sign."""
        return "".join(space + (one.text if one.ink == Ink.TEXT else "§") for space, one, _ in walk(self))


def pieces_of(glyphs: Iterable[Glyph], widest_gap: float = WIDE_GAP) -> list[Row]:
    """Stretches on one baseline with no wide gap in them."""
    strands: list[list[Glyph]] = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.baseline):
        if strands and glyph.baseline - strands[-1][0].baseline < 0.13 * glyph.size:
            strands[-1].append(glyph)
        else:
            strands.append([glyph])
    pieces: list[list[Glyph]] = []
    for strand in strands:
        strand.sort(key=lambda glyph: glyph.left)
        pieces.append(strand[:1])
        for before, glyph in pairwise(strand):
            if glyph.left - before.right > widest_gap * max(glyph.size, before.size):
                pieces.append([])
            pieces[-1].append(glyph)
    return [Row(one, one[len(one) // 2].baseline, median(glyph.size for glyph in one)) for one in pieces]


def rows_of(glyphs: Iterable[Glyph], size: float) -> list[Row]:
    """From the top down. Long stretches of full-sized text found the rows, and the rest join the nearest."""
    rows: list[Row] = []
    for piece in sorted(pieces_of(glyphs), key=lambda piece: (piece.size < 0.8 * size, -len(piece.glyphs))):
        at = bisect_left(rows, piece.baseline, key=_baseline)
        near = [
            row
            for row in rows[max(at - 1, 0) : at + 1]
            if -0.68 <= (piece.baseline - row.baseline) / max(row.size, piece.size) <= 0.55
        ]
        if near:
            min(near, key=lambda row: abs(row.baseline - piece.baseline)).glyphs += piece.glyphs
        else:
            insort(rows, piece, key=_baseline)
    return [Row(sorted(row.glyphs, key=lambda glyph: glyph.left), row.baseline, row.size) for row in rows]


def _baseline(row: Row) -> float:
    return row.baseline


def walk(row: Row) -> Iterator[tuple[str, Glyph, int]]:
    """Each glyph, with the space before it and its shift. A tab stands for a wide gap."""
    before = None
    for is_shifted, group in groupby(_with_shifts(row), lambda pair: bool(pair[1])):
        run = list(group)
        if is_shifted and any(a.right - b.left > b.width / 2 for (a, _), (b, _) in pairwise(run)):
            run.sort(key=lambda pair: pair[1])  # a subscript under a superscript
        for glyph, shift in run:
            space = _space(before, glyph, row.size) if before else ""
            is_close = before and glyph.left - before.right < 0.25 * row.size
            yield "" if shift and is_close else space, glyph, shift
            before = glyph if before is None or glyph.right > before.right else before


def _with_shifts(row: Row) -> Iterator[tuple[Glyph, int]]:
    base = None
    for glyph in row.glyphs:
        baseline, size = (base.baseline, base.size) if base else (row.baseline, row.size)
        rise = (baseline - glyph.baseline) / size
        may_shift = glyph.ink == Ink.TEXT and glyph.size < 0.9 * size and glyph.text not in NEVER_SHIFTED
        # A subscript is sometimes typed as a small digit on the line.
        is_low = rise < -0.05 or (rise < 0.05 and base is not None and _is_small_index(glyph, base))
        shift = (rise > 0.2) - is_low if may_shift and not WIDE.match(glyph.text) else 0
        if not shift and glyph.ink == Ink.TEXT and glyph.text.isalnum():
            base = glyph
        yield glyph, shift


def _is_small_index(glyph: Glyph, base: Glyph) -> bool:
    is_small = glyph.size < 0.75 * base.size and glyph.left - base.right < base.size
    return is_small and glyph.text.isdigit() and base.text.isascii() and base.text.isalpha()


def _space(before: Glyph, glyph: Glyph, size: float) -> str:
    gap = (glyph.left - before.right) / size
    if gap > WIDE_GAP:
        return "\t"
    if glyph.fixed_width and before.fixed_width and gap > WORD_GAP and glyph.width:
        return " " * max(1, round(gap * size / glyph.width))
    if WIDE.match(before.text[-1:]) or WIDE.match(glyph.text):
        return " " * (gap > GAP_BESIDE_CHINESE or (glyph.spaced and gap > 0.4))
    return " " * (gap > WORD_GAP or (glyph.spaced and gap > -0.05))


def runs_of(row: Row) -> Iterator[tuple[Span, Glyph]]:
    """Each span, with its first glyph."""
    runs: list[tuple[list[str], tuple, Glyph]] = []
    for space, glyph, shift in walk(row):
        look = glyph.ink, shift, glyph.marked, glyph.underlined, glyph.dotted
        if runs and runs[-1][1] == look and glyph.ink == Ink.TEXT and not (shift and space):
            runs[-1][0].append(space + glyph.text)
            continue
        if space:
            runs.append(([space], (Ink.TEXT, 0, glyph.marked, False, False), glyph))
        runs.append(([glyph.text], look, glyph))
    for texts, look, glyph in runs:
        text = _IN_BRACKETS.sub(lambda match: "( " if match[1] == "(" else "（\u3000", "".join(texts))
        yield Span(text, *look), glyph
