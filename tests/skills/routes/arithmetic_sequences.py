from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import WHOLE, expansion, terms_from


@route("arithmetic-sequences", "easy")
def _(a, b, c, e, n):
    assert e - c == c - b == b - a
    terms = terms_from(a, lambda last: last + e - c, 50)
    return expansion(lambda at: terms[int(at) - 1], "n"), terms[int(n) - 1]


@route("arithmetic-sequences", "medium")
def _(p, u, q, v, n):
    step = only(d for d in WHOLE if u + sum([d] * int(q - p)) == v)
    first = terms_from(u, lambda last: last - step, p)[-1]
    return step, first, sum(terms_from(first, lambda last: last + step, n))


@route("arithmetic-sequences", "medium", 1)
def _(a, z, d):
    rows = range(int(a), int(z) + 1, int(d))
    assert rows[-1] == z
    return len(rows), sum(rows)


@route("arithmetic-sequences", "hard")
def _(p, u, m, T):
    step = only(
        d for d in range(-9, 10) if sum(int(u) + (at - int(p)) * d for at in range(1, int(m) + 1)) == T
    )
    terms = [int(u) + (at - int(p)) * step for at in range(1, 30)]
    assert 0 not in terms
    return step, sum(term > 0 for term in terms), max(sum(terms[:at]) for at in range(30))
