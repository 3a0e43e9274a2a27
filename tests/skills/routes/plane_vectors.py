from tests.skills.routes import route
from tests.skills.routes.geometry_measures import as_point, as_root, dot, exact, meet, polar, solve


@route("plane-vectors", "easy")
def _(p, q, r, s):
    move = complex(r, s) - complex(p, q)
    return as_point(move), as_root(abs(move))


@route("plane-vectors", "medium")
def _(p, q, r, s, k):
    a, b = complex(p, q), complex(r, s)
    return as_point(k * a - b), exact(dot(a, a + b))


@route("plane-vectors", "medium", 1)
def _(p, q, r):
    a = complex(p, q)
    return meet(0, a, r, r + 1j).imag, meet(0, a * 1j, r, r + 1j).imag


@route("plane-vectors", "hard")
def _(a, b, t, k):
    other = polar(b, t)
    return dot(a, other), as_root(abs(a - k * other)), solve(lambda m: (a + m * other).real, -20, 20)
