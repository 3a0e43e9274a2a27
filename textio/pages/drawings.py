"""The lines, shapes and pictures on one of PDFium's pages."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise
from typing import Any

from pypdfium2 import PdfMatrix, raw

from textio.pages.content import Rect

MOST_OBJECTS = 50_000
MOST_SEGMENTS = 2_000
DEEPEST_FORM = 8
THICKEST_RULE = 2.6  # points
WHITE, PALE = 245, 200  # a colour is as light as its darkest channel


@dataclass
class Drawings:
    rules: list[Rect] = field(default_factory=list)
    shapes: list[Rect] = field(default_factory=list)
    pictures: list[Rect] = field(default_factory=list)
    fills: list[Rect] = field(default_factory=list)  # dark enough for white text to show on


def shown_matrix(page: Any) -> PdfMatrix:
    """From the page's own space to points from the top left of the page as it is shown."""
    left, bottom, right, top = page.get_bbox()
    return {
        0: PdfMatrix(1, 0, 0, -1, -left, top),
        90: PdfMatrix(0, 1, 1, 0, -bottom, -left),
        180: PdfMatrix(-1, 0, 0, 1, right, -bottom),
        270: PdfMatrix(0, -1, -1, 0, top, right),
    }[page.get_rotation()]


def colour_of(item: Any, *, stroke: bool = False) -> tuple[int, int, int]:
    """As it looks on white paper."""
    channels = [ctypes.c_uint() for _ in range(4)]
    if not (raw.FPDFPageObj_GetStrokeColor if stroke else raw.FPDFPageObj_GetFillColor)(item, *channels):
        return 0, 0, 0
    red, green, blue = (255 - (255 - one.value) * channels[3].value // 255 for one in channels[:3])
    return red, green, blue


def drawings_of(page: Any) -> Drawings:
    found, paper = Drawings(), Rect(0, 0, *page.get_size())
    items = (raw.FPDFPage_GetObject(page, at) for at in range(raw.FPDFPage_CountObjects(page)))
    for item, kind, matrix in islice(_flattened(items, shown_matrix(page), 0), MOST_OBJECTS):
        edges = [ctypes.c_float() for _ in range(4)]
        if kind == raw.FPDF_PAGEOBJ_TEXT or not raw.FPDFPageObj_GetBounds(item, *edges):
            continue
        rect = Rect(*matrix.on_rect(*(edge.value for edge in edges)))
        if kind == raw.FPDF_PAGEOBJ_PATH:
            if paper.touches(rect):
                _add_path(found, item, matrix, rect)
            continue
        for clip in (paper, *_clips(item, matrix)):
            rect = Rect(
                *map(max, rect.edges()[:2], clip.edges()), *map(min, rect.edges()[2:], clip.edges()[2:])
            )
        if rect.width > 0 and rect.height > 0:
            (found.rules if _is_rule(rect) else found.pictures).append(rect)
    return found


def _flattened(items: Iterator[Any], matrix: PdfMatrix, depth: int) -> Iterator[tuple[Any, int, PdfMatrix]]:
    for item in items:
        if (kind := raw.FPDFPageObj_GetType(item)) != raw.FPDF_PAGEOBJ_FORM:
            yield item, kind, matrix
        elif depth < DEEPEST_FORM:
            inner = (raw.FPDFFormObj_GetObject(item, at) for at in range(raw.FPDFFormObj_CountObjects(item)))
            yield from _flattened(inner, _own_matrix(item).multiply(matrix), depth + 1)


def _own_matrix(item: Any) -> PdfMatrix:
    raw.FPDFPageObj_GetMatrix(item, matrix := raw.FS_MATRIX())
    return PdfMatrix.from_raw(matrix)


def _clips(item: Any, matrix: PdfMatrix) -> Iterator[Rect]:
    """A picture that was cropped is stored whole."""
    clip = raw.FPDFPageObj_GetClipPath(item)
    for path in range(raw.FPDFClipPath_CountPaths(clip) if clip else 0):
        count = min(raw.FPDFClipPath_CountPathSegments(clip, path), MOST_SEGMENTS)
        if count > 0:
            yield _bounds(
                [_point(raw.FPDFClipPath_GetPathSegment(clip, path, at), matrix) for at in range(count)]
            )


def _add_path(found: Drawings, item: Any, matrix: PdfMatrix, rect: Rect) -> None:
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(item, filled, stroked)
    fill = min(colour_of(item)) if filled.value else 255
    stroke = min(colour_of(item, stroke=True)) if stroked.value else 255
    if min(fill, stroke) >= WHITE:
        return
    if fill < PALE and not _is_rule(rect):
        found.fills.append(rect)
    outlines = [] if _is_rule(rect) else _straight_outlines(item, _own_matrix(item).multiply(matrix))
    if _is_rule(rect):
        found.rules.append(rect)
    elif outlines and stroke < WHITE:
        sides = (_bounds(list(ends)) for outline in outlines for ends in pairwise(outline))
        found.rules += [side for side in sides if side.width or side.height]
    elif outlines and all(_is_rule(_bounds(outline)) for outline in outlines):
        found.rules += map(_bounds, outlines)
    elif min(fill, stroke) < PALE or stroke < WHITE:  # A pale fill is shading or a watermark.
        found.shapes.append(rect)


def _straight_outlines(item: Any, matrix: PdfMatrix) -> list[list[tuple[float, float]]]:
    """The corners of each part of a path, if all of its sides are level or upright."""
    outlines: list[list[tuple[float, float]]] = []
    if (count := raw.FPDFPath_CountSegments(item)) > MOST_SEGMENTS:
        return []
    for at in range(count):
        segment = raw.FPDFPath_GetPathSegment(item, at)
        kind, (x, y) = raw.FPDFPathSegment_GetType(segment), _point(segment, matrix)
        if kind == raw.FPDF_SEGMENT_MOVETO or not outlines:
            outlines.append([(x, y)])
        elif (
            kind == raw.FPDF_SEGMENT_LINETO
            and min(abs(x - outlines[-1][-1][0]), abs(y - outlines[-1][-1][1])) < 0.5
        ):
            outlines[-1].append((x, y))
        else:
            return []
    return [outline for outline in outlines if len(outline) > 1]


def _point(segment: Any, matrix: PdfMatrix) -> tuple[float, float]:
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return matrix.on_point(x.value, y.value)


def _bounds(points: list[tuple[float, float]]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def _is_rule(rect: Rect) -> bool:
    return min(rect.width, rect.height) <= THICKEST_RULE
