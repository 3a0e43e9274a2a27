from math import sqrt

from tests.skills.routes import route
from tests.skills.routes.algebra_searches import expansion


@route("expanding-brackets", "easy")
def _(a, b, p, q):
    return expansion(lambda x: a * x * (x - b)), expansion(lambda x: (x + p) * (x + q))


@route("expanding-brackets", "medium")
def _(a, p, q):
    return [
        expansion(lambda x: (a * x + p) ** 2),
        expansion(lambda x: (x + q) * (x - q)),
        expansion(lambda x: (a * x + p) ** 2 - (x + q) * (x - q)),
    ]


@route("expanding-brackets", "medium", 1)
def _(a, p, b, q, c):
    return [
        expansion(lambda x: (a * x + p) * (b * x + q)),
        expansion(lambda x: (a * x + p) * (b * x + q) - x * (x - c)),
    ]


@route("expanding-brackets", "hard")
def _(s, p):
    a = (s + sqrt(s * s - 4 * p)) / 2
    b = p / a
    return a * a + b * b, (a - b) ** 2
