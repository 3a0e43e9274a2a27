from tests.skills.routes import route
from tests.skills.routes.science_laws import solve


@route("speed-distance-and-time", "easy")
def _(d, n):
    v = solve(lambda v: v * 60 * n - d)
    assert 3 < v < 16
    return d / v, v


@route("speed-distance-and-time", "medium")
def _(d, u, e, v):
    first = solve(lambda t: u * t - d)
    both = solve(lambda t: d + v * (t - first) - d - e)
    mean = (u * first + v * (both - first)) / both
    assert u < mean < v
    return first, both, mean


@route("speed-distance-and-time", "medium", 1)
def _(a, b, c, d, e):
    stages = [(a, d / a), (b - a, 0), (c - b, (e - d) / (c - b))]
    assert all(time > 0 and speed <= 10 for time, speed in stages)
    return stages[1][0], stages[0][1], sum(time * speed for time, speed in stages) / c


@route("speed-distance-and-time", "hard")
def _(k, a, d):
    v = k * 1000 / 3600
    rear_in, front_out, rear_out = (solve(lambda t, x=x: v * t - x) for x in (a, d, a + d))
    assert rear_in < front_out
    return v, rear_out, front_out - rear_in


@route("ohms-law-and-circuits", "easy")
def _(a, b, u):
    i = solve(lambda i: i * a + i * b - u)
    assert i < 1
    return u / i, i


@route("ohms-law-and-circuits", "medium")
def _(a, u, v):
    b = solve(lambda b: u * a - v * (a + b))
    assert 5 <= b <= 40
    return u / (a + b), u * b / (a + b), b


@route("ohms-law-and-circuits", "medium", 1)
def _(a, b, u):
    r = a * b / (a + b)
    assert r < min(a, b) and u / r <= 3
    return u / r * b / (a + b), u / r, r


@route("ohms-law-and-circuits", "hard")
def _(a, b, c, u):
    v = solve(lambda v: (u - v) / a - v / b - v / c)
    i = (u - v) / a
    assert i <= 3
    return u / i, i, v / b
