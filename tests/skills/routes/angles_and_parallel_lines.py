from tests.skills.routes import route
from tests.skills.routes.geometry_measures import angle, meet, polar, solve


@route("angles-and-parallel-lines", "easy")
def _(a):
    g = polar(3, a)
    return angle(g, 0, 1), angle(g, 0, -1)


@route("angles-and-parallel-lines", "medium")
def _(a, b):
    top, low = polar(1, a), polar(1, -b)
    f = meet(top, 0, low, low - 1)
    return angle(top, f, low), angle(top, 0, low)


@route("angles-and-parallel-lines", "medium", 1)
def _(a):
    e = polar(1, a)
    g = meet(e, e + 1 - e, 0, 1)
    return angle(e + 1, e, 0), angle(e, g, 0)


@route("angles-and-parallel-lines", "hard")
def _(p, q, r, s):
    x = solve(
        lambda x: angle(polar(1, r * x + s) + 1, polar(1, r * x + s), 0) - p * x - q,
        (20 - s) / r,
        (110 - s) / r,
    )
    e = polar(1, r * x + s)
    return x, angle(e + 1, e, 0), angle(e, 1, 0)
