import pytest

from agents.tools.algebra import algebra
from textio.errors import BadInput


@pytest.mark.parametrize(
    ("asked", "result"),
    [
        (("solve", "3(x - 2) = x + 4"), "x = 5"),
        (("solve", "x^3 - 6x^2 + 11x - 6 = 0"), "x = 1; x = 2; x = 3"),
        (("solve", "|2x - 1| = 5"), "x = -2; x = 3"),
        (("solve", "x + y = 5; xy = 6"), "x = 3, y = 2; x = 2, y = 3"),
        (("solve", "x^2 + 1 = 0"), "no real solution"),
        (("solve", "x^2 - x - 6 > 0"), "x < -2; 3 < x"),
        (("solve", "(x - 1)/(x + 2) <= 0"), "-2 < x ≤ 1"),
        (("solve", "2x > 1, x <= 4"), "0.5 < x ≤ 4"),
        (("solve", "x/sin(30) = 10"), "x = 5"),
        (("solve", "v = u + at", "t"), "t = -(u - v)/a"),
        (("solve", r"V = \frac{4}{3}\pi r^3", "r"), "r = (3*V/(4*π))^(1/3)"),
        (("simplify", "(x + 1)(x - 3)"), "x^2 - 2*x - 3 = (x - 3)*(x + 1)"),
        (("simplify", "(x^2 - 1)/(x - 1)"), "x + 1"),
        (("simplify", "sqrt(8) + sqrt(2)"), "3*√(2) ≈ 4.242640687"),
        (("simplify", "log(8, 2) + cos(pi/3) + comb(5, 2)"), "13.5"),
        (("simplify", "10 sin 40°"), "≈ 6.427876097"),
        (("check", "(a + b)^2 = a^2 + 2ab + b^2"), "true"),
        (("check", "(a + b)^2 = a^2 + b^2"), "false"),
        (("check", "sin(60) = sqrt(3)/2"), "true"),
        (("check", "12*13 = 146"), "false: the left is 156 and the right is 146"),
    ],
)
def test_results(asked, result):
    assert algebra(*asked) == result


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        (("simplify", "9^9^9"), "too large"),
        (("simplify", "(a+b+c+d)^99"), "too hard"),
        (("simplify", "1+" * 300), "too long"),
        (("simplify", "x/(y-y)"), "zero"),
        (("simplify", "ln(0)"), "not a real number"),
        (("simplify", "sin(x)"), "“x” has no value"),
        (("simplify", "print('a')"), "can't be read"),
        (("solve", "x^50 = x + 1"), "too hard"),
        (("solve", "x + y = 1"), "Name the letter"),
        (("solve", "x = x"), "don't fix"),
        (("check", ""), "from 1 to 6"),
    ],
)
def test_refusals(asked, reason):
    with pytest.raises(BadInput, match=reason):
        algebra(*asked)
