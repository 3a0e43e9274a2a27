from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import expansion
from tests.skills.routes.geometry_measures import area, solve


@route("inverse-proportion-functions", "easy")
def _(p, q, m):
    return only(k for k in range(-60, 61) if k == q * p), solve(lambda y: y / q - p / m, -60, 60)


@route("inverse-proportion-functions", "medium")
def _(p, q, m, z):
    return solve(lambda time: time / q - p / m, 0, 20), solve(lambda speed: speed / p - q / z, 30, 110)


@route("inverse-proportion-functions", "medium", 1)
def _(s, g, m):
    k = solve(lambda k: area(0, 3, complex(3, k / 3)) - s, 0, 50 * g)
    return k, k / m


@route("inverse-proportion-functions", "hard")
def _(p, u, n):
    v = u * p / n
    return (
        v,
        "y=" + expansion(lambda x: (u * (n - x) + v * (x - p)) / (n - p)),
        area(0, complex(p, u), complex(n, v)),
    )
