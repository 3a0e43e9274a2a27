import math

from tests.skills.routes import route
from tests.skills.routes.geometry_measures import angle, apex


@route("right-triangle-trigonometry", "easy")
def _(a, b):
    top = complex(b, a)
    return math.sin(math.radians(angle(b, 0, top))), math.tan(math.radians(angle(0, top, b)))


@route("right-triangle-trigonometry", "medium")
def _(c, t):
    top = apex(t, 90)
    top *= c / abs(top)
    return round(top.imag, 1), round(top.real, 1)


@route("right-triangle-trigonometry", "medium", 1)
def _(a, b):
    top = complex(b, a)
    return top.imag / top.real, round(angle(b, 0, top), 1)


@route("right-triangle-trigonometry", "hard")
def _(d, p, q):
    top = apex(p, 180 - q, d)
    return round(top.real - d, 1), round(top.imag, 1)
