from tests.skills.routes import only, route
from tests.skills.routes.geometry_measures import angle, apex, meet, polar


@route("angles-in-triangles-and-polygons", "easy")
def _(a, b):
    c = apex(a, b)
    return angle(0, c, 1), angle(0, c, 2 * c - 1)


@route("angles-in-triangles-and-polygons", "medium")
def _(a):
    c = polar(1, a)
    d = meet(1, (c - 1) / abs(c - 1), 0, c)
    return angle(0, 1, c), angle(1, d, c)


@route("angles-in-triangles-and-polygons", "medium", 1)
def _(a):
    n = only(n for n in range(3, 70) if abs(angle(polar(1, 360 / n), 1, polar(1, -360 / n)) - a) < 1e-6)
    return 360 / n, n, n * a


@route("angles-in-triangles-and-polygons", "hard")
def _(a):
    d = polar(1, a)
    c = d + (d - 1) / abs(d - 1)
    return angle(0, d, 1), angle(0, c, d), angle(1, 0, c)
