from fractions import Fraction

from tests.skills.routes import route
from tests.skills.routes.science_laws import G, area, solve


@route("uniform-acceleration", "easy")
def _(u, v, n):
    a = solve(lambda a: u + a * n - v)
    assert a < 4 and v < 35
    return a * n, a


@route("uniform-acceleration", "medium")
def _(u, a, n):
    assert u + a * n <= 32
    return solve(lambda v: (v - u) / n - a), area(lambda t: u + a * t, 0, n)


@route("uniform-acceleration", "medium", 1)
def _(v):
    n = solve(lambda t: G * t - v)
    assert 1 < n < 5
    return n, area(lambda t: G * t, 0, n), area(lambda t: G * t, n - 1, n)


@route("uniform-acceleration", "hard")
def _(k, r, a):
    v = k * 1000 / 3600
    braking = area(lambda t: v - a * t, 0, v / a)
    assert braking < 120 and a < G
    return v * r, braking, v * r + braking


@route("forces-and-newtons-second-law", "easy")
def _(m, p, f):
    a = solve(lambda a: m * a + f - p)
    assert f < m * G / 2
    return m * a, a


@route("forces-and-newtons-second-law", "medium")
def _(m, v, n, f):
    drive = solve(lambda drive: (drive - f) * n - m * v)
    assert drive < m * G / 2
    return (drive - f) / m, drive - f, drive


@route("forces-and-newtons-second-law", "medium", 1)
def _(m, p):
    a = solve(lambda a: m * (G + a) - p)
    assert a < 3
    return p - m * a, m * a, a


@route("forces-and-newtons-second-law", "hard")
def _(m, k, u, p):
    tension = solve(lambda t: (p - t - u * m * G) / m - (t - u * k * G) / k)
    a = tension / k - u * G
    assert 0 < a < 4
    return p - (m + k) * a, a, tension


@route("levers-and-moments", "easy")
def _(w, a, b):
    effort = solve(lambda f: f * b - w * a)
    assert effort < w and b < 2.5
    return effort * b, effort


@route("levers-and-moments", "medium")
def _(m, k, a):
    place = solve(lambda x: (m * -a + k * x) / (m + k))
    assert place < a <= 2
    return m * G, place, place + a


@route("levers-and-moments", "medium", 1)
def _(m, a, d):
    axle = solve(lambda r: r * a - (m * G - r) * d)
    assert axle > m * G / 2
    return a + d, m * G - axle


@route("levers-and-moments", "hard")
def _(length, a, w, p):
    near = solve(lambda f: f * length - w * length / 2 - p * (length - a))
    far = w + p - near
    assert 0 < far < near
    return far * length, far, near


@route("density", "easy")
def _(a, b, c, m):
    volume = sum(a * b for _layer in range(int(c)))
    assert 2 < m / volume < 12
    return volume, solve(lambda density: density * volume - m)


@route("density", "medium")
def _(a, b, m):
    density = solve(lambda density: density * (b - a) / 10**6 - m / 1000)
    assert 2400 < density < 3000
    return m * 1000 / density, density


@route("density", "medium", 1)
def _(e, a, b):
    density = solve(lambda density: a + (density - 1) * (a - e) - b)
    assert 0.75 < density < 1.25
    return a - e, density * (a - e), density


@route("density", "hard")
def _(t, m, v, q):
    cavity = solve(lambda h: (v - h) * t["density"] - m)
    assert cavity < v
    return v - cavity, cavity, q * v + (t["density"] - q) * (v - cavity)


@route("pressure", "easy")
def _(m, a):
    assert m / a < 500
    return m * G, solve(lambda p: p * a - m * G)


@route("pressure", "medium")
def _(m, a):
    feet = 2 * a * Fraction(1, 100) ** 2
    p = solve(lambda p: p * feet - m * G)
    assert 10_000 < p < 35_000
    return p * feet, feet, p


@route("pressure", "medium", 1)
def _(t, length, e, a):
    assert e < length
    column = a * (length - e) * t["density"] / 10**6 * G
    return column / a * 10**4, column


@route("pressure", "hard")
def _(t, a, h, m, w):
    base = a / 10**4
    column = base * h / 100 * t["density"] * G
    assert 0.5 < m * G / column < 2
    return column / base, column, solve(lambda p: p * base - w - m * G)


@route("buoyancy", "easy")
def _(t, v):
    side = v / 10**6
    push = [t["density"] * G * depth * side for depth in (2, 3)]
    assert push[1] - push[0] < 12
    return (push[1] - push[0]) / G, push[1] - push[0]


@route("buoyancy", "medium")
def _(w, f):
    density = solve(lambda density: f * density - w * (density - 1000))
    assert 2000 < density < 12_000
    volume = w / G / density
    return 1000 * G * volume, volume * 10**6, density


@route("buoyancy", "medium", 1)
def _(v, e):
    density = solve(lambda density: density * v - 1000 * (v - e))
    assert 300 < density < 900
    return density * v / 10**6 * G, density


@route("buoyancy", "hard")
def _(w, p, q):
    volume = solve(lambda v: 1000 * G * v - w - p)
    density = 1000 + (q - p) / G / volume
    assert 700 < density < 1300
    return 1000 * G * volume, volume * 10**6, density
