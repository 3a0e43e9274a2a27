from math import sqrt

from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import expansion


@route("quadratic-problems", "easy")
def _(d, A):
    return expansion(lambda x: x * x + x * d), only(x for x in range(1, 20) if A / x - x == d)


@route("quadratic-problems", "medium")
def _(a, b):
    rate = only(r for r in range(5, 60, 5) if a * (100 + r) ** 2 == 10000 * b)
    return rate, sqrt(a * b)


@route("quadratic-problems", "medium", 1)
def _(a, b, A):
    return expansion(lambda x: a * b - 2 * x * (a + b - 2 * x)), only(
        x for x in range(int(b / 2)) if a * b - 2 * x * (a + b - 2 * x) == A
    )


@route("quadratic-problems", "hard")
def _(c, p, n, k, P):
    price = min(s for s in range(int(c), int(p)) if (s - c) * (n + k * (p - s)) == P)
    return expansion(lambda x: (p - x - c) * (n + k * x)), price
