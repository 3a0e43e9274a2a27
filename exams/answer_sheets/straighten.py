"""Finds an answer sheet in a picture, and gives its page straight and evenly lit.

The code's corners say roughly where the page lies. The black squares are then matched outwards from it,
and give the perspective. What they leave over is the paper's curl.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import cv2
import numpy as np
import zxingcpp
from numpy.polynomial.legendre import legvander

from exams.answer_sheets.codes import Code
from exams.answer_sheets.layout import CODE_SIDE, MARKER, Page
from exams.answer_sheets.pictures import Picture
from exams.answer_sheets.results import Cause

MARKER_REACH, LAST_REACH = 6.0, 9.0  # millimetres from where it is expected; no bubble is that near
MARKERS_NEEDED = 0.7
CODE_REACH = 2.5
WIDEST_INK = 9  # millimetres. Anything dark that is wider is a shadow.
MESH = 24  # pixels between the points at which the curl is computed


class Unusable(Exception):
    def __init__(self, cause: Cause) -> None:
        self.cause = cause


@dataclass(frozen=True)
class Found:
    code: Code
    corners: np.ndarray  # in the picture, clockwise from the code's own top left

    @property
    def scale(self) -> float:
        """Pixels to a millimetre."""
        return float(np.sqrt(cv2.contourArea(self.corners.astype(np.float32)))) / CODE_SIDE


def find_codes(picture: Picture) -> list[Found]:
    for pixels, times in _attempts(picture):
        found = []
        for one in zxingcpp.read_barcodes(
            pixels, zxingcpp.BarcodeFormat.QRCode, try_rotate=False, try_downscale=False, try_invert=False
        ):
            if code := Code.parse(one.bytes):
                at = one.position
                corners = [(p.x, p.y) for p in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)]
                found.append(Found(code, np.array(corners, float) * times))
        if found:
            return found
    return []


def _attempts(picture: Picture) -> Iterator[tuple[np.ndarray, float]]:
    """The quickest first. Others mend a code that is small, soft or speckled."""
    small, times = picture.small
    yield small, times
    if times > 1:
        large, step = picture.reduced(times / 2)
        yield large, step
    else:
        large, step = cv2.resize(small, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC), 0.5  # type: ignore[assignment]
        yield large, step
    for pixels, each, radius in ((small, times, 1.5), (large, step, 2.0), (large, step, 4.0)):
        soft = cv2.GaussianBlur(pixels, (0, 0), radius)
        yield cv2.addWeighted(cv2.GaussianBlur(pixels, (0, 0), radius / 3), 3, soft, -2, 0), each
    yield cv2.GaussianBlur(large, (0, 0), 1.5), step
    if step > 1:
        yield picture.reduced(1)


def why_no_code(picture: Picture) -> Cause:
    pixels, _times = picture.small
    if min(pixels.shape) < 100:
        return Cause.NO_CODE
    smooth = cv2.GaussianBlur(pixels, (0, 0), 0.8)
    ink = cv2.morphologyEx(smooth, cv2.MORPH_BLACKHAT, np.ones((41, 41), np.uint8))
    depth = np.percentile(ink[::2, ::2], 99.8)
    if depth < 12:
        return Cause.BLANK
    # Sharp print goes from white to black within two pixels or so. A shaken camera blurs it one way only.
    pairs = (
        (ink[2:], ink[:-2]),
        (ink[:, 2:], ink[:, :-2]),
        (ink[2:, 2:], ink[:-2, :-2]),
        (ink[2:, :-2], ink[:-2, 2:]),
    )
    step = min(np.percentile(cv2.absdiff(*pair)[::2, ::2], 99.8) for pair in pairs)
    return Cause.BLURRED if step < 0.27 * depth else Cause.NO_CODE


def straighten(picture: Picture, found: Found, page: Page) -> Callable[[int], np.ndarray]:
    """Draws the page at so many pixels to a millimetre, with the paper white.

    Raises Unusable unless all that can be filled in is in the picture.
    """
    printed, seen = _match_markers(_dark_spots(picture, found.scale), found, page)
    sides = [printed[:, axis] == edge for axis in (0, 1) for edge in _extremes(page, axis)]
    if len(printed) < MARKERS_NEEDED * len(page.markers) or min(side.sum() for side in sides) < 2:
        raise Unusable(Cause.CUT_OFF)
    shape = _Shape(page, printed, seen)
    # Otherwise the code is of a sheet that lies under this one.
    astray = np.linalg.norm((shape(np.array(page.code_area.corners)) - found.corners).mean(axis=0))
    areas = [one.area for one in page.all_grids] + [one.area for one in page.boxes]
    corners = shape(np.array([corner for area in [page.code_area, *areas] for corner in area.corners]))
    is_inside = (corners >= 0).all() and (corners <= (picture.width, picture.height)).all()
    if astray > CODE_REACH * found.scale or not is_inside:
        raise Unusable(Cause.CUT_OFF)
    return lambda scale: _evenly_lit(_redrawn(picture, found, shape, page, scale), scale)


def _extremes(page: Page, axis: int) -> tuple[float, float]:
    return page.markers[0][axis], page.markers[-1][axis]


def _dark_spots(picture: Picture, scale: float) -> np.ndarray:
    """The x, y and area of everything solid, such as markers and filled bubbles."""
    pixels, times = picture.reduced(scale / 1.9)
    wide, thin = (round(size * scale / times) // 2 * 2 + 1 for size in (WIDEST_INK, 1.3))
    paper = cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, np.ones((wide, wide), np.uint8))
    dark = cv2.compare(pixels, cv2.convertScaleAbs(paper, alpha=0.68), cv2.CMP_LT)
    solid = cv2.morphologyEx(dark, cv2.MORPH_OPEN, np.ones((thin, thin), np.uint8))
    outlines, _nesting = cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    least = 0.1 * (MARKER * scale / times) ** 2
    spots = [
        (
            (one["m10"] / one["m00"] + 0.5) * times,
            (one["m01"] / one["m00"] + 0.5) * times,
            one["m00"] * times**2,
        )
        for one in map(cv2.moments, outlines)
        if one["m00"] > least
    ]
    return np.array(spots).reshape(-1, 3)


def _match_markers(spots: np.ndarray, found: Found, page: Page) -> tuple[np.ndarray, np.ndarray]:
    """Where those that were found are on the page, and in the picture. Each helps to predict the next."""
    printed, seen = np.array(page.code_area.corners), found.corners
    waiting, missed = np.array(page.markers), np.zeros(len(page.markers), bool)
    reach, fit = MARKER_REACH, _rough_fit(printed, seen)
    while len(spots) and len(waiting):
        if missed.all():
            if reach == LAST_REACH:
                break
            reach, missed = LAST_REACH, ~missed
        apart = np.linalg.norm(waiting[:, None] - printed, axis=2)
        apart += apart[:, :1] / 10  # so that both edges grow together: one line alone shows no perspective
        apart[missed] = np.inf
        next_one, nearest = np.unravel_index(apart.argmin(), apart.shape)
        marker = waiting[next_one]
        here, right, down, known = _moved(fit, np.vstack([marker, marker + np.eye(2), printed[nearest]]))
        axes = np.array([right - here, down - here])
        if not (square := abs(np.linalg.det(axes)) * MARKER**2) > 1:
            break
        off = np.linalg.norm((spots[:, :2] - (here + seen[nearest] - known)) @ np.linalg.inv(axes), axis=1)
        off[(spots[:, 2] < 0.3 * square) | (spots[:, 2] > 2.2 * square)] = np.inf
        if off.min() > reach:
            missed[next_one] = True
            continue
        printed, seen = np.vstack([printed, marker]), np.vstack([seen, spots[off.argmin(), :2]])
        if len(printed) < 12 or len(printed) % 3 == 0:  # fitting is slow, and later markers change it little
            fit = _rough_fit(printed, seen)
        waiting = np.delete(waiting, next_one, axis=0)
        reach, missed = MARKER_REACH, np.zeros(len(waiting), bool)
    return printed[4:], seen[4:]


def _rough_fit(printed: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """The code and one marker are too close together to show perspective."""
    if len(printed) > 6 and (perspective := cv2.findHomography(printed, seen)[0]) is not None:
        return perspective
    flat = np.linalg.lstsq(np.column_stack([printed, np.ones(len(printed))]), seen, rcond=None)[0]
    return np.vstack([flat.T, (0, 0, 1)])


def _moved(perspective: np.ndarray, points: np.ndarray) -> np.ndarray:
    return cv2.perspectiveTransform(points[None], perspective)[0]


class _Shape:
    """From the page to the picture. Paper bends one way at a time, so each edge's curve is carried across."""

    TERMS = tuple((across, down) for across in range(5) for down in range(7) if min(across, down) < 2)

    def __init__(self, page: Page, printed: np.ndarray, seen: np.ndarray) -> None:
        self._first, self._last = np.array(page.markers[0]), np.array(page.markers[-1])
        self._perspective = _rough_fit(printed, seen)
        terms = self._terms(printed)
        stiffness = np.diag(
            [1e-4 * sum(powers) ** 3 + 1e-6 for powers in self.TERMS]
        )  # bridges a lost marker
        left_over = seen - _moved(self._perspective, printed)
        self._curl = np.linalg.solve(terms.T @ terms + stiffness, terms.T @ left_over)

    def __call__(self, points: np.ndarray) -> np.ndarray:
        return _moved(self._perspective, points) + self._terms(points) @ self._curl

    def _terms(self, points: np.ndarray) -> np.ndarray:
        x, y = (2 * (points - self._first) / (self._last - self._first) - 1).T
        across, down = zip(*self.TERMS, strict=True)
        return legvander(x, 4)[:, across] * legvander(y, 6)[:, down]


def _redrawn(picture: Picture, found: Found, shape: _Shape, page: Page, scale: int) -> np.ndarray:
    pixels, times = picture.reduced(found.scale / (0.85 * scale))
    width, height = round(page.width * scale), round(page.height * scale)
    xs, ys = ((np.arange(-(-side // MESH)) + 0.5) * MESH / scale for side in (width, height))
    mesh = shape(np.stack(np.meshgrid(xs, ys), axis=2).reshape(-1, 2)) / times - 0.5
    sources = cv2.resize(mesh.reshape(len(ys), len(xs), 2).astype(np.float32), None, fx=MESH, fy=MESH)
    return cv2.remap(
        pixels, sources[:height, :width], None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )


def _evenly_lit(page: np.ndarray, scale: int) -> np.ndarray:
    height, width = page.shape
    small = cv2.resize(
        page[: height // 2 * 2, : width // 2 * 2], None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA
    )
    wide = WIDEST_INK * scale // 4 * 2 + 1
    paper = cv2.morphologyEx(cv2.blur(small, (3, 3)), cv2.MORPH_CLOSE, np.ones((wide, wide), np.uint8))
    return cv2.divide(page, cv2.resize(paper, (width, height)), scale=255)
