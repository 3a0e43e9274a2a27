import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exams.maths import calculate, equivalent, exact_value, parse
from textio.errors import BadInput


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("0.1 + 0.2", "0.3"),
        ("2^3^2", "512"),
        ("-2**2", "-4"),
        ("1/3", "1/3 ≈ 0.3333333333"),
        (r"$2\frac{1}{4} \div \frac{3}{4}$", "3"),
        ("15% of 1,200", "180"),
        ("26 % 4 + 26 // 4", "8"),
        ("（３＋４）×２＝", "14"),
        ("sqrt(8)", "2*√(2) ≈ 2.828427125"),
        ("gcd(120,180)", "60"),
        ("1/2 < 1/3", "false"),
        ("3x + 5 = 20", "x = 5"),
        ("x^2 = 9", "x = -3; x = 3"),
        ("x^2/(x - 1) = 1/(x - 1)", "x = -1"),
        ("x + 1 = x", "no real solution"),
        ("red + blue = 7, red - blue = 1", "blue = 3, red = 4"),
    ],
)
def test_calculates_exactly(expression, result):
    assert calculate(expression) == result


@pytest.mark.parametrize(
    "expression",
    [
        "9**9**9**9", "__import__('os').system('true')", "1e999^1e999", "1000!", "2^(10^9/7)", "(" * 99 + "1",
        "-" * 150 + "1", "1+" * 400, "(a+b+c+d+e)^99", "1/0", "sqrt(-1)", "6/2(1+2)",
        "x + y = 1", "", "round(1, 10^9)",
    ],
)  # fmt: skip
def test_declines_what_is_hostile_or_unclear(expression):
    with pytest.raises(BadInput):
        calculate(expression)


@pytest.mark.parametrize(
    ("left", "right", "same"),
    [
        ("(x+1)^2", "x^2+2x+1", True),
        ("1/√2", "√2/2", True),
        ("(x+1)^2", "x^2+1", False),
        ("√(x^2)", "x", None),
    ],
)
def test_algebra_proves_disproves_or_abstains(left, right, same):
    assert equivalent(parse(left), parse(right)) is same


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.fractions(-999, 999, max_denominator=99), st.fractions(1, 999, max_denominator=99))
def test_agrees_with_fractions(a, b):
    assert exact_value(f"({a}) ÷ ({b}) - ({a})^2") == a / b - a**2
