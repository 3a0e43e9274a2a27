from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import WHOLE, expansion


@route("fractional-equations", "easy")
def _(a, p, b):
    return expansion(lambda x: b / x * x * (x + p)), only(x for x in range(1, 16) if a / (x + p) == b / x)


@route("fractional-equations", "medium")
def _(c, p, b, k):
    x = only(x for x in WHOLE if x != p and (x + c) / (x - p) - b / (p - x) == k)
    return expansion(lambda x: ((x + c) / (x - p) - b / (p - x)) * (x - p)), x


@route("fractional-equations", "medium", 1)
def _(a, b, g):
    return f"{a}/({g}+x)", only(x for x in range(1, 100) if a * x == b * (x + g))


@route("fractional-equations", "hard")
def _(a, b, p, k):
    return only(x for x in WHOLE if p - x == 0), only(
        m for m in range(-10, 50) if (m - b - k * p) / (a - k) == p
    )
