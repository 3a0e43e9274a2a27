from tests.skills.routes import route
from tests.skills.routes.geometry_measures import area, meet, polar


@route("similar-triangles", "easy")
def _(a, c, f):
    top = c + polar(a, 115)
    return f / c, abs(meet(0, top, f, f + top - c) - f)


@route("similar-triangles", "medium")
def _(m, n, d):
    e, b = m + polar(d, 60), m + n
    c = meet(0, e, b, b + e - m)
    return abs(e) / abs(c), abs(c - b)


@route("similar-triangles", "medium", 1)
def _(h, d, s):
    top = meet(d + s, complex(d, h), 0, 1j).imag
    return top / h, top


@route("similar-triangles", "hard")
def _(m, n, s):
    d = 1 + 2j
    c = d + m + n
    f = meet(0, c, d, m)
    scale = s / area(0, m, f)
    return abs(f) / abs(c - f), scale * area(c, d, f), scale * area(0, m + n, c, d)
