import math

from tests.skills.routes import route
from tests.skills.routes.geometry_measures import as_root, polar, solve


@route("trigonometric-identities", "easy")
def _(t):
    point = (complex(math.sqrt(3), 1) / 2) ** int(t / 30)
    return as_root(point.imag), as_root(point.imag / point.real)


@route("trigonometric-identities", "medium")
def _(s, low):
    t = math.radians(solve(lambda t: polar(1, t).imag - s, low, low + 90))
    return math.cos(t), math.tan(t), math.sin(2 * t)


@route("trigonometric-identities", "medium", 1)
def _(t, a, b, c):
    sine, cosine = math.sin(math.atan(t)), math.cos(math.atan(t))
    return (a * sine + b * cosine) / (sine - c * cosine), sine * cosine


@route("trigonometric-identities", "hard")
def _(k, low):
    point = polar(1, solve(lambda t: polar(1, t).real + polar(1, t).imag - k, low, low + 180))
    return point.real * point.imag, point.imag - point.real, point.imag / point.real
