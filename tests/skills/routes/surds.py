from math import sqrt

from tests.skills.routes import route
from tests.skills.routes.algebra_searches import surd


@route("surds", "easy")
def _(A, b, n):
    return surd(sqrt(A)), surd(sqrt(A) + b * sqrt(n))


@route("surds", "medium")
def _(A, B, C, n):
    return surd(sqrt(A) - sqrt(B)), surd(C / sqrt(n)), surd(sqrt(A) - sqrt(B) + C / sqrt(n))


@route("surds", "medium", 1)
def _(a, n, B):
    return surd((a + sqrt(n)) ** 2), surd((a + sqrt(n)) ** 2 - sqrt(B))


@route("surds", "hard")
def _(c, a, n, B):
    return surd(c / (a - sqrt(n))), surd(c / (a - sqrt(n)) - sqrt(B))
