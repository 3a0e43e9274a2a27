from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import expansion
from tests.skills.routes.geometry_measures import gradient


@route("derivatives", "easy")
def _(a, b, c, d, p):
    def slope(x):
        return gradient(lambda x: ((a * x + b) * x + c) * x + d, x)

    return expansion(slope), slope(p)


@route("derivatives", "medium")
def _(b, c, p):
    def f(x):
        return x**3 + b * x + c

    k = gradient(f, p)
    return k, "y=" + expansion(lambda x: f(p) + k * (x - p))


@route("derivatives", "medium", 1)
def _(b, c, d):
    def f(x):
        return ((x + int(b)) * x + int(c)) * x + int(d)

    return (
        expansion(lambda x: gradient(f, x)),
        only(x for x in range(-6, 8) if f(x - 1) > f(x) < f(x + 1)),
        only(f(x) for x in range(-6, 8) if f(x - 1) < f(x) > f(x + 1)),
    )


@route("derivatives", "hard")
def _(p, c, d, low, h):
    a = -gradient(lambda x: x**3 + c * x, p) / gradient(lambda x: x * x, p)
    f = {x: x**3 + a * x * x + c * x + d for x in range(int(low), int(h) + 1)}
    return a, only(x for x in f if low < x < h and f[x - 1] > f[x] < f[x + 1]), min(f.values())
