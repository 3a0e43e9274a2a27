from tests.skills.routes import only, route
from tests.skills.routes.geometry_measures import angle, apex, area, meet, polar


@route("congruent-triangles", "easy")
def _(t, p, q):
    given = {t[name].split()[0] for name in "uvw"}
    ring = "".join(
        ("A" if "∠" in one else "S") if one in given else " "
        for one in ("∠A", "AB", "∠B", "BC", "∠C", "AC") * 2
    )
    return only(test for test in ("SSS", "SAS", "ASA") if test in ring.replace("S S S", "SSS")), angle(
        0, apex(p, q), 1
    )


@route("congruent-triangles", "medium")
def _(span, m):
    e = only(e for e in range(1, 20) if e + m == span - e)
    return e, span - e


@route("congruent-triangles", "medium", 1)
def _(a, b):
    c, d = polar(1, a), abs(e := apex(a, b))
    return angle(0, c, d), angle(1, d, c), angle(1, meet(1, e, c, d), c)


@route("congruent-triangles", "hard")
def _(a, span):
    top = complex(0, a)
    c = only(c for c in range(1, 30) if (c + (top - c) * -1j).real == span)
    end = c + (top - c) * -1j
    return span - c, end.imag, area(top, c, end)
