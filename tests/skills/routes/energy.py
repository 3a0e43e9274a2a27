from fractions import Fraction

from tests.skills.routes import only, route
from tests.skills.routes.science_laws import G, area, solve


@route("work-power-and-efficiency", "easy")
def _(f, d, n):
    power = f * (d / n)
    assert power < 250
    return power * n, power


@route("work-power-and-efficiency", "medium")
def _(m, h, n, p):
    share = solve(lambda e: p * n * e / 100 - m * G * h)
    assert 50 < share < 90
    return p * n * share / 100, p * share / 100, share


@route("work-power-and-efficiency", "medium", 1)
def _(k, f, w, h):
    lost = (k * f - w) * h
    assert 0 < lost < w * h
    return w * h, w * h + lost, 100 - 100 * lost / (w * h + lost)


@route("work-power-and-efficiency", "hard")
def _(w, h, d, e):
    slope = w * h / d
    friction = solve(lambda r: (slope + r) * e - 100 * slope)
    assert friction < w / 2
    return slope * d, slope + friction, friction


@route("kinetic-and-potential-energy", "easy")
def _(m, v):
    assert 100 < m < 700
    return m * Fraction("0.001"), area(lambda speed: m / 1000 * speed, 0, v)


@route("kinetic-and-potential-energy", "medium")
def _(m, h):
    v = only(v for v in range(1, 15) if v * v == 2 * G * h)
    return area(lambda speed: m * speed, 0, v), v


@route("kinetic-and-potential-energy", "medium", 1)
def _(m, v, h):
    top = area(lambda t: v - G * t, 0, v / G)
    assert top > h
    return m * G * top, m * G * (top - h), top


@route("kinetic-and-potential-energy", "hard")
def _(m, h, v, d):
    a = v / (d / (v / 2))
    drag = solve(lambda f: m * G * h / d - f - m * a)
    assert drag < m * G / 5
    return m * a * d, drag * d, drag


@route("specific-heat-capacity", "easy")
def _(t, m, a, b):
    assert a < b < 100
    return b - a, sum(t["heat"] * m for _degree in range(int(a), int(b)))


@route("specific-heat-capacity", "medium")
def _(m, a, b, p):
    rate = p / m / 4200
    n = solve(lambda n: a + rate * n - b)
    assert 50 < n < 600
    return p * n, n


@route("specific-heat-capacity", "medium", 1)
def _(m, a, b, q):
    heat = solve(lambda c: c * m * b - c * m * a - 1000 * q)
    assert 200 < heat < 1000
    return 1000 * q / heat / m, heat


@route("specific-heat-capacity", "hard")
def _(m, w, a, b, h):
    heat = solve(lambda c: c * m * h + 4200 * w * a - (c * m + 4200 * w) * b)
    assert 350 < heat < 950
    return heat * m * (h - b), h - b, heat


@route("electrical-power-and-energy", "easy")
def _(u, i, n):
    charge = i * 60 * n
    assert u * i < 100
    return charge * u / (60 * n), charge * u


@route("electrical-power-and-energy", "medium")
def _(p, n, d, price):
    joules = p * 60 * n * d
    assert joules < 4 * 10**8
    return joules / p / 3600, joules / 3_600_000, joules * price / 3_600_000


@route("electrical-power-and-energy", "medium", 1)
def _(r, u, n):
    i = solve(lambda i: i * r - u)
    assert i <= 3
    return i, i * i * r, i * i * r * 60 * n


@route("electrical-power-and-energy", "hard")
def _(u, p, v, n):
    i = p / u * v / u
    assert v < u and i < 6
    return v / i, v * i, v * i * 60 * n
