from tests.skills.routes import route
from tests.skills.routes.geometry_measures import area, height, solve


@route("pythagoras-theorem", "easy")
def _(a, b):
    side = abs(a - complex(0, b))
    return side, a + b + side


@route("pythagoras-theorem", "medium")
def _(c, a, d):
    return round(height(a, c), 1), round(height(a + d, c), 1)


@route("pythagoras-theorem", "medium", 1)
def _(b, c):
    up = height(b / 2, c)
    return up, area(0, b, complex(b / 2, up))


@route("pythagoras-theorem", "hard")
def _(a, c):
    f = height(a, c)
    return f, solve(lambda y: abs(complex(c, y) - f) - (a - y), 0, a)
