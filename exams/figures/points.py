"""Where a figure's named points are, in its own coordinates."""

import cmath
import math
from graphlib import CycleError, TopologicalSorter

from django.utils.translation import gettext as _

from exams.figures.shape import MAX_NUMBER, Geometry, Point, number
from exams.maths.parser import Declined

Places = dict[str, complex]


def places_of(shape: Geometry) -> Places:
    needs = {name: point.needs for name, point in sorted(shape.points.items())}
    named = [
        *(name for names in needs.values() for name in names),
        *(name for each in shape.polygons + shape.segments + shape.angles for name in each.points.split()),
        *(name for circle in shape.circles for name in (circle.centre, circle.through) if name),
        *(note.at for note in shape.labels),
        *shape.dots.split(),
    ]
    if unknown := set(named) - set(needs):
        raise Declined(_("There is no point “{name}”.").format(name=min(unknown)))
    places: Places = {}
    try:
        for name in TopologicalSorter(needs).static_order():
            point = shape.points[name]
            places[name] = _place(point, [places[each] for each in point.needs])
            if abs(places[name]) > 2 * MAX_NUMBER:
                raise OverflowError
    except CycleError as error:
        circle = " → ".join(error.args[1])
        raise Declined(_("These points depend on each other: {names}.").format(names=circle)) from None
    except (ArithmeticError, ValueError):
        raise Declined(_("No point fits what is given for “{name}”.").format(name=name)) from None
    return places


def _place(point: Point, known: list[complex]) -> complex:
    if point.start:
        return known[0] + cmath.rect(number(point.distance), math.radians(number(point.angle)))
    if point.between:
        return known[0] + (known[1] - known[0]) * number(point.at or "1/2")
    if point.foot:
        top, start, end = known
        return start + (end - start) * ((top - start) / (end - start)).real
    if point.meet:
        a, b, c, d = known
        return a + (b - a) * ((c - a) / (d - c)).imag / round(((b - a) / (d - c)).imag, 12)
    if point.apex:
        start, end = known
        near, far = (number(side) / abs(end - start) for side in point.sides)
        along = (near**2 - far**2 + 1) / 2
        if near**2 - along**2 < 1e-12 or min(near, far) < 0:
            raise ValueError
        return start + (end - start) * complex(along, math.sqrt(near**2 - along**2))
    return complex(number(point.x), number(point.y))
