from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import WHOLE, expansion


@route("linear-equations", "easy")
def _(a, b, c):
    x = only(x for x in WHOLE if a * x + b == c)
    return a * x, x


@route("linear-equations", "medium")
def _(a, p, c, d):
    return expansion(lambda x: a * (x + p)), only(x for x in WHOLE if a * (x + p) == c * x + d)


@route("linear-equations", "medium", 1)
def _(a, b, q, d):
    return expansion(lambda x: a * x - b * (x - q)), only(x for x in WHOLE if a * x - b * (x - q) == d)


@route("linear-equations", "hard")
def _(a, p, m, q, n, k, d):
    x = only(x for x in WHOLE if (a * x + p) / m - (x - q) / n == k)
    return expansion(lambda x: d * ((a * x + p) / m - (x - q) / n)), x
