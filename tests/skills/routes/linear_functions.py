from tests.skills.routes import route
from tests.skills.routes.algebra_searches import expansion
from tests.skills.routes.geometry_measures import area, as_point, meet


@route("linear-functions", "easy")
def _(k, b, p):
    return meet(complex(0, b), complex(1, k + b), p, p + 1j).imag, meet(
        complex(0, b), complex(1, k + b), 0, 1
    ).real


@route("linear-functions", "medium")
def _(p, u, q, v):
    def line(x):
        return (u * (q - x) + v * (x - p)) / (q - p)

    return line(1) - line(0), f"y={expansion(line)}"


@route("linear-functions", "medium", 1)
def _(p, u, q, v, z):
    def line(x):
        return (u * (q - x) + v * (x - p)) / (q - p)

    return line(1) - line(0), line(z)


@route("linear-functions", "hard")
def _(k, b, m, c):
    one, other = (complex(0, b), complex(1, k + b)), (complex(0, c), complex(1, c - m))
    p, left, right = meet(*one, *other), meet(*one, 0, 1), meet(*other, 0, 1)
    return as_point(p), abs(right - left), area(p, left, right)
