import math
import statistics
from itertools import combinations, permutations, product

from tests.skills.routes import route
from tests.skills.routes.counts import (
    chance,
    first,
    in_braces,
    size,
    up_to,
)


@route("averages-and-spread", "easy")
def _(a, b, c, d, e):
    data = sorted((a, b, c, d, e))
    return statistics.mean(data), data[-1] - data[0]


@route("averages-and-spread", "medium")
def _(a, b, c, d, e, f):
    data = (a, b, c, d, e, f)
    return sum(sorted(data)[2:4]) / 2, first(lambda m: sum(int(x) - m for x in data) == 0)


@route("averages-and-spread", "medium", 1)
def _(a, b, c, d):
    books = [value for value, often in enumerate((a, b, c, d), 1) for _pupil in up_to(often)]
    (mode,) = statistics.multimode(books)
    return sum(books), statistics.mean(books), mode


@route("averages-and-spread", "hard")
def _(a, b, c, d, m):
    x = first(lambda x: int(a + b + c + d) + x == 5 * int(m))
    return x, sum(one**2 for one in (a, b, c, d, x)) / 5 - m**2


@route("probability", "easy")
def _(a, b, c):
    bag = "r" * int(a) + "b" * int(b) + "g" * int(c)
    return chance(bag, "r".__eq__), chance(bag, "b".__ne__)


@route("probability", "medium")
def _(a, b):
    pairs = list(product("r" * int(a) + "b" * int(b), repeat=2))
    return chance(pairs, lambda pair: "b" not in pair), chance(pairs, lambda pair: len(set(pair)) == 2)


@route("probability", "medium", 1)
def _(a, b, s):
    pairs = list(product(up_to(a), up_to(b)))
    return len(pairs), chance(pairs, lambda pair: sum(pair) == s)


@route("probability", "hard")
def _(a, b):
    pairs = list(combinations("r" * int(a) + "b" * int(b), 2))
    return chance(pairs, lambda pair: len(set(pair)) == 1), chance(pairs, lambda pair: "r" in pair)


@route("permutations-and-combinations", "easy")
def _(n, k):
    return size(permutations(up_to(n), 2)), size(combinations(up_to(n), int(k)))


@route("permutations-and-combinations", "medium")
def _(a, b, k):
    girls = [sum(team) for team in combinations([0] * int(a) + [1] * int(b), int(k))]
    return girls.count(2), size(filter(None, girls))


@route("permutations-and-combinations", "medium", 1)
def _(n, k):
    numbers = list(permutations(up_to(n), int(k)))
    return len(numbers), size(digits for digits in numbers if digits[-1] % 2 == 0)


@route("permutations-and-combinations", "hard")
def _(a, b):
    places = list(combinations(up_to(a + b), int(b)))
    orders = math.prod(up_to(a)) * math.prod(up_to(b))
    together = size(seats for seats in places if seats[-1] - seats[0] == b - 1)
    apart = size(seats for seats in places if not any(seat + 1 in seats for seat in seats))
    return together * orders, apart * orders


@route("sets", "easy")
def _(a, b, c, d, e):
    one, other = {a, b, c, d}, {c, d, e}
    return in_braces(one & other), in_braces(one | other)


@route("sets", "medium")
def _(a, b, c, d, e, f, g):
    every, one, other = {a, b, c, d, e, f, g}, {a, c, e}, {b, e, f}
    return in_braces((every - one) & other), in_braces(every - (one | other))


@route("sets", "medium", 1)
def _(n, a, b, z):
    football, basketball = set(up_to(n)[: int(a)]), set(up_to(n - z)[-int(b) :])
    return len(football & basketball), len(football - basketball)


@route("sets", "hard")
def _(b, c, k):
    solutions = [x for x in range(-12, 13) if x * x + int(b) * x + int(c) <= 0]
    rest = [x for x in solutions if not x > k]
    return len(solutions) - len(rest), size(product((True, False), repeat=len(rest)))
