import math

from tests.skills.routes import route
from tests.skills.routes.geometry_measures import area, height, in_pi


@route("circumference-arcs-and-sectors", "easy")
def _(d):
    around = math.tau * d / 2
    return in_pi(around), in_pi(area(0, around, complex(0, d / 2)))


@route("circumference-arcs-and-sectors", "medium")
def _(r, t):
    arc = r * math.radians(t)
    return in_pi(arc), in_pi(area(0, arc, complex(0, r)))


@route("circumference-arcs-and-sectors", "medium", 1)
def _(d, w):
    inner, outer = 3.14 * d, 3.14 * (w + d + w)
    return outer, (inner + outer) / 2 * w


@route("circumference-arcs-and-sectors", "hard")
def _(t, span):
    arc = span * math.pi
    r = arc / math.radians(t)
    return r, in_pi(area(0, arc, complex(0, r))), round(height(arc / math.tau, r), 1)
