"""Lines and texts in pixels, and labels placed clear of them. A place is a complex number; y is down."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise
from unicodedata import east_asian_width

BLACK, GRID, SHADE, WHITE = "#000", "#bbb", "#d4d4d4", "#fff"
LARGE, SMALL = 16, 13  # sizes of text
UP, DOWN = -1j, 1j
Box = tuple[complex, complex]  # the least corner and the greatest
Spot = tuple[complex, complex, float]  # a place, the direction in which a text stands from it, and the gap


@dataclass(frozen=True)
class Line:
    points: Sequence[complex]
    width: float = 1.6  # 0 for only the fill
    dashed: bool = False
    fill: str = ""
    colour: str = BLACK


@dataclass(frozen=True)
class Text:
    text: str
    centre: complex
    size: int

    @property
    def box(self) -> Box:
        half = half_size(self.text, self.size)
        return self.centre - half, self.centre + half


def half_size(text: str, size: int = LARGE) -> complex:
    """Generous, since the reader's device chooses the font."""

    def ems(letter: str) -> float:
        if east_asian_width(letter) in "WF" or letter in "MW%":
            return 1
        if letter in " .,:;/()'′ijlt°₀₁₂₃₄₅₆₇₈₉²³":
            return 0.36
        return 0.78 if letter.isupper() or letter in "mw=+" else 0.56

    return complex(sum(map(ems, text)), 0.95) * size / 2


def unit(way: complex) -> complex:
    return way / abs(way) if way else 1


def arc(centre: complex, radius: float, start: float = 0, turn: float = math.tau) -> list[complex]:
    steps = max(3, math.ceil(abs(turn) * (12 if radius > 30 else 4)))
    return [centre + cmath.rect(radius, start + turn * at / steps) for at in range(steps + 1)]


def around(place: complex, best: complex, gaps: Iterable[float] = (4, 8, 13)) -> Iterator[Spot]:
    for gap in gaps:
        for turn in sorted(range(-11, 13), key=abs):
            yield place, unit(best) * cmath.rect(1, turn * math.tau / 24), gap


def bounds(points: Iterable[complex]) -> Box:
    xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


def clipped(start: complex, end: complex, box: Box) -> tuple[complex, complex] | None:
    """The part of a segment that is inside the box."""
    first, last, way, low, high = 0.0, 1.0, end - start, box[0] - start, box[1] - start
    for step, least, most in ((way.real, low.real, high.real), (way.imag, low.imag, high.imag)):
        if step:
            enters, leaves = (least / step, most / step) if step > 0 else (most / step, least / step)
            first, last = max(first, enters), min(last, leaves)
        if first > last or (not step and not least <= 0 <= most):
            return None
    return start + way * first, end if last == 1 else start + way * last


def overlap(one: Box, other: Box) -> bool:
    return (
        one[0].real <= other[1].real
        and other[0].real <= one[1].real
        and one[0].imag <= other[1].imag
        and other[0].imag <= one[1].imag
    )


@dataclass
class Canvas:
    """Draw every line before the first label."""

    lines: list[Line] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    _strokes: list[tuple[Box, Sequence[complex]]] = field(default_factory=list)

    def line(
        self, *points: complex, width: float = 1.6, dashed: bool = False, fill: str = "", colour: str = BLACK
    ) -> None:
        self.lines.append(Line(points, width, dashed, fill, colour))
        if width and colour == BLACK:
            pieces = (points[at : at + 9] for at in range(0, len(points) - 1, 8))
            self._strokes += [(bounds(piece), piece) for piece in pieces]

    def dot(self, place: complex, radius: float = 2.4, *, is_open: bool = False) -> None:
        self.line(*arc(place, radius), fill=WHITE if is_open else BLACK)

    def head(self, tip: complex, way: complex) -> None:
        self.line(tip, tip - unit(way) * (8 + 3j), tip - unit(way) * (8 - 3j), tip, width=1, fill=BLACK)

    def write(self, text: str, place: complex, way: complex = 0, gap: float = 0, size: int = LARGE) -> None:
        """For a text whose room the layout has kept."""
        if text:
            self.texts.append(_at(text, (place, way, gap), size))

    def label(self, text: str, spots: Iterable[Spot], size: int = LARGE, *, optional: bool = False) -> None:
        """At the first spot that is clear, else at the nearest clear place to the first."""
        if not text:
            return
        spots = list(spots)
        further = () if optional else around(spots[0][0], spots[0][1], range(6, 90, 7))
        tried = (_at(text, spot, size) for spot in chain(spots, further))
        if placed := next(filter(self.is_clear, tried), None):
            self.texts.append(placed)
        elif not optional:
            self.texts.append(_at(text, spots[0], size))

    def is_clear(self, text: Text) -> bool:
        low, high = text.box
        box = (low - (1.5 + 1.5j), high + (1.5 + 1.5j))
        if any(other is not text and overlap(box, other.box) for other in self.texts):
            return False
        near = (piece for extent, piece in self._strokes if overlap(box, extent))
        return not any(clipped(start, end, box) for piece in near for start, end in pairwise(piece))

    def clear_grid(self) -> None:
        """Behind the texts, where a grid line would pass for a minus sign. The grid is drawn first."""
        grid = sum(line.colour == GRID for line in self.lines)
        for low, high in (text.box for text in self.texts):
            corners = (low, complex(high.real, low.imag), high, complex(low.real, high.imag))
            self.lines.insert(grid, Line(corners, 0, fill=WHITE))

    def frame(self) -> tuple[complex, int, int]:
        """The top left corner, the width and the height."""
        low, high = bounds(chain(*(line.points for line in self.lines), *(text.box for text in self.texts)))
        size = high - low
        return low - (8 + 8j), math.ceil(size.real) + 16, math.ceil(size.imag) + 16


def _at(text: str, spot: Spot, size: int) -> Text:
    place, way, gap = spot
    half = half_size(text, size)
    push = complex(half.real * max(-1, min(1, 2 * way.real)), half.imag * max(-1, min(1, 2 * way.imag)))
    return Text(text, place + way * gap + push, size)
