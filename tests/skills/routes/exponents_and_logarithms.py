from fractions import Fraction
from math import log

from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import WHOLE, expansion


@route("exponents-and-logarithms", "easy")
def _(b, N, M, p, q):
    return log(N, b), float(M) ** float(p / q), log(N, b) + float(M) ** float(p / q)


@route("exponents-and-logarithms", "medium")
def _(b, u, y, z):
    value = 2 * log(u, b) + log(y, b) - log(z, b)
    return float(b) ** value, value


@route("exponents-and-logarithms", "medium", 1)
def _(A, p, B, q, b):
    return expansion(lambda x: Fraction(round(log(A ** (x + p), b)))), only(
        x for x in WHOLE if A ** (x + p) == B ** (x - q)
    )


@route("exponents-and-logarithms", "hard")
def _(b, p, q, n):
    x = only(x for x in range(40) if x > max(-p, q) and abs(log(x + p, b) + log(x - q, b) - n) < 1e-9)
    return (x + p) * (x - q), x
