from tests.skills.routes import route
from tests.skills.routes.geometry_measures import angle, area, height, polar


@route("quadrilaterals", "easy")
def _(a, b, t):
    d = polar(b, t)
    c = a + d
    return angle(0, a, c), a + abs(c - a) + abs(c - d) + abs(d)


@route("quadrilaterals", "medium")
def _(p, q):
    c, d = complex(p / 2), complex(0, q / 2)
    return area(c, d, -c, -d), 4 * abs(c - d)


@route("quadrilaterals", "medium", 1)
def _(a):
    top = polar(1, a)
    return angle(top, 1, 0), angle(1, top, top.real)


@route("quadrilaterals", "hard")
def _(a, b, c):
    top = complex((b - a) / 2, height((b - a) / 2, c))
    return top.imag, area(0, b, top + a, top), round(abs(top - b), 1)
