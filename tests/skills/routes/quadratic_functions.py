from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import expansion
from tests.skills.routes.geometry_measures import as_point


@route("quadratic-functions", "easy")
def _(a, h, k):
    def f(x):
        return a * (x - h) ** 2 + k

    x = only(x for x in range(-6, 7) if f(x - 1) == f(x + 1))
    return as_point(complex(x, f(x))), f(0)


@route("quadratic-functions", "medium")
def _(b, c):
    f = {x: x * x + int(b) * x + int(c) for x in range(-10, 11)}
    low = min(f, key=f.get)
    left, right = (x for x in f if not f[x])
    return as_point(complex(low, f[low])), right - left


@route("quadratic-functions", "medium", 1)
def _(span):
    return expansion(lambda x: x * (span - x - x)), max(side * (span - side) / 2 for side in range(int(span)))


@route("quadratic-functions", "hard")
def _(p, q, c, u, v):
    def f(x):
        return c * (1 - x / p) * (1 - x / q)

    values = {x: f(x) for x in range(int(u), int(v) + 1)}
    turn = only(x for x in values if values.get(x - 1, "") == values.get(x + 1))
    return expansion(f), as_point(complex(turn, f(turn))), max(values.values()) - min(values.values())
