"""Reads the bubbles and boxes of a straightened page.

A bubble counts as filled only if its mark is dark, solid and round. Any other ink in or beside it is a doubt.
Lengths are in millimetres, and darkness runs from 0 for the paper to 1 for the printer's black.
"""

from dataclasses import replace
from enum import Enum
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from exams.answer_sheets.layout import RADIUS, Box, Grid, Page
from exams.answer_sheets.results import BoxRead, Doubt, Marked

SCALE = 4  # pixels to a millimetre
REACH = 2.0  # how far a bubble may lie from where the markers put it
NEIGHBOURHOOD = 9.0  # bubbles this near each other are moved alike
INSIDE = 1.75  # the radius that is clear of the printed ring
AROUND = (2.75, 3.0, 3.25, 3.5, 3.75)  # radii between it and its neighbours' rings, a pixel apart
CLEAN = 0.07  # the most darkness of paper
RUBBED_OUT = 0.13  # the most that is ignored beside a single choice's mark
FAINT, FIRM = 0.33, 0.55
FAINT_SHARE = 0.75  # between those two, a mark must have this share of the page's usual darkness
STROKE = 0.2  # the least darkness of a line
SHORT_LINE, LONG_LINE = 0.36, 0.65  # how far two lines, or one, must stand out of a mark
LEAST_COVER, ROUND, MOST_COVER = 0.33, 0.92, 0.78
# With more rings out of sight, in number and in share, a crease may have moved others onto their neighbours.
FEW_ASTRAY, MOST_ASTRAY = 8, 0.08
BOX_EDGE, WRITING, LEAST_WRITING = 1.5, 0.14, 1.2

_HALF = 4 * SCALE
_Y, _X = np.mgrid[-_HALF : _HALF + 1, -_HALF : _HALF + 1]
_INSIDE = np.hypot(_X, _Y) <= INSIDE * SCALE


class _State(Enum):
    EMPTY, FILLED, RUBBED = range(3)


class Seen(NamedTuple):
    grids: list[Marked]  # in the order of `Page.all_grids`
    is_legible: bool


def read_grids(picture: np.ndarray, page: Page, has_greys: bool = True) -> Seen:
    centres = [(one.x, one.y) for grid in page.all_grids for row in grid.rows for one in row]
    if not centres:
        return Seen([], True)
    at, is_ringed = _find_rings(picture, (np.array(centres) * SCALE).astype(int))
    patches, black = _patches(picture, at, _HALF), _black(picture, page)
    states = _states(patches, is_ringed, black)
    astray = ~is_ringed & (255 - patches[:, _INSIDE].mean(axis=1) < FAINT * black)
    each = iter(states)
    marked = [_marked(grid, [[next(each) for _one in row] for row in grid.rows]) for grid in page.all_grids]
    if not has_greys:  # such a scan drops a light mark altogether
        marked = [replace(one, doubt=one.doubt or Doubt.LOST) if "" in one.rows else one for one in marked]
    return Seen(marked, astray.sum() <= max(FEW_ASTRAY, MOST_ASTRAY * len(states)))


def read_box(picture: np.ndarray, box: Box) -> BoxRead:
    """It is empty if it holds nothing longer than a speck or a ruled line's dot."""
    x, y, width, height = (round(each * SCALE) for each in box.area.grown(-BOX_EDGE))
    inside = picture[y : y + height, x : x + width]
    paper = float(np.median(inside[::8, ::8]))
    ink = cv2.compare(inside, paper * (1 - WRITING), cv2.CMP_LT)
    outlines, _nesting = cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    is_written = any(max(cv2.boundingRect(one)[2:]) >= LEAST_WRITING * SCALE for one in outlines)
    return BoxRead(box.place, box.part, not is_written, box.area)


def _patches(picture: np.ndarray, at: np.ndarray, half: int) -> np.ndarray:
    return sliding_window_view(picture, (2 * half + 1,) * 2)[at[..., 1] - half, at[..., 0] - half]


def _circle(radius: float, count: int) -> np.ndarray:
    turns = np.arange(count) * 2 * np.pi / count
    return np.rint(radius * SCALE * np.column_stack([np.cos(turns), np.sin(turns)])).astype(int)


def _black(picture: np.ndarray, page: Page) -> float:
    """How many grey levels lie between the paper and the markers."""
    middles = _patches(picture, (np.array(page.markers) * SCALE).astype(int), SCALE // 2)
    return max(255 - float(np.median(middles)), 128)


def _find_rings(picture: np.ndarray, expected: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The pixel at the middle of each printed ring, and whether the ring can be seen."""
    reach = round(REACH * SCALE)
    first, last = expected.min(axis=0) - _HALF - reach, expected.max(axis=0) + _HALF + reach
    part = picture[first[1] : last[1], first[0] : last[0]]
    lines = cv2.morphologyEx(part, cv2.MORPH_BLACKHAT, np.ones((SCALE + 1,) * 2, np.uint8))
    points = _circle(RADIUS, 12)
    fits = np.zeros((len(expected), 2 * reach + 1, 2 * reach + 1), np.uint16)
    for point in points:
        fits += _patches(lines, expected - first + point, reach)
    x, y = expected.T.astype(np.float32) / (NEIGHBOURHOOD * SCALE)
    nearness = np.maximum(1 - ((x[:, None] - x) ** 2 + (y[:, None] - y) ** 2) / 6, 0) ** 2
    best = (nearness @ fits.reshape(len(fits), -1).astype(np.float32)).argmax(axis=1)
    at = expected + np.column_stack(np.unravel_index(best, fits.shape[1:])[::-1]) - reach
    rings = _patches(lines, (at - first)[:, None] + points, 1).max(axis=(2, 3))
    return at, (rings > max(0.3 * np.median(rings), 12)).mean(axis=1) >= 0.7


def _states(patches: np.ndarray, is_ringed: np.ndarray, black: float) -> list[_State | Doubt]:
    smooth = cv2.GaussianBlur(patches.reshape(-1, patches.shape[2]), (3, 3), 0.75).reshape(patches.shape)
    circles = np.stack([_circle(radius, 48) for radius in AROUND]) + _HALF
    around = (255 - smooth[:, circles[..., 1], circles[..., 0]].astype(np.float32)) / black
    inside = (255 - smooth[:, _INSIDE].astype(np.float32)) / black
    shade = np.minimum(np.median(around[:, -1], axis=1), RUBBED_OUT)
    inside, around = inside - shade[:, None], around - shade[:, None, None]
    # What blur spreads from the ring is the same in every bubble, and the lightest ones show it.
    lightest = np.argsort(inside.mean(axis=1))[: len(inside) // 4 + 1]
    inside -= np.minimum(inside[lightest].mean(axis=0), CLEAN * 2)
    around -= np.minimum(np.median(around[lightest], axis=(0, 2)), STROKE)[:, None]

    ranked = np.sort(inside, axis=1)
    level, peak = ranked[:, int(0.8 * ranked.shape[1])], ranked[:, int(0.97 * ranked.shape[1])]
    is_inked = (inside.mean(axis=1) > CLEAN) | (peak > STROKE)
    is_solid, tone = np.zeros(len(inside), bool), np.zeros(len(inside))
    is_solid[is_inked], tone[is_inked] = _solid(inside[is_inked], level[is_inked])
    dark = tone[is_solid & (tone >= FAINT)]
    needed = np.clip(FAINT_SHARE * np.median(dark), FAINT, FIRM) if len(dark) else FAINT
    is_rubbed = (inside.mean(axis=1) <= RUBBED_OUT) & (peak <= RUBBED_OUT + STROKE / 2)
    cases: list[tuple[np.ndarray, _State | Doubt]] = [
        (is_inked & ~is_solid & (peak >= needed), Doubt.PARTIAL),
        (_has_strokes(around, is_inked, tone), Doubt.CROSSED),
        (is_solid & (tone >= needed), _State.FILLED),
        (~is_ringed, Doubt.HIDDEN),
        (is_inked & is_rubbed, _State.RUBBED),
        (is_inked, Doubt.FAINT),
        (np.ones(len(inside), bool), _State.EMPTY),
    ]
    return [cases[first][1] for first in np.argmax([holds for holds, _state in cases], axis=0)]


def _solid(inside: np.ndarray, level: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Whether each mark is a fill, however small or off-centre, and its darkness."""
    ink = (inside > level[:, None] / 2).astype(np.float32)
    x, y = _X[_INSIDE], _Y[_INSIDE]
    area = np.maximum(ink.sum(axis=1), 1)
    spread = ink @ (x**2 + y**2) - ((ink @ x) ** 2 + (ink @ y) ** 2) / area
    roundness = area**2 / (2 * np.pi * np.maximum(spread, 1))  # 1 for a disc, 0.8 for a half or a bold cross
    cover = area / len(x)
    # A cross, alone or over a fill, makes the rim darker four times round. A fill to one side does so once.
    rim = np.hypot(x, y) > 0.6 * INSIDE * SCALE
    turns, uneven = np.arctan2(y, x)[rim], inside[:, rim] - inside[:, rim].mean(axis=1, keepdims=True)
    once, four = (abs(uneven @ np.exp(1j * times * turns)) / rim.sum() for times in (1, 4))
    is_cross = (four > 0.08 * level) & (four > once)
    is_solid = ~is_cross & ((cover >= MOST_COVER) | ((cover >= LEAST_COVER) & (roundness >= ROUND)))
    return is_solid, (inside * ink).sum(axis=1) / area


def _has_strokes(around: np.ndarray, is_inked: np.ndarray, tone: np.ndarray) -> np.ndarray:
    """Lines that leave a bubble or circle it. A fill that spills over is wider than a line, or shorter."""
    reach = (
        around.sum(axis=1) / SCALE / np.maximum(tone, FIRM)[:, None].astype(np.float32)
    )  # in each direction
    wrapped = np.hstack([reach[:, -8:], reach, reach[:, :8]])
    narrow = cv2.morphologyEx(wrapped, cv2.MORPH_TOPHAT, np.ones((1, 9), np.uint8))[:, 8:-8]
    is_line = narrow > SHORT_LINE
    lines = (is_line & ~np.roll(is_line, 1, axis=1)).sum(axis=1)
    is_circled = ~is_inked & ((around.max(axis=1) > STROKE).mean(axis=1) > 0.4)
    return (lines >= 2) | (narrow.max(axis=1) > LONG_LINE) | is_circled


def _marked(grid: Grid, states: list[list[_State | Doubt]]) -> Marked:
    rows, doubts = [], []
    for bubbles, row in zip(grid.rows, states, strict=True):
        filled = "".join(one.label for one, state in zip(bubbles, row, strict=True) if state == _State.FILLED)
        doubts += [state for state in row if isinstance(state, Doubt)]
        if grid.rule.one_a_row and len(filled) > 1:
            doubts.append(Doubt.DOUBLE)
        if _State.RUBBED in row and not (grid.rule.one_a_row and filled):
            doubts.append(Doubt.FAINT)
        rows.append(filled)
    if grid.rule.each_once and len(set(chosen := "".join(rows))) < len(chosen):
        doubts.append(Doubt.REPEATED)
    if grid.place < 0 and "-" in "".join(row or "-" for row in rows).strip("-"):
        doubts.append(Doubt.GAP)
    return Marked(grid.place, tuple(rows), doubts[0] if doubts else None, grid.area, grid.letters)
