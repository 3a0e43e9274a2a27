from tests.skills.routes import route
from tests.skills.routes.geometry_measures import angle, height, meet, polar, solve


@route("circle-theorems", "easy")
def _(a):
    b = polar(1, a)
    return angle(0, 1, b), angle(1, polar(1, 250), b)


@route("circle-theorems", "medium")
def _(a):
    c = polar(1, solve(lambda t: angle(1, -1, polar(1, t)) - a, 1, 170))
    return angle(-1, 1, c), angle(-1, polar(1, 150), c)


@route("circle-theorems", "medium", 1)
def _(r, span):
    up = height(span / 2, r)
    return up, r - up


@route("circle-theorems", "hard")
def _(p, q):
    a = polar(
        1,
        solve(
            lambda t: angle(0, meet(polar(1, t), polar(1, t) * (1 + 1j), 0, 1), polar(1, t)) - p / 2, 5, 85
        ),
    )
    c = a * polar(1, solve(lambda t: angle(0, 1, polar(1, t)) - q, 5, 179))
    b = a.conjugate()
    return angle(a, 0, b), angle(a, c, b), angle(0, b, c)
