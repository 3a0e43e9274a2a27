"""Recognised text checked against the ink on the page.

The recogniser reads a line as a row of characters. The ink shows what that misses: raised digits, rules,
fractions, roots, figures, and whatever it passed over.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from textio.pages.content import WIDE, Glyph, Ink, Rect, around, glyph_at
from textio.pages.regions import touching

SURE = 0.8  # of a letter, a digit or a sign of maths
SURE_BY_ITSELF = 0.95  # of what wasn't found as a line
READABLE = 0.6  # of a line on the whole; below this it is kept as a picture
MEANINGFUL = re.compile(r"[^\s.,;:!?'\"()\[\]，。．、；：！？（）“”‘’·・…_【】°—–−-]")
ON_THE_BASELINE = re.compile(r"[0-9A-PR-Za-fhik-or-xz]")
# A full-width stop after a number or a letter is often seen as a middle dot.
LABEL_DOT = re.compile(r"(^\d{1,2}|^[A-H]|(?<=\S)\s?(?<![A-Za-z])[B-H])[·・•]")
MOST_SECOND_LOOKS = 40
NEIGHBOURS = 11
MOST_BLOTS = 20_000


@dataclass(frozen=True)
class Reading:
    """A line as the recogniser gives it, with the place and the score of each character but spaces."""

    rect: Rect
    text: str
    centres: list[float]
    scores: list[float]


class InkMap:
    def __init__(
        self, grey: np.ndarray, readings: list[Reading], read: Callable[[Rect], Reading | None]
    ) -> None:
        """`read` recognises one more line."""
        level = [one for one in readings if one.rect.height < 1.5 * one.rect.width or len(one.text) < 2]
        ink = cv2.threshold(grey, 0, 255, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)[1]
        self.size = size = _type_size(level or readings, ink)
        self.glyphs: list[Glyph] = []
        # What stands upright is a sealing line in a margin, and elsewhere a fraction or a figure's label.
        upright = [
            one for one in readings if one not in level and abs(one.rect.x / ink.shape[1] - 0.5) > 0.38
        ]
        self.asides = [glyph_at(one.rect, Ink.TEXT, size, one.text) for one in upright]
        self.rules: list[Rect] = []
        self.shapes: list[Rect] = []
        self._read_drawings(ink, grey)
        self.blots = _blots(ink, size)
        self.edges = np.array([blot.edges() for blot in self.blots]).reshape(-1, 4)
        self.centres = (self.edges[:, :2] + self.edges[:, 2:]) / 2
        self.free = np.ones(len(self.blots), bool)
        for reading in level:
            self.glyphs += self._glyphs(reading)
        # The feet of blurred letters run together into what looks like a rule.
        feet = [one for one in self.glyphs if one.text.isalnum()]
        self.rules = [rule for rule in self.rules if not _runs_through(rule, feet)]
        for aside in self.asides:
            self.free[self._within(aside)] = False
        self._find_formulas(ink)
        self._keep_the_rest(ink.shape, read)

    def _read_drawings(self, ink: np.ndarray, grey: np.ndarray) -> None:
        """Rules and large shapes are noted, and rubbed out of the ink."""
        size, lines = self.size, np.zeros_like(ink)
        faint = ink | cv2.threshold(grey, 200, 255, cv2.THRESH_BINARY_INV)[1]  # Thin rules come out grey.
        for kernel in ((1, round(1.8 * size)), (round(1.5 * size), 1)):
            found = cv2.morphologyEx(faint, cv2.MORPH_OPEN, np.ones(kernel, np.uint8))
            _count, labels, stats, _centres = cv2.connectedComponentsWithStats(found)
            is_thin = stats[:, 4] < 0.3 * size * stats[:, 2:4].max(axis=1)
            is_thin[0] = False
            self.rules += [_along(_rect(one)) for one in stats[is_thin][:MOST_BLOTS]]
            lines[is_thin[labels]] = 255
        lines = cv2.dilate(lines, np.ones((3, 3), np.uint8))
        ink &= ~lines
        _count, labels, stats, _centres = cv2.connectedComponentsWithStats(faint & ~lines)
        # Letters that have run together are wide, but not tall.
        is_large = stats[:, 3] > 2.1 * size
        is_large[0] = False
        self.shapes += [_rect(one) for one in stats[is_large][:MOST_BLOTS]]
        ink[is_large[labels]] = 0
        page = Rect(0, 0, *ink.shape[::-1]).grown(-0.5 * size)
        self.shapes = [one for one in self.shapes if around([page, one]).edges() == page.edges()]

    def _within(self, rect: Rect) -> np.ndarray:
        inside = (self.centres >= rect.edges()[:2]) & (self.centres <= rect.edges()[2:])
        return np.flatnonzero(inside.all(axis=1))

    def _glyphs(self, reading: Reading) -> list[Glyph]:
        rect, size = reading.rect, self.size
        own = self._within(rect)
        if not len(own):
            return []  # a rule or a drawing, taken for text
        text = LABEL_DOT.sub(r"\1．", reading.text)
        letters = [(match[2], bool(match[1])) for match in re.finditer(r"(\s*)(\S)", text)]
        centres = np.array(reading.centres)
        blots: list[list[Rect]] = [[] for _ in letters]
        for at in own:
            distances = abs(centres - self.centres[at, 0])
            if distances.min() < 0.6 * max(size, 0.7 * rect.height) + self.blots[at].width / 2:
                blots[distances.argmin()].append(self.blots[at])
                self.free[at] = False
        inks = [around(each) if each else None for each in blots]
        feet, size = _feet([letter for letter, _spaced in letters], inks, size)
        baseline = _level(feet, rect.y + 0.3 * size)
        if np.mean(reading.scores) < READABLE:
            return [glyph_at(around(self.blots[at] for at in own), Ink.FORMULA, size, baseline=baseline)]
        glyphs: list[Glyph] = []
        rules = [rule for rule in self.rules if rule.touches(rect, 0.3 * size)]
        found = zip(letters, reading.centres, reading.scores, inks, strict=True)
        for (letter, spaced), centre, score, ink in found:
            if letter in "_—-一" and not ink and any(rule.left <= centre <= rule.right for rule in rules):
                continue
            if letter == "_" and "__" not in text and not (ink and ink.height < 0.2 * size):
                continue  # It writes a subscript as LaTeX does.
            left, right = (ink.left, ink.right) if ink else (centre - 0.2 * size, centre + 0.2 * size)
            glyph = Glyph(left, baseline - 0.8 * size, right, baseline + 0.2 * size, letter, baseline, size)
            glyph.spaced, glyph.unsure = spaced, score < SURE and bool(MEANINGFUL.match(letter))
            if ink and glyphs and not (letter == "." and re.fullmatch(r"[A-H\d]", glyphs[-1].text)):
                # A photographed line may bend, so each character is compared with its neighbours.
                near = sorted(feet, key=lambda foot: abs(foot[0] - centre))[:NEIGHBOURS]
                _shift(glyph, ink, _level(near, baseline), glyphs[-1])
            if glyphs and not spaced and letter in "0123456789" and _goes_on_raised(glyphs[-1], glyph, ink):
                glyph.baseline, glyph.size, glyph.unsure = baseline - 0.4 * size, 0.7 * size, True
            glyphs.append(glyph)
        return _closed_up(glyphs, size)

    def _find_formulas(self, ink: np.ndarray) -> None:
        """A fraction is a bar with something close over and under it. A root is known by its shape."""
        size, found = self.size, []
        bars = [one for one in self.blots + self.rules if one.height < 0.2 * size and one.width > 0.35 * size]
        for bar in bars:
            sides = [
                [self.blots[at] for at in self._within(Rect(bar.left, top, bar.right, top + size))]
                for top in (bar.top - size - 1, bar.bottom + 1)
            ]
            if all(any(one.height > 0.3 * size for one in side) for side in sides):
                above, below = map(around, sides)
                is_centred = max(abs(above.x - bar.x), abs(below.x - bar.x)) < 0.25 * size
                is_close = max(bar.top - above.bottom, below.top - bar.bottom) < 0.55 * size
                if is_centred and is_close and below.bottom - above.top > 1.15 * size:
                    found.append(around([bar, above, below]))
        for blot in self.blots:
            if blot.width > 0.85 * size and blot.height > 0.8 * size and _is_root(ink, blot):
                found.append(blot)
        for rect in found:
            self.free[self._within(rect)] = False
            self.rules = [one for one in self.rules if not (rect.holds(one) and one.width <= rect.width)]
            self.glyphs.append(glyph_at(rect, Ink.FORMULA, size))

    def _keep_the_rest(self, shape: tuple[int, ...], read: Callable[[Rect], Reading | None]) -> None:
        """Ink that no character accounts for is read by itself, or becomes a shape. Specks are let go."""
        size, page = self.size, Rect(0, 0, shape[1], shape[0]).grown(-self.size)
        rest = [self.blots[at] for at in np.flatnonzero(self.free) if page.holds(self.blots[at])]
        tries = MOST_SECOND_LOOKS
        for group in touching(rest[: MOST_BLOTS // 5], 0.4 * size):
            rect = around(group)
            if rect.height < 0.2 * size and rect.width > 0.35 * size:
                self.rules.append(rect)
            elif any(max(one.height, one.width) > 0.45 * size for one in group) and rect.width > 0.15 * size:
                is_apart = not any(one.touches(rect, 0.1 * size) for one in self.glyphs + self.shapes)
                may_be_text = is_apart and rect.height < 1.3 * size and (tries := tries - 1) >= 0
                reading = read(rect.grown(0.25 * size)) if may_be_text else None
                if reading and min(reading.scores) > SURE_BY_ITSELF:
                    self.glyphs += self._glyphs(reading)
                else:
                    self.shapes.append(rect)


def _type_size(readings: list[Reading], ink: np.ndarray) -> float:
    """The height that the ink of a usual line takes, which is near the size of its type."""
    heights = []
    for reading in readings:
        left, top, right, bottom = (max(round(edge), 0) for edge in reading.rect.edges())
        rows = ink[top:bottom, left:right].sum(axis=1, dtype=float)
        heights += [np.count_nonzero(rows > 0.03 * rows.max(initial=0))] * len(reading.text)
    return max(float(np.median(heights)) * 1.08, 8)


def _runs_through(rule: Rect, glyphs: list[Glyph]) -> bool:
    through = [one for one in glyphs if one.top < rule.y < one.baseline and rule.left < one.x < rule.right]
    return bool(through) and rule.height < rule.width < min(
        around(through).width + through[0].size, 5 * through[0].size
    )


def _blots(ink: np.ndarray, size: float) -> list[Rect]:
    stats = cv2.connectedComponentsWithStats(ink)[2][1:]
    return [_rect(one) for one in stats[stats[:, 4] >= (size / 14) ** 2][:MOST_BLOTS]]


def _rect(stats: np.ndarray) -> Rect:
    left, top, width, height = stats[:4].tolist()
    return Rect(left, top, left + width, top + height)


def _along(rule: Rect) -> Rect:
    """A rule that is a little askew is thinner than its box."""
    thin = min(rule.width, rule.height, 5) / 2
    if rule.width > rule.height:
        return Rect(rule.left, rule.y - thin, rule.right, rule.y + thin)
    return Rect(rule.x - thin, rule.top, rule.x + thin, rule.bottom)


def _feet(
    letters: list[str], inks: list[Rect | None], size: float
) -> tuple[list[tuple[float, float]], float]:
    """Points on the baseline, and the size of the type."""
    tall = [ink.height for letter, ink in zip(letters, inks, strict=True) if ink and letter.isalnum()]
    if len(tall) > 3 and np.median(tall) > 1.1 * size:
        size = float(np.median(tall)) * 1.1
    feet = [
        (ink.x, ink.bottom - 0.1 * size * bool(WIDE.match(letter)))
        for letter, ink in zip(letters, inks, strict=True)
        if ink and (ON_THE_BASELINE.match(letter) or (WIDE.match(letter) and ink.height > 0.7 * size))
    ]
    return feet, size


def _level(feet: list[tuple[float, float]], default: float) -> float:
    return float(np.percentile([y for _x, y in feet], 60, method="nearest")) if feet else default


def _shift(glyph: Glyph, ink: Rect, baseline: float, before: Glyph) -> None:
    """10³ is often recognised as 103."""
    size = glyph.size
    rise, top = (baseline - ink.bottom) / size, (baseline - ink.top) / size
    takes_index = bool(re.fullmatch(r"[A-Za-z)]", before.text)) or before.baseline > glyph.baseline
    is_plain = glyph.text.isascii() and glyph.text.isalnum()
    if (is_plain and rise > 0.25 and ink.height > 0.25 * size) or (
        glyph.text in "+-−" and rise > 0.42 and top > 0.55
    ):
        glyph.baseline, glyph.size = glyph.baseline - 0.4 * size, 0.7 * size
    elif glyph.text == "." and rise > 0.15 and ink.height < 0.25 * size:
        glyph.text = "·"
    elif glyph.text in "0123456789" and takes_index and rise < -0.08 and top < 0.5:
        glyph.baseline, glyph.size = glyph.baseline + 0.2 * size, 0.7 * size


def _goes_on_raised(before: Glyph, digit: Glyph, ink: Rect | None) -> bool:
    """The small digits of 10¹⁷ run together, and leave the second no ink of its own."""
    is_raised = before.text in "⁰¹²³⁴⁵⁶⁷⁸⁹⁻" or before.baseline < digit.baseline
    return is_raised and (ink is None or ink.bottom < digit.baseline - 0.15 * digit.size)


def _closed_up(glyphs: list[Glyph], size: float) -> list[Glyph]:
    """In the order read, and with a gap only where the recogniser saw a space or the ink leaves room."""
    for before, glyph in pairwise(glyphs):
        glyph.left = max(glyph.left, before.left + 0.5)
        glyph.right = max(glyph.right, glyph.left)
        gap = glyph.left - before.right
        if gap > 0.8 * size and re.fullmatch(r"[\u4e00-\u9fff]{2}", before.text + glyph.text):
            glyph.unsure = True  # A faint 一 may have stood there.
        is_stop = before.text in "，。．、：；？）】" or glyph.text in "（【"  # These fill half their place.
        if gap < size * (1.5 if is_stop else 0.6) and not (glyph.spaced and not is_stop):
            before.right = glyph.left
        elif gap < 0.2 * size:
            before.right = glyph.left - 0.2 * size
    return glyphs


def _is_root(ink: np.ndarray, blot: Rect) -> bool:
    patch = ink[int(blot.top) : int(blot.bottom), int(blot.left) : int(blot.right)]
    _count, labels, stats, _centres = cv2.connectedComponentsWithStats(patch)
    own = labels == 1 + np.argmax(stats[1:, 2] * stats[1:, 3])
    height, width = own.shape
    bar, start = own[: max(height // 7, 2)].any(axis=0), int(0.65 * height)
    is_open = not own[height // 4 :, start:].any() and not own[: height // 3, : height // 4].any()
    return bool(start < width - 2 and bar[start:].all() and is_open)
