import math
from fractions import Fraction
from itertools import permutations

from tests.skills.routes import only, route
from tests.skills.routes.counts import (
    first,
    in_standard_form,
    up_to,
)


@route("negative-numbers", "easy")
def _(a, b, c, d):
    return only(x for x in range(-25, 25) if x + -b == -a), -sum(-c for _each in up_to(d))


@route("negative-numbers", "medium")
def _(a, b, c, d, e):
    return -d / e, a - b * -c + -d / e


@route("negative-numbers", "medium", 1)
def _(a, b, c, d):
    return b * c - b * d, (-a) ** 2 - b * c + b * d


@route("negative-numbers", "hard")
def _(a, b, c, d, e):
    return c - (-b) ** 3, -(a**2) - (c - (-b) ** 3) / -d * e


@route("ratio-and-proportion", "easy")
def _(p, q, a):
    white = first(lambda n: n * int(p) == int(a * q))
    return white, a + white


@route("ratio-and-proportion", "medium")
def _(p, q, n):
    amy = first(lambda a: a * int(q) == (int(n) - a) * int(p))
    return amy, n - 2 * amy


@route("ratio-and-proportion", "medium", 1)
def _(a, b, d):
    return sum(d for _machine in up_to(a)), first(lambda h: h * b / (a * d) >= 1)


@route("ratio-and-proportion", "hard")
def _(p, q, r, s, d):
    blue = d / (s / r - p / q)
    counts = (blue * p / q, blue, blue * s / r)
    assert all(one.denominator == 1 for one in counts)
    return blue, sum(counts)


@route("percentages", "easy")
def _(n, p):
    return sum(n / 100 for _each in up_to(p)), n * (100 - p) / 100


@route("percentages", "medium")
def _(a, b):
    return b - a, first(lambda p: int(a) * (100 + p) == 100 * int(b))


@route("percentages", "medium", 1)
def _(p, c):
    price = 50 * first(lambda k: 50 * k - k * p / 2 == c)
    return 100 * c / price, price


@route("percentages", "hard")
def _(n, p, y):
    amounts = [n]
    for _year in up_to(y):
        amounts.append(amounts[-1] + amounts[-1] * p / 100)
    return amounts[1], Fraction(math.floor(100 * (amounts[-1] - n) + Fraction(1, 2)), 100)


@route("standard-form-and-rounding", "easy")
def _(x, y):
    nearest = min((int(100 * y) + 1, int(100 * y)), key=lambda n: abs(n - 100 * y))
    return in_standard_form(x)[1], Fraction(nearest, 100)


@route("standard-form-and-rounding", "medium")
def _(x, b, k):
    return in_standard_form(x)[1], float(f"{float(b)}e-{k}")


@route("standard-form-and-rounding", "medium", 1)
def _(x):
    return in_standard_form(x)[1], in_standard_form(x, 2)[0]


@route("standard-form-and-rounding", "hard")
def _(a, b, m, n):
    p, q = a * 10**m, b / 10**n
    return in_standard_form(p * q)[1], in_standard_form(p / q)[1]


@route("volume-and-surface-area", "easy")
def _(a, b, c):
    return sum(a * b for _layer in up_to(c)), sum(x * y for x, y in permutations((a, b, c), 2))


@route("volume-and-surface-area", "medium")
def _(d, h):
    return f"{d * d * h / 4}π", f"{d * (h + d / 2)}π"


@route("volume-and-surface-area", "medium", 1)
def _(a, b, h, g):
    return (a / 10) * (b / 10) * (h / 10), a * b * (h + g) - a * b * h


@route("volume-and-surface-area", "hard")
def _(r, k, h, w):
    cone = k / 6 * (r**2 + 4 * (r / 2) ** 2)  # Simpson's rule is exact for it
    return f"{cone}π", (cone + h * r**2) / w**2
