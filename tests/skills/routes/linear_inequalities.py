from bisect import bisect

from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import expansion, holds, roots, solution_set


@route("linear-inequalities", "easy")
def _(a, b, c, r):
    return only(roots(lambda x: a * x + b - c)), solution_set(lambda x: holds(a * x + b, r["s"], c))


@route("linear-inequalities", "easy", 1)
def _(a, b, k):
    return solution_set(lambda x: x >= k), only(m for m in range(-30, 30) if (m + b) / a == k)


@route("linear-inequalities", "medium")
def _(a, p, c, d, r):
    return expansion(lambda x: a * (x + p)), solution_set(lambda x: holds(a * (x + p), r["s"], c * x + d))


@route("linear-inequalities", "medium", 1)
def _(a, b, c, d, e, f):
    return [
        solution_set(lambda x: a * x + b > c),
        solution_set(lambda x: d - e * x >= f),
        solution_set(lambda x: a * x + b > c and d - e * x >= f),
    ]


@route("linear-inequalities", "hard")
def _(p, m, k, q, n):
    allowed = [x for x in range(-25, 16) if x + p <= k * m]
    return [
        solution_set(lambda x: (x + p) / m <= k),
        allowed[-int(n)],
        solution_set(lambda a: len(allowed) - bisect(allowed, a + q) == n, "a"),
    ]
