"""A number line with points, rays and intervals."""

import math
from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.figures.canvas import DOWN, SMALL, UP, Canvas, around
from exams.figures.scale import Scale, shown
from exams.figures.shape import Interval, NumberLine, number
from exams.maths.parser import Declined

LENGTH = 300


def check(shape: NumberLine) -> None:
    scale = Scale.of(shape.x)
    for mark in shape.points:
        scale.require(number(mark.at), mark.label or mark.at)
    for interval in shape.intervals:
        ends = [value for value, _is_open in _ends(interval)]
        if not ends or (len(ends) == 2 and ends[0] >= ends[1]):
            raise Declined(_("An interval needs “from”, “to” or both, with “from” below “to”."))
        for value in ends:
            scale.require(value, shown(value))


def _ends(interval: Interval) -> list[tuple[float, bool]]:
    ends = ((interval.start, interval.from_open), (interval.to, interval.to_open))
    return [(number(value), bool(number(is_open))) for value, is_open in ends if value]


def _numbered(shape: NumberLine, scale: Scale) -> list[float]:
    return scale.numbered(LENGTH, across=True, every=max(1, round(number(shape.every))))


def draw(shape: NumberLine) -> Canvas:
    scale, canvas = Scale.of(shape.x), Canvas()

    def pixel(value: float) -> float:
        return (value - scale.low) / scale.extent * LENGTH

    canvas.line(-14, LENGTH + 22, width=1.2)
    canvas.head(LENGTH + 22, 1)
    numbered = _numbered(shape, scale)
    for tick in scale.ticks:
        canvas.line(pixel(tick), pixel(tick) + UP * (7 if tick in numbered else 4), width=1.1)
    for level, interval in enumerate(shape.intervals):
        rise = UP * (18 + 9 * level)
        left = pixel(number(interval.start)) if interval.start else -14
        right = pixel(number(interval.to)) if interval.to else LENGTH + 18
        path = [left] * bool(interval.start) + [left + rise, right + rise] + [right] * bool(interval.to)
        canvas.line(*path, width=2)
        if not (interval.start and interval.to):
            canvas.head(right + 3 + rise if interval.start else left - 3 + rise, 1 if interval.start else -1)
    dots = [(number(mark.at), bool(number(mark.open))) for mark in shape.points]
    for value, is_open in dots + [end for interval in shape.intervals for end in _ends(interval)]:
        canvas.dot(pixel(value), 3.8, is_open=is_open)
    for tick in numbered:
        canvas.write(shown(tick), pixel(tick), DOWN, 8, SMALL)
    canvas.label(shape.x.label, [(LENGTH + 22, 1, 4)])
    for mark in shape.points:
        place = pixel(number(mark.at))
        canvas.label(mark.label, [(place, UP, 10), (place, UP, 28), *around(place, UP, (10, 28))])
    return canvas


def describe(shape: NumberLine) -> Iterator[str]:
    say, scale = shape.say, Scale.of(shape.x)

    def where(value: float, is_open: bool) -> str:
        dot = say("an open dot", "空心点") if is_open else say("a filled dot", "实心点")
        if scale.is_tick(value):
            return say(f"{dot} at {shown(value)}", f"{shown(value)} 处的{dot}")
        below = math.floor(value / scale.step) * scale.step
        low, high = shown(below), shown(below + scale.step)
        return say(f"{dot} between {low} and {high}", f"{low} 与 {high} 之间的{dot}")

    low, high, step = shown(scale.ticks[0]), shown(scale.ticks[-1]), shown(scale.step)
    yield say(
        f"A number line from {low} to {high} in steps of {step}", f"数轴，从 {low} 到 {high}，每格 {step}"
    )
    for mark in shape.points:
        place = where(number(mark.at), bool(number(mark.open)))
        yield shape.listed([place[0].upper() + place[1:], shape.labelled(mark.label)])
    for interval in shape.intervals:
        first, *others = (where(*end) for end in _ends(interval))
        if others:
            yield say(f"A line from {first} to {others[0]}", f"从 {first}到 {others[0]}的线段")
        elif interval.start:
            yield say(f"A ray to the right from {first}", f"从 {first}向右的射线")
        else:
            yield say(f"A ray to the left from {first}", f"从 {first}向左的射线")
