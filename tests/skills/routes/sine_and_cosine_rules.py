from tests.skills.routes import route
from tests.skills.routes.geometry_measures import angle, apex, area, as_root, polar, solve


@route("sine-and-cosine-rules", "easy")
def _(a, p, q):
    c = apex(p, q)
    return angle(0, c, 1), round(a * abs(c) / abs(c - 1), 1)


@route("sine-and-cosine-rules", "medium")
def _(b, c, t):
    top = polar(b, t)
    return as_root(abs(top - c)), as_root(area(0, c, top))


@route("sine-and-cosine-rules", "medium", 1)
def _(a, b, c):
    turn = solve(lambda t: abs(polar(b, t) - c) - a, 1, 179)
    return polar(1, turn).real, round(turn, 1)


@route("sine-and-cosine-rules", "hard")
def _(a, b, t, p, q):
    d = abs(polar(b, t) - a)
    return round(d, 1), round(abs(apex(p, 180 - p - q, d) - d), 1)
