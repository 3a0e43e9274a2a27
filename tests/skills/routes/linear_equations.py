from tests.skills.routes import only, route

WHOLE = range(-12, 13)


@route("linear-equations", "easy")
def _(a, b, c):
    x = only(x for x in WHOLE if a * x + b == c)
    return a * x, x


@route("linear-equations", "medium")
def _(a, p, c, d):
    return f"{a * p}+{a}x", only(x for x in WHOLE if a * (x + p) == c * x + d)


@route("linear-equations", "hard")
def _(a, p, m, q, n, k):
    def left(x):
        return (a * x + p) / m - (x - q) / n

    common = next(number for number in range(1, 40) if number % m == number % n == 0)
    line = f"{common * left(0)}+{common * (left(1) - left(0))}x".replace("+-", "-")
    return common, line, only(x for x in WHOLE if left(x) == k)
