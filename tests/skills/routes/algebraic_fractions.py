from tests.skills.routes import only, route
from tests.skills.routes.algebra_searches import WHOLE, expansion, factors


@route("algebraic-fractions", "easy")
def _(a, b, c):
    return factors(lambda x: x * x - c), f"{a}/({expansion(lambda x: a * (x * x - c) / (a * x + b))})"


@route("algebraic-fractions", "medium")
def _(b, c, d):
    r = only(x for x in WHOLE if x * x + b * x + c == 0 == x * x - d)
    above = expansion(lambda x: (x * x + b * x + c) / (x - r))
    return factors(lambda x: x * x + b * x + c), f"({above})/({expansion(lambda x: (x * x - d) / (x - r))})"


@route("algebraic-fractions", "medium", 1)
def _(a, p, b, q):
    below = factors(lambda x: (x + p) * (x + q))
    return below, f"({expansion(lambda x: (a / (x + p) - b / (x + q)) * (x + p) * (x + q))})/({below})"


@route("algebraic-fractions", "hard")
def _(a, p, c, k, b):
    above = expansion(lambda x: (1 - a / (x + p)) * (x + p))
    below = expansion(lambda x: k / ((1 - a / (x + p)) / ((x * x - c) / (k * x + b))))
    return f"({above})/({expansion(lambda x: x + p)})", f"{k}/({below})"
