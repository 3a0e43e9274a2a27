"""Points, segments, polygons, angles and circles, to scale."""

import cmath
import math
from collections.abc import Callable, Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from exams.figures.canvas import SHADE, WHITE, Canvas, Spot, arc, around, bounds, unit
from exams.figures.points import Places, places_of
from exams.figures.shape import Angle, Circle, Geometry, Outline, Segment, number
from exams.maths.parser import Declined

WIDTH, HEIGHT = 260, 210
Labels = list[tuple[str, list[Spot]]]


def check(shape: Geometry) -> None:
    places = checked_places(shape)
    if not (shape.polygons or shape.segments or shape.circles):
        raise Declined(_("It has nothing to draw. Add a segment, a polygon or a circle."))
    low, high = bounds(extent(shape, places))
    if abs(high - low) < 1e-6:
        raise Declined(_("It has no extent."))


def checked_places(shape: Geometry) -> Places:
    places = places_of(shape)
    for each in shape.polygons + shape.segments + shape.angles:
        if any(abs(places[a] - places[b]) < 1e-9 for a, b in pairwise(each.points.split())):
            raise Declined(_("Two of the points “{names}” are in one place.").format(names=each.points))
    for polygon in shape.polygons:
        first, second, *others = (places[name] for name in polygon.points.split())
        if all(abs(((other - first) / (second - first)).imag) < 1e-6 for other in others):
            raise Declined(_("The points “{names}” are on one line.").format(names=polygon.points))
    for angle in shape.angles:
        first, vertex, last = (places[name] for name in angle.points.split())
        if number(angle.right) and abs(unit((last - vertex) / (first - vertex)).real) > 0.01:
            raise Declined(
                _("“{names}” is marked as a right angle, but isn't one.").format(names=angle.points)
            )
    for circle in shape.circles:
        if _radius(circle, places) <= 0:
            raise Declined(_("The circle about “{name}” needs a radius above 0.").format(name=circle.centre))
    return places


def extent(shape: Geometry, places: Places) -> list[complex]:
    return [*places.values(), *(point for circle in shape.circles for point in _rim(circle, places))]


def draw(shape: Geometry) -> Canvas:
    places, canvas = places_of(shape), Canvas()
    low, high = bounds(extent(shape, places))
    scale = 1 / max((high - low).real / WIDTH, (high - low).imag / HEIGHT)
    for text, spots in draw_on(canvas, shape, places, lambda place: (place - low).conjugate() * scale):
        canvas.label(text, spots)
    return canvas


def draw_on(canvas: Canvas, shape: Geometry, places: Places, pixel: Callable[[complex], complex]) -> Labels:
    """Draws the lines, and gives the labels that are still to be placed."""
    at = {name: pixel(place) for name, place in places.items()}
    middle = sum(at.values()) / max(len(at), 1)
    corners = [[at[name] for name in polygon.points.split()] for polygon in shape.polygons]
    rims = [[pixel(point) for point in _rim(circle, places)] for circle in shape.circles]
    outlines: list[tuple[Outline, list[complex]]] = [
        (polygon, [*points, points[0]]) for polygon, points in zip(shape.polygons, corners, strict=True)
    ]
    for circle, rim in zip(shape.circles, rims, strict=True):
        outlines.append(
            (circle, [at[circle.centre], *rim, at[circle.centre]] if number(circle.sector) else rim)
        )
    for outline, points in sorted(outlines, key=lambda each: number(each[0].hole)):
        if number(outline.shaded) or number(outline.hole):
            canvas.line(*points, width=0, fill=WHITE if number(outline.hole) else SHADE)
    for outline, points in outlines:
        canvas.line(*points, dashed=bool(number(outline.dashed)))
    labels = [(angle.label, _angle(canvas, angle, at)) for angle in shape.angles]
    for name in sorted(filter(is_named, at)):
        labels.append((name, list(around(at[name], _open_side(shape, name, at, middle)))))
    # A wall or a floor that runs on to an unnamed point must not draw a side's label into the shape.
    named = [place for name, place in at.items() if is_named(name)]
    inside = sum(named) / len(named) if len(named) > 2 else middle
    for segment in shape.segments:
        ends = set(segment.points.split())
        sharing = (
            sum(points) / len(points)
            for polygon, points in zip(shape.polygons, corners, strict=True)
            if ends <= set(polygon.points.split())
        )
        labels.append((segment.label, _segment(canvas, segment, at, next(sharing, inside))))
    for circle, rim in zip(shape.circles, rims, strict=True):
        top = rim[len(rim) // 2]
        labels.append((circle.label, list(around(top, top - at[circle.centre]))))
    loose = set(at).difference(*_edges(shape)) | {circle.centre for circle in shape.circles}
    for name in sorted({*shape.dots.split(), *filter(is_named, loose)}):
        canvas.dot(at[name])
    for note in shape.labels:
        labels.append((note.text, [(at[note.at], 0, 0), *around(at[note.at], at[note.at] - middle)]))
    return labels


def is_named(name: str) -> bool:
    return not name.startswith("_")


def _radius(circle: Circle, places: Places) -> float:
    return abs(places[circle.through] - places[circle.centre]) if circle.through else number(circle.radius)


def _turn(circle: Circle) -> float:
    return (number(circle.to) - number(circle.start)) % 360 or 360


def _rim(circle: Circle, places: Places) -> list[complex]:
    start, turn = math.radians(number(circle.start)), math.radians(_turn(circle))
    return [
        places[circle.centre] + point * _radius(circle, places) / 100 for point in arc(0, 100, start, turn)
    ]


def _open_side(shape: Geometry, name: str, at: Places, middle: complex) -> complex:
    """The middle of the widest gap between the lines that leave a point."""
    here, ways = at[name], []
    for circle in shape.circles:
        if (away := here - at[circle.centre]) and name in (circle.through, *_on_rim(circle, shape)):
            ways += [away * 1j, away * -1j, -away]
    for start, end in _edges(shape):
        if abs(at[start] - here) + abs(at[end] - here) - abs(at[end] - at[start]) < 1e-4:
            ways += [at[other] - here for other in (start, end) if abs(at[other] - here) > 1]
    if not ways:
        return here - middle if abs(here - middle) > 1 else -1 + 1j
    turns = sorted(map(cmath.phase, ways))
    gaps = [(b - a, cmath.rect(1, (a + b) / 2)) for a, b in pairwise([*turns, turns[0] + math.tau])]
    return max(gaps, key=lambda gap: gap[0] + 0.3 * (gap[1] / unit(here - middle)).real)[1]


def _on_rim(circle: Circle, shape: Geometry) -> list[str]:
    places = places_of(shape)
    centre, radius = places[circle.centre], _radius(circle, places)
    start, turn = number(circle.start), _turn(circle)
    return [
        name
        for name, place in sorted(places.items())
        if math.isclose(abs(place - centre), radius, rel_tol=1e-6)
        and (math.degrees(cmath.phase(place - centre)) - start + 1e-4) % 360 <= turn + 2e-4
    ]


def _edges(shape: Geometry) -> Iterator[tuple[str, str]]:
    for segment in shape.segments:
        yield from pairwise(segment.points.split())
    for polygon in shape.polygons:
        names = polygon.points.split()
        yield from pairwise([*names, names[0]])


def _marks(text: str) -> int:
    return max(0, min(3, round(number(text))))


def _segment(canvas: Canvas, segment: Segment, at: Places, inside: complex) -> list[Spot]:
    start, end = (at[name] for name in segment.points.split())
    way, middle = unit(end - start), (start + end) / 2
    canvas.line(start, end, dashed=bool(number(segment.dashed)))
    if number(segment.head):
        canvas.head(end, way)
    for count in range(ticks := _marks(segment.ticks)):
        place = middle + way * 4 * (count - (ticks - 1) / 2)
        canvas.line(place - way * 5j, place + way * 5j, width=1.2)
    for count in range(_marks(segment.arrows)):
        tip = middle + way * (6 * count + (22 if ticks else 2))
        canvas.line(tip - way * (6 + 4j), tip, tip - way * (6 - 4j), width=1.2)
    out = way * (1j if ((middle - inside) / way).imag > 1e-6 else -1j)
    return [
        (start + (end - start) * along, side, gap)
        for alongs in ((0.5, 0.42, 0.58), (0.33, 0.67))
        for side in (out, -out)
        for along in alongs
        for gap in (4, 8, 12)
    ]


def _angle(canvas: Canvas, angle: Angle, at: Places) -> list[Spot]:
    first, vertex, last = (at[name] for name in angle.points.split())
    one, other = unit(first - vertex), unit(last - vertex)
    turn, arm = cmath.phase(other / one), min(abs(first - vertex), abs(last - vertex))
    if number(angle.reflex):
        turn -= math.copysign(math.tau, turn)
    radius = min(28 if abs(turn) < 0.7 else 18, arm * 0.45)
    if number(angle.right):
        side = min(11, radius)
        canvas.line(vertex + one * side, vertex + (one + other) * side, vertex + other * side, width=1.1)
    else:
        for count in range(_marks(angle.arcs)):
            canvas.line(*arc(vertex, radius + 4 * count, cmath.phase(one), turn), width=1.1)
    within = one * cmath.rect(1, turn / 2)
    reach = range(round(radius) + 6, round(max(radius + 32, min(arm * 0.7, 110))), 3)
    inside: list[Spot] = [(vertex + within * distance, 0, 0) for distance in reach]
    return [*inside, *around(vertex + within * radius, within * 1j, (6, 10, 15, 20))]


def describe(shape: Geometry) -> Iterator[str]:
    yield shape.say("A geometric figure", "几何图形")
    yield from describe_marks(shape)


def describe_marks(shape: Geometry) -> Iterator[str]:
    """How things are joined, marked and labelled, and never a size that isn't written in the picture."""
    say, places = shape.say, places_of(shape)

    def called(points: str, english: str, chinese: str) -> str:
        names = points.split()
        if all(map(is_named, names)):
            return say(f"{english.capitalize()} ", chinese) + "".join(names)
        return say(f"{'An' if english[0] in 'aeiou' else 'A'} {english}", chinese)

    def style(outline: Outline) -> list[str]:
        return [
            say("dashed", "虚线") * bool(number(outline.dashed)),
            say("shaded", "涂有阴影") * bool(number(outline.shaded)),
            say("unshaded", "无阴影") * bool(number(outline.hole)),
        ]

    for polygon in shape.polygons:
        count = len(polygon.points.split())
        kinds = {3: ("triangle", "三角形"), 4: ("quadrilateral", "四边形")}
        kind = kinds.get(count, (f"{count}-sided polygon", f"{count} 边形"))
        yield shape.listed([called(polygon.points, *kind), *style(polygon)])
    for circle in shape.circles:
        kind = ("A circle", "圆") if _turn(circle) == 360 else ("An arc", "圆弧")
        centre = say(f"with centre {circle.centre}", f"圆心为 {circle.centre}") * is_named(circle.centre)
        on = say(", ", "、").join(filter(is_named, _on_rim(circle, shape)))
        name = say("A sector", "扇形") if number(circle.sector) else say(*kind)
        through = on and say(f"through {on}", f"经过 {on}")
        yield shape.listed([name, centre, through, *style(circle), shape.labelled(circle.label)])
    for segment in shape.segments:
        ticks, arrows = _marks(segment.ticks), _marks(segment.arrows)
        name = called(segment.points, *(("arrow", "箭头") if number(segment.head) else ("segment", "线段")))
        start, end = segment.points.split()
        details = [
            _lie(shape, places[end] - places[start], segment),
            say("dashed", "虚线") * bool(number(segment.dashed)),
            shape.labelled(segment.label),
            say(f"with equal-length mark {'|' * ticks}", f"有等长记号 {'|' * ticks}") * bool(ticks),
            say(f"with parallel mark {'>' * arrows}", f"有平行记号 {'>' * arrows}") * bool(arrows),
        ]
        if is_named(start) or is_named(end) or any(details[1:]) or number(segment.head):
            yield shape.listed([name, *details])
    for name in sorted(filter(is_named, places)):
        for start, end in dict.fromkeys(_edges(shape)):
            along = (places[name] - places[start]) / (places[end] - places[start])
            if is_named(start) and is_named(end) and abs(along.imag) < 1e-6 < along.real < 1 - 1e-6:
                yield say(f"{name} lies on {start}{end}", f"点 {name} 在 {start}{end} 上")
    for angle in shape.angles:
        arcs, vertex = _marks(angle.arcs), angle.points.split()[1]
        is_partly_named = is_named(vertex) and not all(map(is_named, angle.points.split()))
        yield shape.listed(
            [
                called(
                    angle.points, *(("reflex angle", "优角") if number(angle.reflex) else ("angle", "角"))
                ),
                say(f"at {vertex}", f"顶点为 {vertex}") * is_partly_named,
                say("marked as a right angle", "标有直角记号") * bool(number(angle.right)),
                say(f"marked with {arcs} arcs", f"标有 {arcs} 道弧线") * (arcs > 1),
                shape.labelled(angle.label)
                or say("marked", "有记号") * (arcs == 1 and not number(angle.right)),
            ]
        )
    for note in shape.labels:
        near = say(f" at {note.at}", f"（点 {note.at} 处）") * is_named(note.at)
        yield say(f"The label {note.text}{near}", f"标注 {note.text}{near}")


def _lie(shape: Geometry, way: complex, segment: Segment) -> str:
    """Tells apart the segments that have no names."""
    if number(segment.head):
        english = (
            "right",
            "up and right",
            "up",
            "up and left",
            "left",
            "down and left",
            "down",
            "down and right",
        )
        chinese = ("右", "右上", "上", "左上", "左", "左下", "下", "右下")
        quarter, rest = divmod(round(math.degrees(cmath.phase(way))) % 360, 90)
        return shape.say(
            f"pointing {english[2 * quarter + bool(rest)]}", f"指向{chinese[2 * quarter + bool(rest)]}方"
        )
    if all(map(is_named, segment.points.split())):
        return ""
    if abs(unit(way).imag) < 1e-6:
        return shape.say("horizontal", "水平")
    return shape.say("vertical", "竖直") if abs(unit(way).real) < 1e-6 else shape.say("sloping", "倾斜")
