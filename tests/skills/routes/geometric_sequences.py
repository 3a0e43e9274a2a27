from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import WHOLE, terms_from


@route("geometric-sequences", "easy")
def _(a, b, c, n):
    assert a * c == b * b
    return c / b, terms_from(a, lambda last: last * c / b, n)[-1]


@route("geometric-sequences", "medium")
def _(p, u, q, v, n):
    ratio = only(r for r in WHOLE if u * r ** (q - p) == v)
    first = terms_from(u, lambda last: last / ratio, p)[-1]
    return ratio, first, sum(terms_from(first, lambda last: last * ratio, n))


@route("geometric-sequences", "medium", 1)
def _(a, r, n):
    plays = terms_from(a, lambda last: last * r, n)
    return plays[-1], sum(plays)


@route("geometric-sequences", "hard")
def _(u, v, S):
    first, ratio = only(
        (a, r) for a in range(1, 10) for r in range(1, 6) if a + a * r == u and a * r**2 + a * r**3 == v
    )
    terms = terms_from(first, lambda last: last * ratio, 12)
    return ratio, first, only(n for n in range(12) if sum(terms[:n]) == S)
