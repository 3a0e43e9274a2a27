from tests.skills.routes import route
from tests.skills.routes.algebra_searches import either, expansion, factors, roots, solution_set


@route("quadratic-inequalities", "easy")
def _(b, c):
    return either(roots(lambda x: x * x + b * x + c)), solution_set(lambda x: x * x + b * x + c < 0)


@route("quadratic-inequalities", "medium")
def _(b, c):
    return either(roots(lambda x: b * x - x * x - c)), solution_set(lambda x: b * x - x * x <= c)


@route("quadratic-inequalities", "medium", 1)
def _(b, c, k, d):
    return [
        factors(lambda x: x * x + b * x + c - k * (x + d)),
        solution_set(lambda x: x * x + b * x + c < k * (x + d)),
    ]


@route("quadratic-inequalities", "hard")
def _(a, c):
    return [
        expansion(lambda k: -4 * ((-k) ** 2 + 2 * k * -k + a * k + c), "k"),
        solution_set(lambda k: (-k) ** 2 + 2 * k * -k + a * k + c > 0, "k"),
    ]
