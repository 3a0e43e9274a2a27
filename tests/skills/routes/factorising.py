from math import gcd, sqrt

from tests.skills.routes import route
from tests.skills.routes.algebra_searches import WHOLE, factors


@route("factorising", "easy")
def _(A, B):
    return f"{gcd(int(A), int(B))}x", factors(lambda x: A * x * x + B * x, A / gcd(int(A), int(B)))


@route("factorising", "medium")
def _(b, c):
    return max(n for n in WHOLE if n * (b - n) == c), factors(lambda x: x * x + b * x + c)


@route("factorising", "medium", 1)
def _(A, C):
    return gcd(int(A), int(C)), factors(lambda x: A * x * x - C, round(sqrt(A / gcd(int(A), int(C)))))


@route("factorising", "hard")
def _(A, B, C):
    common = gcd(int(A), int(B), int(C))
    return f"{common}x", factors(lambda x: A * x**3 + B * x * x + C * x, A / common)
