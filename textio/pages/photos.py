"""A scan or photo made ready to recognise: flat, evenly lit, upright and level."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

SMALL_SIDE = 600  # pixels, for finding the paper and the light


@dataclass(frozen=True)
class View:
    """Where the page lies in a picture."""

    matrix: np.ndarray  # from the picture's pixels to the page's
    width: int
    height: int

    def then(self, matrix: np.ndarray) -> "View":
        """With this done to the page as well, and all of it still in view."""
        corners = moved(
            np.array([[0, 0], [self.width, 0], [self.width, self.height], [0, self.height]]), matrix
        )
        (left, top), (width, height) = corners.min(axis=0), np.ptp(corners, axis=0)
        return View(_shift(-left, -top) @ matrix @ self.matrix, max(round(width), 1), max(round(height), 1))

    def scaled(self, factor: float) -> "View":
        return self.then(np.diag([factor, factor, 1.0]))

    def turned(self, radians: float) -> "View":
        cos, sin = math.cos(radians), math.sin(radians)
        return self.then(np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]]))

    def of(self, picture: np.ndarray) -> np.ndarray:
        matrix = self.matrix
        scale = math.sqrt(abs(np.linalg.det(matrix[:2, :2] / matrix[2, 2])))
        if scale < 0.7:  # Warping alone would skip thin strokes.
            picture = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            matrix = matrix @ np.diag([1 / scale, 1 / scale, 1])
        size, white = (self.width, self.height), (255, 255, 255)
        return cv2.warpPerspective(picture, matrix, size, flags=cv2.INTER_CUBIC, borderValue=white)

    def back(self, points: np.ndarray) -> np.ndarray:
        return moved(points, np.linalg.inv(self.matrix))


def moved(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    return cv2.perspectiveTransform(points.reshape(-1, 1, 2).astype(float), matrix).reshape(points.shape)


def evenly_lit(picture: np.ndarray) -> np.ndarray:
    """Shadows and the paper's tint are divided out. Light text on a dark screen is turned dark on light."""
    small = _small(picture)
    if np.median(small) < 60 and small.mean() > np.median(small) and np.percentile(small, 85) < 110:
        picture, small = 255 - picture, 255 - small
    paper = cv2.blur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((25, 25), np.uint8)), (5, 5))
    # A large dark figure is no shadow.
    paper = np.maximum(paper, np.uint8(np.percentile(paper, 90) * 0.4))
    return cv2.divide(picture, cv2.resize(paper, picture.shape[1::-1]), scale=255)


def paper_in(picture: np.ndarray) -> View:
    """The sheet squared up, if its four corners show on a darker ground."""
    height, width = picture.shape[:2]
    whole = View(np.eye(3), width, height)
    grey = cv2.cvtColor(_small(picture), cv2.COLOR_RGB2GRAY)
    grey = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8))
    light = cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)[1]
    outlines = cv2.findContours(light, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    hull = cv2.convexHull(max(outlines, key=cv2.contourArea)) if outlines else None
    if hull is None or not 0.25 < cv2.contourArea(hull) / grey.size < 0.97:
        return whole
    corners = cv2.approxPolyDP(hull, 0.02 * cv2.arcLength(hull, True), True).reshape(-1, 2)
    # The edge of a shadow looks the same, but runs out of the picture.
    is_inside = (corners > 0).all() and (corners < np.array(grey.shape[::-1]) - 1).all()
    if len(corners) != 4 or not is_inside:
        return whole
    corners = corners * (width / grey.shape[1])
    corners = corners[np.argsort(np.arctan2(*(corners - corners.mean(axis=0)).T[::-1]))]
    sides = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    across, down = max(sides[0], sides[2]), max(sides[1], sides[3])
    # The paper's very edge is left out.
    square = (np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * 1.016 - 0.008) * (across, down)
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), square.astype(np.float32))
    return View(matrix, round(across), round(down))


def levelled(view: View, boxes: np.ndarray) -> View:
    """Turned so that these boxes of text lie level. Lines that fan out, as in a slanted photo, are evened."""
    along = long_sides(boxes)
    lengths = np.linalg.norm(along, axis=1)
    doubled = (lengths**2 * np.exp(2j * np.arctan2(along[:, 1], along[:, 0]))).sum()
    turned = view.turned(-np.angle(doubled) / 2)
    boxes = moved(view.back(boxes), turned.matrix)
    along = long_sides(boxes)
    slopes = along[:, 1] / np.where(along[:, 0], along[:, 0], 1e-6)
    chosen = (lengths > 0.4 * np.percentile(lengths, 90)) & (abs(slopes) < 0.15)
    ys = boxes.mean(axis=1)[chosen, 1] - turned.height / 2
    if not chosen.any():
        return turned
    slope, fan = float(np.median(slopes[chosen])), 0.0
    if chosen.sum() >= 5 and np.ptp(ys) > turned.height / 4:
        fan, slope = np.polyfit(ys, slopes[chosen], 1, w=lengths[chosen])
    fan = float(np.clip(fan, -0.4 / turned.width, 0.4 / turned.width))
    centre = _shift(-turned.width / 2, -turned.height / 2)
    return turned.then(np.array([[1, 0, 0], [-slope, 1, 0], [fan, 0, 1]]) @ centre)


def long_sides(boxes: np.ndarray) -> np.ndarray:
    first, second = boxes[:, 1] - boxes[:, 0], boxes[:, 3] - boxes[:, 0]
    return np.where((np.linalg.norm(first, axis=1) >= np.linalg.norm(second, axis=1))[:, None], first, second)


def _small(picture: np.ndarray) -> np.ndarray:
    scale = min(1, SMALL_SIDE / max(picture.shape))
    size = max(round(picture.shape[1] * scale), 1), max(round(picture.shape[0] * scale), 1)
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)


def _shift(x: float, y: float) -> np.ndarray:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1.0]])
