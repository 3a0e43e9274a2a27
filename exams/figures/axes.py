"""Axes with curves, and with anything that a geometric figure has."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from django.utils.translation import gettext as _

from exams.figures import geometry
from exams.figures.canvas import DOWN, GRID, SMALL, UP, Canvas, Spot, around, clipped, unit
from exams.figures.points import places_of
from exams.figures.scale import Scale, shown
from exams.figures.shape import Axes, Curve, number
from exams.maths.parser import Declined
from exams.variables.expressions import expression
from exams.variables.values import as_number

SIDE = 270
SAMPLES = 120
MORE_SAMPLES = 400  # of one curve, where it is steep or ends
HALVINGS = 9


def check(shape: Axes) -> None:
    across, up = Scale.of(shape.x), Scale.of(shape.y)
    places = geometry.checked_places(shape)
    for name, place in places.items():
        across.require(place.real, name)
        up.require(place.imag, name)
    for circle in shape.circles:
        for place in geometry.extent(shape.model_copy(update={"circles": (circle,)}), places):
            across.require(place.real, circle.centre)
            up.require(place.imag, circle.centre)
    for count, curve in enumerate(shape.curves, 1):
        xs = _samples(curve, across)
        if not any((y := _height(curve, x)) is not None and up.holds(y) for x in xs[::8] + xs):
            raise Declined(_("Curve {number} doesn't come within the axes.").format(number=count))


def _samples(curve: Curve, across: Scale) -> list[float]:
    low = max(across.low, number(curve.start)) if curve.start else across.low
    high = min(across.high, number(curve.to)) if curve.to else across.high
    return [low + (high - low) * at / SAMPLES for at in range(SAMPLES + 1)] if low < high else []


def _height(curve: Curve, x: float) -> float | None:
    try:
        return float(as_number(expression(curve.y)({"x": Fraction(round(x * 10**9), 10**9)})))
    except (Declined, OverflowError):
        return None


def pieces(curve: Curve, across: Scale, up: Scale) -> list[list[complex]]:
    """The parts within the axes. A jump that halving doesn't close is a break."""
    window = (complex(across.low, up.low), complex(across.high, up.high))
    found: list[list[complex]] = []
    left = MORE_SAMPLES

    def join(a: float, ya: float | None, b: float, yb: float | None, depth: int) -> None:
        nonlocal left
        if ya is None and yb is None:
            return
        if ya is not None and yb is not None:
            if min(ya, yb) > up.high or max(ya, yb) < up.low:
                return
            if abs(ya - yb) < up.extent / 40:
                if part := clipped(complex(a, ya), complex(b, yb), window):
                    if not found or found[-1][-1] != part[0]:
                        found.append([part[0]])
                    found[-1].append(part[1])
                return
        if depth and left:
            left -= 1
            y = _height(curve, middle := (a + b) / 2)
            join(a, ya, middle, y, depth - 1)
            join(middle, y, b, yb, depth - 1)

    for (a, ya), (b, yb) in pairwise((x, _height(curve, x)) for x in _samples(curve, across)):
        join(a, ya, b, yb, HALVINGS)
    return found


def draw(shape: Axes) -> Canvas:
    across, up, canvas = Scale.of(shape.x), Scale.of(shape.y), Canvas()
    width, height = float(SIDE), SIDE * 0.8
    if shape.circles or shape.angles or (across.step == up.step and 0.4 <= up.extent / across.extent <= 2):
        width, height = (SIDE * each.extent / max(across.extent, up.extent) for each in (across, up))

    def pixel(place: complex) -> complex:
        x, y = (place.real - across.low) / across.extent, (up.high - place.imag) / up.extent
        return complex(x * width, y * height)

    zero = complex(min(max(0, across.low), across.high), min(max(0, up.low), up.high))
    origin = pixel(zero)

    def on_x(tick: float) -> complex:
        return pixel(complex(tick, zero.imag))

    def on_y(tick: float) -> complex:
        return pixel(complex(zero.real, tick))

    if number(shape.grid):
        for x in (on_x(tick).real for tick in across.ticks):
            canvas.line(x, complex(x, height), width=0.7, colour=GRID)
        for y in (on_y(tick).imag for tick in up.ticks):
            canvas.line(y * 1j, complex(width, y), width=0.7, colour=GRID)
    places = places_of(shape)
    labels = geometry.draw_on(canvas, shape, places, pixel)
    x_tip, y_tip = on_x(across.high) + 22, on_y(up.high) + 16 * UP
    for start, tip in ((on_x(across.low), x_tip), (on_y(up.low), y_tip)):
        canvas.line(start, tip, width=1.1)
        canvas.head(tip, tip - start)
    if number(shape.numbers):
        for place in map(on_x, across.ticks):
            canvas.line(place, place + 4 * UP, width=1)
        for place in map(on_y, up.ticks):
            canvas.line(place, place + 4, width=1)
    for curve in shape.curves:
        parts = [[pixel(point) for point in part] for part in pieces(curve, across, up)]
        for part in parts:
            canvas.line(*part, width=1.9, dashed=bool(number(curve.dashed)))
        if parts:
            labels.append((curve.label, list(_beside(max(reversed(parts), key=len)))))
    for name in filter(geometry.is_named, sorted(places)):
        canvas.dot(pixel(places[name]))
    canvas.label(shape.x.label or "x", [(x_tip, 1, 4)] if len(shape.x.label) < 3 else [(x_tip, DOWN, 23)])
    canvas.label(shape.y.label or "y", [(y_tip, UP, 4)])
    if not zero and all(place or not geometry.is_named(name) for name, place in places.items()):
        # Close beside −1, it would read as −10.
        is_crowded = number(shape.numbers) and across.low < 0 and width * across.step / across.extent < 36
        corners = (-1 - 1j, 1 - 1j) if is_crowded else (-1 + 1j, 1 + 1j, -1 - 1j)
        canvas.label("O", [(origin, unit(way), 4) for way in corners], SMALL, optional=True)
    for text, spots in labels:
        canvas.label(text, _off_the_scale(spots, origin) if number(shape.numbers) else spots)
    if number(shape.numbers):
        for scale, length, on, side in ((across, width, on_x, DOWN), (up, height, on_y, -1)):
            for tick in scale.numbered(length, across=scale is across):
                if tick or zero:
                    spots = [(on(tick), side, 4), (on(tick), -side, 7)]
                    canvas.label(shown(tick), spots, SMALL, optional=True)
    if number(shape.grid):
        canvas.clear_grid()
    return canvas


def _off_the_scale(spots: list[Spot], origin: complex) -> list[Spot]:
    """Those that would take the room of an axis's numbers come last."""

    def is_in_the_way(spot: Spot) -> bool:
        near = spot[0] + spot[1] * (spot[2] + 8) - origin
        return 0 < near.imag < 24 or -28 < near.real < 0

    return sorted(spots, key=is_in_the_way)


def _beside(points: list[complex]) -> Iterator[Spot]:
    for share in (0.9, 0.8, 0.1, 0.7, 0.2, 0.6, 0.4):
        at = int(share * (len(points) - 1))
        way = unit(points[at + 1] - points[at])
        yield from ((points[at], way * side, gap) for gap in (5, 9) for side in (1j, -1j))
    yield from around(points[-1], 1)


def describe(shape: Axes) -> Iterator[str]:
    say, across, up = shape.say, Scale.of(shape.x), Scale.of(shape.y)
    has_grid = number(shape.grid) and number(shape.numbers)

    def read(place: complex) -> str:
        """Its coordinates, if the grid or an axis's ticks give them."""
        is_shown = has_grid or (number(shape.numbers) and min(abs(place.real), abs(place.imag)) < 1e-9)
        is_exact = across.is_tick(place.real) and up.is_tick(place.imag)
        return f"({shown(place.real)}, {shown(place.imag)})" if is_shown and is_exact else ""

    yield say("Axes with a grid", "带网格的坐标系") if number(shape.grid) else say("Axes", "坐标系")
    for name, scale in ((shape.x.label or "x", across), (shape.y.label or "y", up)):
        low, high = shown(scale.ticks[0]), shown(scale.ticks[-1])
        kind = say("Across: ", "横轴：") if scale is across else say("Up: ", "纵轴：")
        yield (
            kind
            + name
            + say(f", from {low} to {high}", f"，从 {low} 到 {high}") * bool(number(shape.numbers))
        )
    for curve in shape.curves:
        parts, xs = pieces(curve, across, up), _samples(curve, across)
        heights = ((x, _height(curve, x)) for x in sorted({*across.ticks, 0}) if xs[0] <= x <= xs[-1])
        known = [text for x, y in heights if y is not None and (text := read(complex(x, y)))]
        through = say(", ", "、").join(known[:: len(known) // 8 + 1])
        is_straight = len(parts) == 1 and all(
            abs(((point - parts[0][0]) / ((parts[0][-1] - parts[0][0]) or 1)).imag) < 1e-6
            for point in parts[0]
        )
        yield shape.listed(
            [
                say("A straight line", "直线") if is_straight else say("A curve", "曲线"),
                say("dashed", "虚线") * bool(number(curve.dashed)),
                shape.labelled(curve.label),
                say("; in its next piece ", "；下一段").join(_course(shape, part) for part in parts[:4]),
                through and say(f"through {through}", f"经过 {through}"),
            ]
        )
    places = places_of(shape)
    for name, place in sorted(places.items()):
        if geometry.is_named(name):
            yield say(f"Point {name} {read(place)}", f"点 {name} {read(place)}").strip()
        elif name in shape.dots.split() and read(place):
            yield say(f"A dot at {read(place)}", f"点 {read(place)}")
    for segment in shape.segments:
        start, end = (
            name if geometry.is_named(name) else read(places[name]) for name in segment.points.split()
        )
        if start and end and not all(map(geometry.is_named, segment.points.split())):
            yield say(f"A segment from {start} to {end}", f"从 {start} 到 {end} 的线段")
        elif not (start and end):
            yield say("A segment, ", "线段，") + _course(shape, [places[n] for n in segment.points.split()])
    yield from geometry.describe_marks(shape)


def _course(shape: Axes, points: list[complex]) -> str:
    words: list[str] = []
    for a, b in pairwise(sorted(points, key=lambda point: point.real)):
        if abs(rise := b.imag - a.imag) > 1e-9:
            word = shape.say("rising", "上升") if rise > 0 else shape.say("falling", "下降")
            words += [word] * (words[-1:] != [word])
    return shape.say(" then ", "后").join(words[:6]) or shape.say("level", "水平")
