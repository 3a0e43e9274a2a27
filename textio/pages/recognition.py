"""The content of a scan or photo, through RapidOCR. Its models come in its wheel, so nothing is fetched."""

import math
import threading
from functools import cache
from typing import Any

import cv2
import numpy as np
from django.utils.translation import gettext as _
from PIL import Image

from textio.errors import BadInput
from textio.pages.content import Box, Content, Rect
from textio.pages.ink import InkMap, Reading
from textio.pages.photos import View, evenly_lit, levelled, long_sides, moved, paper_in

GLANCE_SIDE = 1_100  # pixels, for finding how the text lies
LINE_HEIGHT = 48  # pixels, at which it is then read
FINDING_SCALE = 0.65  # Finding lines needs less detail than reading them.
LONGEST_SIDE = 3_400
SHORTEST_SIDE = 12
LEAST_CONTRAST = 30
LINES_SAMPLED = 8
LEAST_CONFIDENCE = 0.85  # of a page on the whole
_LOCK = threading.Lock()  # The engine keeps each call's options.


def recognise(image: Image.Image, name: str) -> Content:
    """BadInput if the page is blurred, is cut off at a side or shows no text."""
    original = np.asarray(image)
    if min(image.size) < SHORTEST_SIDE or np.ptp(original[..., 1]) < LEAST_CONTRAST:
        raise _no_text(name)
    picture, view = evenly_lit(original), paper_in(original)
    view = view.scaled(min(GLANCE_SIDE / max(view.width, view.height), 2))
    glance = view.of(picture)
    boxes = _run(glance, use_det=True).boxes
    if boxes is None:
        raise _no_text(name)
    boxes = view.back(np.asarray(boxes, float))
    view = _upright(levelled(view, moved(boxes, view.matrix)), boxes, picture)
    view = view.scaled(
        min(LINE_HEIGHT / _line_height(boxes, view), LONGEST_SIDE / max(view.width, view.height))
    )
    page = view.of(picture)
    readings = _readings(page)
    if not readings:
        raise _no_text(name)
    faults = _cut_edges(readings, view, picture, name)
    if np.mean([score for one in readings for score in one.scores]) < LEAST_CONFIDENCE:
        message = _("{name} is too blurred to read. Take it again in good light, holding the camera still.")
        raise BadInput(message.format(name=name))
    ink = InkMap(
        cv2.cvtColor(page, cv2.COLOR_RGB2GRAY), readings, lambda rect: _reading(page, _corners(rect))
    )

    def box_of(rect: Rect) -> Box:
        corners = view.back(_corners(rect)) / image.size
        return (*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())

    shown = Image.fromarray(page)
    return Content(
        view.width, view.height, ink.glyphs, ink.rules, ink.shapes, [], ink.asides, lambda: shown, box_of,
        recognised=True, faults=faults,
    )  # fmt: skip


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.max_side_len": LONGEST_SIDE + 100,
            "Det.limit_side_len": 64,  # Pages come at the size that they should be read at.
        }
    )


def _run(picture: np.ndarray, **steps: bool) -> Any:
    with _LOCK:
        options = dict.fromkeys(("use_det", "use_cls", "use_rec"), False) | steps
        return _engine()(np.ascontiguousarray(picture[..., ::-1]), **options)


def _line_height(boxes: np.ndarray, view: View) -> float:
    heights = np.ptp(moved(boxes, view.matrix), axis=1)
    widths = heights[:, 0]
    return max(float(np.median(heights[widths >= np.median(widths), 1])), 1)


def _upright(view: View, boxes: np.ndarray, picture: np.ndarray) -> View:
    """Level text may still be upside down. Stretches of its longest lines vote."""
    large = view.scaled(
        min(LINE_HEIGHT / _line_height(boxes, view), LONGEST_SIDE / max(view.width, view.height))
    )
    page, placed = large.of(picture), moved(boxes, large.matrix).clip(0).astype(int)
    vote = 0.0
    for box in placed[np.argsort(-abs(long_sides(placed)[:, 0]))[:LINES_SAMPLED]]:
        (left, top), (right, bottom) = box.min(axis=0), box.max(axis=0)
        step = 5 * max(bottom - top, 1)
        for start in range(left, max(right - step, left + 1), step)[:3]:
            stretch = page[top:bottom, start : min(start + step, right)]
            if min(stretch.shape[:2]) > 4:
                label, score = _run(stretch, use_cls=True).cls_res[0]
                vote += (score - 0.5) * (1 if label == "180" else -1)
    return view.turned(math.pi) if vote > 0 else view


def _readings(page: np.ndarray) -> list[Reading]:
    smaller = cv2.resize(page, None, fx=FINDING_SCALE, fy=FINDING_SCALE, interpolation=cv2.INTER_AREA)
    boxes = _run(smaller, use_det=True).boxes
    found = [] if boxes is None else [_reading(page, box / FINDING_SCALE) for box in np.asarray(boxes)]
    return [reading for reading in found if reading]


def _reading(page: np.ndarray, box: np.ndarray) -> Reading | None:
    """The engine's own boxes for characters get their scores out of step after a space, so we place them."""
    from rapidocr.ch_ppocr_rec import TextRecInput
    from rapidocr.utils.process_img import get_rotate_crop_image

    line = get_rotate_crop_image(page, box.astype(np.float32))[..., ::-1]
    result = _recogniser()(TextRecInput(line, return_word_box=True))
    text, found = result.txts[0], result.word_results[0]
    rect = Rect(*box.min(axis=0).tolist(), *box.max(axis=0).tolist())
    steps = [step for word in found.word_cols for step in word]
    centres = [rect.left + rect.width * (step + 0.5) / found.line_txt_len for step in steps]
    scores = [score for letter, score in zip(text, found.confs, strict=False) if not letter.isspace()]
    return Reading(rect, text.strip(), centres, scores) if scores and len(scores) == len(centres) else None


def _recogniser() -> Any:
    if _engine().text_rec is None:  # It is loaded by its first use.
        _run(np.full((48, 48, 3), 255, np.uint8), use_rec=True)
    return _engine().text_rec


def _cut_edges(readings: list[Reading], view: View, picture: np.ndarray, name: str) -> list[str]:
    """Lines that run out of the picture at a side spoil the page. One cut along its length is only named."""
    height, width = picture.shape[:2]
    dark = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) < 150
    ends = lengthwise = 0
    for reading in (one for one in readings if one.rect.width > 2 * one.rect.height):
        rect, reach = reading.rect, 0.5 * reading.rect.height
        for x, is_end in ((rect.left + reach / 2, True), (rect.right - reach / 2, True), (rect.x, False)):
            around = view.back(_corners(Rect(x, rect.y, x, rect.y).grown(reach)))
            (left, top), (right, bottom) = around.min(axis=0), around.max(axis=0)
            rows, columns = slice(max(int(top), 0), int(bottom)), slice(max(int(left), 0), int(right))
            edges = [dark[rows, 0]] * int(left < 1) + [dark[rows, -1]] * int(right > width - 1)
            edges += [dark[0, columns]] * int(top < 1) + [dark[-1, columns]] * int(bottom > height - 1)
            if any(edge.any() for edge in edges):
                ends, lengthwise = ends + is_end, lengthwise + (not is_end)
    message = _(
        "{name} is cut off: its text runs out of the picture. Take it again with the whole page in view."
    )
    if ends - 2 * lengthwise >= 2:
        raise BadInput(message.format(name=name))
    return [message.format(name=name)] * bool(ends or lengthwise)


def _corners(rect: Rect) -> np.ndarray:
    left, top, right, bottom = rect.edges()
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)])


def _no_text(name: str) -> BadInput:
    return BadInput(
        _("{name} shows no text that can be read: it is blank, blurred or only a picture.").format(name=name)
    )
