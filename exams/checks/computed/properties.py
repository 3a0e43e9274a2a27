"""What can be said of one number: "prime", "a multiple of 6", "greater than 1/2", "等于 12"."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction

from exams.checks.computed.asks import Judge
from exams.checks.computed.forms import in_lowest_terms
from exams.checks.computed.measures import measure
from exams.checks.computed.phrases import rational, read_maths, read_value
from exams.checks.computed.unknowns import read_equations
from exams.checks.computed.wording import match, spaced, trimmed
from exams.marking.numbers import read_written_number
from exams.marking.quantities import read_quantity
from exams.marking.text import tidy
from exams.maths import compare, equivalent, holds, substitute

MAX_PRIME = 10**10

_NUMBER = "(?: numbers?| integers?)?"


def _is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, math.isqrt(number) + 1))


_OF_WHOLE_NUMBERS: dict[str, Callable[[int], bool]] = {
    f"(?:an? )?primes?{_NUMBER}|质数|素数": _is_prime,
    f"(?:an? )?composite{_NUMBER}|合数": lambda number: number > 1 and not _is_prime(number),
    f"(?:an? )?even{_NUMBER}|偶数|双数": lambda number: number % 2 == 0,
    f"(?:an? )?odd{_NUMBER}|奇数|单数": lambda number: number % 2 == 1,
    "(?:a )?(?:perfect squares?|square numbers?)|(?:完全)?平方数": lambda number: (
        math.isqrt(number) ** 2 == number
    ),
}
_OF_PAIRS: dict[tuple[str, ...], Callable[[int, int], bool]] = {
    ("(?:a )?multiples? of (.+)", "(?:exactly |evenly )?divisible by (.+)", "(.+)的倍数", "能被(.+)整除"): (
        lambda number, other: number % other == 0
    ),
    ("(?:a )?(?:factor|divisor)s? of (.+)", "(.+)的[因约]数"): lambda number, other: other % number == 0,
}
_COMPARISONS = {
    ("(?:greater|larger|bigger|more) than (.+)", "大于(.+)", "比(.+)大"): operator.gt,
    ("(?:less|smaller) than (.+)", "小于(.+)", "比(.+)小"): operator.lt,
}
_EQUAL = (
    "(?:equal to|equivalent to|the same as|equals?|(?:has|have) (?:a"
    "|the) value(?: of)?|(?:has|have) the same value as"
    "|makes?|gives?) (.+)",
    "(?:结果|得数|值)?等于(.+)",
    "(?:结果|得数|值)[是为](.+)",
    "(?:结果|得数|值)?[与和](.+?)(?:的(?:结果|得数|值))?(?:大小)?(?:相等|等价)",
)


def order_of(left: str, right: str) -> int | None:
    """-1, 0 or 1 for two values or two measures."""
    first, second = read_value(spaced(left)), read_value(spaced(right))
    if first and second and not first.names and not second.names:
        return compare(first, second)
    quantity = read_quantity(tidy(right))
    if quantity is None or not quantity.label:
        return None
    a, b = measure(spaced(left), quantity.label), measure(spaced(right), quantity.label)
    return None if a is None or b is None else (a > b) - (a < b)


def read_property(text: str) -> Judge | None:
    for pattern, test in _OF_WHOLE_NUMBERS.items():
        if match(text, pattern):
            return _of_whole_number(test, least=0)
    for patterns, pair_test in _OF_PAIRS.items():
        if (found := match(text, *patterns)) and (other := _whole(found[1], least=1)):
            return _of_whole_number(lambda number: pair_test(number, other), least=1)  # noqa: B023
    for patterns, sign_test in _COMPARISONS.items():
        if found := match(text, *patterns):
            return _compared(found[1], sign_test)
    if found := match(text, *_EQUAL):
        return _equal_to(found[1])
    if match(text, "(?:written |already )?in (?:its |their )?(?:simplest form|lowest terms)|最简分数"):
        return _is_simplest
    if found := match(text, "between (.+) and (.+)", "在(.+)[和与到](.+)之间"):
        return _between(found[1], found[2])
    if found := match(
        text, "(?:a )?(?:solution|root)s? (?:of|to) (?:the equation )?(.+)", "方程(.+)的[解根]"
    ):
        return _solving(found[1])
    return None


def _whole(text: str, least: int) -> int | None:
    value = rational(read_maths(text))
    return (
        int(value) if value is not None and value.denominator == 1 and least <= value <= MAX_PRIME else None
    )


def _of_whole_number(test: Callable[[int], bool], least: int) -> Judge:
    return lambda text: None if (number := _whole(text, least)) is None else test(number)


def _compared(other: str, test: Callable[[int, int], bool]) -> Judge:
    return lambda text: None if (order := order_of(text, other)) is None else test(order, 0)


def _between(low: str, high: str) -> Judge:
    def judge(text: str) -> bool | None:
        first, second = order_of(text, low), order_of(text, high)
        return first != second if first and second else None  # the ends may count or not

    return judge


def _equal_to(other: str) -> Judge:
    wanted = read_value(other)

    def judge(text: str) -> bool | None:
        if (order := order_of(text, other)) is not None:
            return None if order and _is_close(text, other) else order == 0
        given = read_maths(text)
        if wanted is None or given is None or not wanted.names:
            return None
        return equivalent(wanted, given)

    return judge


def _is_close(first: str, second: str) -> bool:
    """0.333 and 33.3% are often offered as 1/3."""
    a, b = rational(read_value(spaced(first))), rational(read_value(second))
    if a is None or b is None or (10**9 % a.denominator == 0) == (10**9 % b.denominator == 0):
        return False
    return abs(a - b) < Fraction(1, 1000)


def _is_simplest(text: str) -> bool | None:
    number = read_written_number(tidy(text))
    return in_lowest_terms(text, number) if number and "/" in tidy(text) else None


def _solving(text: str) -> Judge | None:
    equations = read_equations(text)
    if not equations or len(equations) > 1 or len(equations[0].names) > 1:
        return None
    (name,) = equations[0].names

    def judge(answer: str) -> bool | None:
        value = read_maths(trimmed(spaced(answer)).removeprefix(name).lstrip(" ="))
        return None if value is None else holds((substitute(equations[0], {name: value}),))

    return judge
