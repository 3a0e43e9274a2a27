from fractions import Fraction
from itertools import product

from tests.skills.routes import route
from tests.skills.routes.counts import factors_of, first, shared_out, shoelace, size, up_to


@route("adding-and-subtracting-within-100", "easy")
def _(a, b, c):
    return first(lambda n: n - b == a), size(range(int(c), int(a)))


@route("adding-and-subtracting-within-100", "medium")
def _(a, b):
    return size([*up_to(a), *up_to(b)]), size(range(int(b), int(a)))


@route("adding-and-subtracting-within-100", "medium", 1)
def _(a, d):
    ben = first(lambda n: n + d == a)
    assert a + ben <= 100
    return ben, size([*up_to(a), *up_to(ben)])


@route("adding-and-subtracting-within-100", "hard")
def _(a, b, c):
    start = first(lambda n: n - a + b == c)
    return start - a, start


@route("multiplication", "easy")
def _(a, b, c, d):
    return sum(b for _each in up_to(a)), first(lambda n: n * d == c * d)


@route("multiplication", "medium")
def _(a, b):
    return sum(a - a % 10 for _each in up_to(b)), sum(a for _each in up_to(b))


@route("multiplication", "medium", 1)
def _(a, b, c):
    boxed = size(product(up_to(a), up_to(b)))
    return boxed, boxed + c


@route("multiplication", "hard")
def _(a, b, c, d):
    red, blue = size(product(up_to(a), up_to(b))), size(product(up_to(c), up_to(d)))
    assert red > blue
    return red, size(range(blue, red))


@route("division-and-remainders", "easy")
def _(a, b, c, d):
    assert a % b == c % d == 0
    return shared_out(a, b)[0], shared_out(c, d)[0]


@route("division-and-remainders", "medium")
def _(a, b):
    return shared_out(a, b)


@route("division-and-remainders", "medium", 1)
def _(a, b):
    return shared_out(a, b)[1], first(lambda n: n * b >= a)


@route("division-and-remainders", "hard")
def _(b, q, r, d):
    number = first(lambda n: divmod(n, int(b)) == (q, r))
    return number, shared_out(number, d)[1]


@route("adding-and-subtracting-fractions", "easy")
def _(a, b, d):
    assert b < a < a + b < d
    return a / d + b / d, a / d - b / d


@route("adding-and-subtracting-fractions", "medium")
def _(a, b, c, d):
    assert 0 < a * d - c * b < a * d + c * b < b * d
    return (a * d + c * b) / (b * d), (a * d - c * b) / (b * d)


@route("adding-and-subtracting-fractions", "medium", 1)
def _(a, b, c, d):
    left = size(range(int(a * d + c * b), int(b * d)))
    assert left
    return 1 - left / (b * d), left / (b * d)


@route("adding-and-subtracting-fractions", "hard")
def _(x, y):
    red, blue = int(x * 60), int(y * 60)
    assert red > blue + 60
    return [f"{length // 60} {Fraction(length % 60, 60)}" for length in (red + blue, size(range(blue, red)))]


@route("multiplying-and-dividing-fractions", "easy")
def _(a, b, n):
    return sum(a / b for _each in up_to(n)), first(lambda k: k / (b * n) * n == a / b) / (b * n)


@route("multiplying-and-dividing-fractions", "medium")
def _(x, y):
    whole = x.denominator * y.denominator
    cells = size(product(up_to(x.numerator), up_to(y.numerator)))
    return Fraction(cells, whole), (x * whole) / (y * whole)


@route("multiplying-and-dividing-fractions", "medium", 1)
def _(n, a, b, c, d):
    sport = shared_out(n, b)[0] * a
    return sport, shared_out(sport, d)[0] * c


@route("multiplying-and-dividing-fractions", "hard")
def _(a, b, c, d, r):
    rest = first(lambda n: n * int(d - c) == int(r * d))
    pages = first(lambda n: n * int(b - a) == rest * int(b))
    return r / pages, pages


@route("decimals-and-money", "easy")
def _(a, b):
    return size([*up_to(10 * a), *up_to(10 * b)]) / 10, size(range(int(10 * b), int(10 * a))) / 10


@route("decimals-and-money", "medium")
def _(a, b, n):
    change = size(range(int(100 * a) + int(100 * b), int(100 * n)))
    assert change
    return n - Fraction(change, 100), Fraction(change, 100)


@route("decimals-and-money", "medium", 1)
def _(a, b, c):
    pence, left = shared_out(100 * c, a)
    assert not left
    return pence / 100, c * b / a


@route("decimals-and-money", "hard")
def _(u, w, n, s):
    fruit = sum(int(50 * u) for _half in up_to(2 * w))
    pence, left = shared_out(100 * s - fruit, n)
    assert not left
    return fruit / 100, pence / 100


@route("factors-and-multiples", "easy")
def _(n, m):
    return len(factors_of(n)), first(lambda k: k > int(m) and k % int(n) == 0)


@route("factors-and-multiples", "medium")
def _(a, b):
    return factors_of(a, b)[-1], a * first(lambda k: k * a % b == 0)


@route("factors-and-multiples", "medium", 1)
def _(a, b):
    buses = first(lambda k: k * a % b == 0)
    return buses * a, buses


@route("factors-and-multiples", "hard")
def _(a, b):
    side = factors_of(a, b)[-1]
    return side, a * b / side**2


@route("perimeter-and-area", "easy")
def _(a, b):
    return sum((a, b, a, b)), size(product(up_to(a), up_to(b)))


@route("perimeter-and-area", "medium")
def _(b, h, s):
    top = (first(lambda x: x * x + h * h == s * s), h)
    return shoelace((0, 0), (b, 0), (b, h), (0, h)), shoelace((0, 0), (b, 0), top)


@route("perimeter-and-area", "medium", 1)
def _(a, b, c, d):
    corners = ((0, 0), (a, 0), (a, b - d), (a - c, b - d), (a - c, b), (0, b))
    return sum((a, b - d, c, d, a - c, b)), shoelace(*corners)


@route("perimeter-and-area", "hard")
def _(a, b, h, w):
    roof = ((a, b), (a / 2, b + h), (0, b))
    return shoelace(*roof), shoelace((0, 0), (a, 0), *roof) - w**2
