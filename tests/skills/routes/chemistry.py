from fractions import Fraction

from tests.skills.routes import only, route
from tests.skills.routes.science_laws import AVOGADRO, atoms, balanced, mass_of, solve


@route("chemical-formulas", "easy")
def _(t):
    return atoms(t["formula"]).total(), mass_of(t["formula"], t["masses"])


@route("chemical-formulas", "medium")
def _(t):
    whole = mass_of(t["formula"], t["masses"])
    part = mass_of(t["symbol"], t["masses"]) * atoms(t["formula"])[t["symbol"]]
    assert 0 < part < whole
    return whole, (2000 * part + whole) // (2 * whole) / Fraction(10)


@route("chemical-formulas", "medium", 1)
def _(t):
    count = atoms(t["formula"])
    known = -2 * count["O"] + t["valency"] * count[t["other"]]
    return -2 * count["O"], only(x for x in range(1, 8) if known + x * count[t["symbol"]] == 0)


@route("chemical-formulas", "hard")
def _(t, m, n):
    whole = mass_of(t["formula"], t["masses"])
    if_pure = m * 14 * atoms(t["formula"])["N"] / whole
    assert 0.7 < n / if_pure < 1
    return whole, m * n / if_pure, 100 * n / if_pure


@route("equations-and-reacting-masses", "easy")
def _(t):
    found = balanced(t["equation"])
    assert found == balanced(t["balanced"])
    return found[t["formula"]], sum(found.values())


@route("equations-and-reacting-masses", "medium")
def _(t, m):
    found = balanced(t["equation"])
    used, made = (mass_of(t[one], t["masses"]) for one in ("reactant", "product"))
    assert m <= 80
    return made, solve(lambda x: x / made / found[t["product"]] - m / used / found[t["reactant"]])


@route("equations-and-reacting-masses", "medium", 1)
def _(t, m):
    found = balanced(t["equation"])
    fuel, *_others = found
    mass = {one: k * mass_of(one, "H = 1, C = 12, O = 16") for one, k in found.items()}
    return found["O₂"], m * (mass["CO₂"] + mass["H₂O"]) / mass[fuel] - m


@route("equations-and-reacting-masses", "hard")
def _(t, m, a, e):
    found = balanced(t["equation"])
    gas = (
        m
        * mass_of("CO₂", t["masses"])
        * found["CO₂"]
        / mass_of(t["formula"], t["masses"])
        / found[t["formula"]]
    )
    share = solve(lambda share: m + a - share * gas - e)
    assert 0.6 < share < 1
    return share * gas, share * m, 100 * share


@route("moles", "easy")
def _(t, m):
    molar = mass_of(t["formula"], t["masses"])
    assert m < 400
    return molar, solve(lambda n: n * molar - m)


@route("moles", "medium")
def _(t, m, molar):
    mass = mass_of(t["formula"], t["masses"])
    density = mass / molar
    assert density < 3
    return m / density / molar, m / density


@route("moles", "medium", 1)
def _(t, particles):
    one = mass_of(t["formula"], t["masses"]) / AVOGADRO
    assert particles * one < 200
    return particles / AVOGADRO, particles * atoms(t["formula"]).total() / AVOGADRO, particles * one


@route("moles", "hard")
def _(t, m, v, molar):
    light, heavy = (mass_of(t[one], t["masses"]) for one in ("first", "second"))
    first = solve(lambda x: (x / light + (m - x) / heavy) * molar - v)
    assert first < m
    return first / light + (m - first) / heavy, (m - first) / heavy, first


@route("solutions-by-mass", "easy")
def _(s, w):
    share = solve(lambda p: s * (100 - p) - w * p)
    assert share <= 25
    return 100 * s / share, share


@route("solutions-by-mass", "medium")
def _(m, p, q):
    water = solve(lambda w: m * (p - q) - w * q)
    assert water < 1000
    return (m + water) * q / 100, m + water, water


@route("solutions-by-mass", "medium", 1)
def _(a, b, p, q):
    share = solve(lambda x: a * (x - p) - b * (q - x))
    assert p < share < q
    return (a + b) * share / 100, share


@route("solutions-by-mass", "hard")
def _(t, v, q):
    mass = v * t["density"]
    water = solve(lambda w: mass * (t["percent"] - q) - w * q)
    assert water < 1500
    return mass, (mass + water) * q / 100, water


@route("concentration-and-titration", "easy")
def _(n, v):
    c = solve(lambda c: c * v - 1000 * n)
    assert c < 2
    return n / c, c


@route("concentration-and-titration", "medium")
def _(t, m, v):
    molar = mass_of(t["formula"], t["masses"])
    c = 1000 * m / v / molar
    assert c < 1
    return c * v / 1000, c


@route("concentration-and-titration", "medium", 1)
def _(v, c, k):
    stock = solve(lambda x: x * (k - c) - (v - x) * c)
    assert stock < v
    return stock * k / 1000, stock


@route("concentration-and-titration", "hard")
def _(v, c, a, b):
    acid = solve(lambda x: 2 * x * v + c * a - c * b)
    assert b < 50
    return 2 * acid * v / 1000, acid * v / 1000, acid
