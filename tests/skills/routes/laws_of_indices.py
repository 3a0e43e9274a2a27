from math import log2

from tests.skills.routes import route
from tests.skills.routes.algebra_searches import monomial


@route("laws-of-indices", "easy")
def _(a, m, b, n):
    return monomial(lambda x, y: a * x**m * b * x**n), monomial(lambda x, y: a * x**m / (b * x**n))


@route("laws-of-indices", "medium")
def _(a, m, n, k, b, p):
    return [
        monomial(lambda x, y: (a * x**m * y**n) ** k),
        monomial(lambda x, y: (a * x**m * y**n) ** k * b * x**p * y),
    ]


@route("laws-of-indices", "medium", 1)
def _(p, q, k):
    m, n = log2(p), log2(q)
    return 2 ** (k * m), 2 ** (k * m + n)


@route("laws-of-indices", "hard")
def _(a, m, n, k, b, p, q):
    below = monomial(lambda x, y: (a * y**n) ** k)
    above = monomial(lambda x, y: (x**-m) ** -k)
    return f"{above}/({below})", monomial(lambda x, y: (a * x**-m * y**n) ** -k * b * x**p * y**q)
