from math import sqrt

from tests.skills.routes import route
from tests.skills.routes.algebra_searches import expansion


@route("algebraic-expressions", "easy")
def _(a, b, c, d, n):
    return expansion(lambda x: a * x + b - c * x - d), a * n + b - c * n - d


@route("algebraic-expressions", "medium")
def _(a, c, p, b, q, n):
    return expansion(lambda x: a * (c * x + p) - b * (x - q)), a * (c * n + p) - b * (n - q)


@route("algebraic-expressions", "medium", 1)
def _(a, b, c, d, e, k, n):
    return [
        expansion(lambda x: x * (a * x + b) - k * (c * x * x + d * x + e)),
        n * (a * n + b) - k * (c * n * n + d * n + e),
    ]


@route("algebraic-expressions", "hard")
def _(a, b, c, v, m, d):
    x = (sqrt(b * b - 4 * (c - v) / a) - b) / 2
    return x * x + b * x, d - m * x * x - m * b * x
