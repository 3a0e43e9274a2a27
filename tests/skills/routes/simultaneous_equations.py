from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import WHOLE


@route("simultaneous-equations", "easy")
def _(a, c, b, d):
    return only((x, c - a * x) for x in WHOLE if b * x - (c - a * x) == d)


@route("simultaneous-equations", "medium")
def _(a, b, e, c, d, f):
    return only((x, y) for x in WHOLE if c * x - d * (y := (e - a * x) / b) == f)


@route("simultaneous-equations", "medium", 1)
def _(a, b, e, d, f):
    child = only(y for y in range(1, 20) if a * (f - d * y) + b * y == e)
    assert f - d * child > child
    return child, f - d * child


@route("simultaneous-equations", "hard")
def _(s, p, q, T):
    boys = only(x for x in range(20, 500, 20) if x * p - (s - x) * q == 100 * (T - s))
    assert boys * p % 100 == 0
    return boys, T - boys - boys * p / 100
