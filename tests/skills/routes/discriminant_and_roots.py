from math import sqrt

from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import WHOLE, expansion


@route("discriminant-and-roots", "easy")
def _(a, b, c):
    turn = -b / (2 * a)
    least = a * turn**2 + b * turn + c
    return -4 * a * least, 0 if least > 0 else 2 if least else 1


@route("discriminant-and-roots", "medium")
def _(b, c):
    one, other = ((way * sqrt(b * b - 4 * c) - b) / 2 for way in (1, -1))
    return one + other, one * other, one**2 + other**2


@route("discriminant-and-roots", "medium", 1)
def _(b, c):
    least = min(x * x + b * x + c for x in WHOLE)
    return expansion(lambda k: -4 * (least + k), "k"), f"k<{-least}"


@route("discriminant-and-roots", "hard")
def _(p, c, v):
    k = only(
        k
        for k in range(-25, 26)
        if (square := (k + p) ** 2 - k * k - c) >= 0 and 2 * (k + p) ** 2 + 2 * square == v
    )
    return expansion(lambda k: 2 * (k + p) ** 2 + 2 * ((k + p) ** 2 - k * k - c), "k"), k
