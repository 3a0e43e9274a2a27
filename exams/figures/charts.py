"""Bar and line charts. A value that can't be read from the scale is printed."""

import math
from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.figures.canvas import DOWN, GRID, SHADE, SMALL, UP, Canvas, around, half_size
from exams.figures.scale import Scale, round_step, shown
from exams.figures.shape import Chart, number
from exams.maths.parser import Declined

WIDTH, HEIGHT = 280, 190


def check(shape: Chart) -> None:
    if len(shape.values) != len(shape.categories):
        raise Declined(_("A chart needs one value for each category."))
    _scale(shape)


def _scale(shape: Chart) -> Scale:
    values = [0, *map(number, shape.values)]
    extent = max(values) - min(values) or 1
    step = number(shape.step)
    if step <= 0:
        step = max(round_step(extent, 10), 0 if any(value % 1 for value in values) else 1)
    low = (math.ceil(min(values) / step - 1e-9) - 1) * step if min(values) < 0 else 0
    return Scale(low, (math.floor(max(values) / step + 1e-9) + 1) * step, step)


def draw(shape: Chart) -> Canvas:
    scale, canvas, values = _scale(shape), Canvas(), [number(value) for value in shape.values]
    widest = max(2 * half_size(text, SMALL).real for text in shape.categories) + 5
    room = max(WIDTH / len(values), widest / 2)
    rows, width = 1 if widest <= room else 2, room * len(values)

    def level(value: float) -> complex:
        return UP * (value - scale.low) / scale.extent * HEIGHT

    for tick in scale.ticks:
        canvas.line(level(tick), level(tick) + width, width=0.7, colour=GRID)
    tops = [room * (at + 0.5) + level(value) for at, value in enumerate(values)]
    if shape.kind == "bar":
        half = room * (0.5 if number(shape.touching) else 0.3)
        for top in tops:
            foot = top.real + level(0)
            canvas.line(foot - half, top - half, top + half, foot + half, width=1.3, fill=SHADE)
    else:
        canvas.line(*tops, width=1.9)
        for top in tops:
            canvas.line(top.real, top.real + 4 * UP, width=1)
            canvas.dot(top)
    canvas.line(0, UP * (HEIGHT + 6), width=1.2)
    canvas.line(level(0), level(0) + width, width=1.2)
    for tick in scale.numbered(HEIGHT, across=False):
        canvas.write(shown(tick), level(tick), -1, 5, SMALL)
    for at, (top, category) in enumerate(zip(tops, shape.categories, strict=True)):
        canvas.write(category, top.real, DOWN, 9 + 16 * (at % rows), SMALL)
    canvas.write(shape.x_label, width / 2, DOWN, 13 + 16 * rows, SMALL + 1)
    canvas.write(shape.y_label, UP * (HEIGHT + 20) - 24, 1, 0, SMALL + 1)
    if number(shape.show_values) or not all(scale.is_tick(value, 0.5) for value in values):
        for top, value in zip(tops, values, strict=True):
            canvas.label(shown(value), around(top, DOWN if value < 0 else UP, (3, 6, 10)), SMALL)
    canvas.clear_grid()
    return canvas


def describe(shape: Chart) -> Iterator[str]:
    say = shape.say
    yield say("A bar chart", "条形统计图") if shape.kind == "bar" else say("A line chart", "折线统计图")
    yield shape.x_label and say("Across: ", "横轴：") + shape.x_label
    yield shape.y_label and say("Up: ", "纵轴：") + shape.y_label
    pairs = zip(shape.categories, shape.values, strict=True)
    yield say("; ", "；").join(name + say(": ", "：") + shown(number(value)) for name, value in pairs)
