"""Builds figures from coordinates and measures them. A point is a complex number; angles are in degrees."""

import cmath
import math
from fractions import Fraction


def polar(length, degrees):
    return cmath.rect(length, math.radians(degrees))


def angle(one, vertex, other):
    return abs(math.degrees(cmath.phase((one - vertex) / (other - vertex))))


def _cross(one, other):
    return (one.conjugate() * other).imag


def meet(a, b, c, d):
    """Where the lines AB and CD cross."""
    return a + (b - a) * _cross(c - a, d - c) / _cross(b - a, d - c)


def apex(left, right, base=1):
    """The top of the triangle on the base from 0 to `base`, with these angles at its ends."""
    assert left > 0 and right > 0 and left + right < 180
    return meet(0, polar(1, left), base, base + polar(1, 180 - right))


def area(*points):
    return abs(sum(map(_cross, points, (*points[1:], points[0])))) / 2


def solve(function, low, high):
    """Where the function changes sign, by bisection."""
    low, high = float(low), float(high)
    at_low = function(low) > 0
    assert at_low != (function(high) > 0)
    for _each in range(52):
        middle = (low + high) / 2
        low, high = (middle, high) if (function(middle) > 0) == at_low else (low, middle)
    return low


def height(foot, slope):
    """How far up a wall a rod of length `slope` reaches from `foot` away."""
    foot, slope = float(foot), float(slope)
    return solve(lambda up: abs(complex(foot, up)) - slope, 0, slope)


def exact(value):
    near = Fraction(value).limit_denominator(2000)
    assert abs(near - value) < 1e-8
    return near


def in_pi(value):
    return f"({exact(value / math.pi)})π"


def as_root(value):
    square = exact(value * value)
    if all(math.isqrt(part) ** 2 == part for part in square.as_integer_ratio()):
        return exact(value)
    return f"{'-' * (value < 0)}√({square})"


def as_point(point):
    return f"({exact(point.real)}, {exact(point.imag)})"


def dot(one, other):
    return (abs(one + other) ** 2 - abs(one - other) ** 2) / 4


def gradient(function, x):
    """A five-point difference, which is exact up to degree 4."""
    return Fraction(8 * (function(x + 1) - function(x - 1)) - function(x + 2) + function(x - 2), 12)
