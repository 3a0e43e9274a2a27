from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import expansion


@route("linear-equation-problems", "easy")
def _(a, b, c):
    return expansion(lambda x: b + x * a), only(x for x in range(1, 9) if a * x + b == c)


@route("linear-equation-problems", "medium")
def _(a, r, b, s):
    total = only(n for n in range(1, 250) if (int(n - r) * int(b)) == int(n + s) * int(a))
    assert (total - r) % a == 0
    return (total - r) / a, total


@route("linear-equation-problems", "medium", 1)
def _(d, u, v):
    ben = only(k for k in range(1, 70) if (d - k) / u == k / v + 1)
    return expansion(lambda x: u * (x + 1) + v * x), ben


@route("linear-equation-problems", "hard")
def _(m, d, g):
    cost = only(x for x in range(10, 400, 10) if x * (100 + m) * (100 - d) == 10000 * (x + g))
    return f"{float((100 + m) * (100 - d) / 10000)}x", cost + cost * m / 100
