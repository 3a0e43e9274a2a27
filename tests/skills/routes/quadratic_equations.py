from math import sqrt

from tests.skills.routes import route
from tests.skills.routes.algebra_searches import either, factors, roots, surd


@route("quadratic-equations", "easy")
def _(b, c):
    return factors(lambda x: x * x + b * x + c), either(roots(lambda x: x * x + b * x + c))


@route("quadratic-equations", "medium")
def _(a, b, c):
    return factors(lambda x: a * x * x + b * x - c, a), either(roots(lambda x: a * x * x + b * x - c, a))


@route("quadratic-equations", "medium", 1)
def _(b, c):
    apart = sqrt(b * b - 4 * c)
    return apart**2 / 4, either(surd((way * apart - b) / 2) for way in (1, -1))


@route("quadratic-equations", "hard")
def _(a, e, f, k, p):
    turn = (k - e) / (2 * a)
    square = -4 * a * (a * turn**2 + e * turn + f - k * (turn + p))
    assert square > 0
    return square, either(f"({2 * a * turn}{sign}√{square})/{2 * a}" for sign in "+-")
