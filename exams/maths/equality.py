"""Whether two expressions or two conditions are the same, found by working both out at chosen points.

None means "can't tell". Fractions are exact; roots and π are compared to 40 digits. The points depend on both
trees, so an answer always gets the same result, and none can be written to fit the points.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from random import Random

from exams.maths.algebra import ORDERS
from exams.maths.arithmetic import Irrational, Undefined, evaluate
from exams.maths.boundaries import Boundaries
from exams.maths.parser import Declined, Node, TooLarge

Cases = tuple[tuple[Node, ...], ...]  # true if all the comparisons of any one case are

MAX_NAMES = 5  # in a condition
MAX_POWERS = 16  # roots and powers that aren't whole, which are slow
MAX_DIGITS = 30  # in one number
_FEW, _MANY, _LINES = 4, 32, 8
_CLOSE = Fraction(1, 10**40)
_SMOOTH = {"number", "name", "π", "+", "-", "*", "/", "neg", "%", "^"}


def same_value(left: Node, right: Node) -> bool | None:
    """Whether they are equal whatever their letters stand for."""
    both = Node("-", (left, right))
    if _is_too_large(both):
        return None
    nodes = both.walk()
    ops = {node.op for node in nodes}
    count = 1 if not both.names else _FEW if ops <= _SMOOTH and not _slow_powers(both) else _MANY
    agreed, same_domain = 0, True
    for values in _points(both, count):
        try:
            first, second = _value(left, values), _value(right, values)
        except Declined:
            continue
        if first is None or second is None:
            same_domain = same_domain and first is second
        elif _order(first, second):
            return False
        else:
            agreed += 1
    if "abs" in ops and len(both.names) == 1:
        with suppress(Declined):
            (name,) = both.names
            for point in _between(Boundaries().of(both, name, {})):
                if _sign(Node("=", (left, right)), {name: point}):
                    return False
    # Rounding and remainders can differ at whole numbers alone.
    has_steps = bool(both.names and ops - _SMOOTH - {"abs", "root"})
    is_sure = same_domain and not has_steps and not any(map(_is_power_of_power, nodes))
    return True if agreed >= min(count, _FEW) and is_sure else None


def same_solutions(left: Cases, right: Cases) -> bool | None:
    """Whether the same values make both true. Each letter in turn runs along a line while the others stay
    fixed, and both are tested at every boundary on that line and between every two."""
    links = [link for case in (*left, *right) for link in case]
    whole = Node("and", tuple(links))
    if len(whole.names) > MAX_NAMES or _is_too_large(whole):
        return None
    boundaries, truths, complete = Boundaries(), set[bool](), True
    for name in sorted(whole.names):
        try:
            for values in _points(whole, _LINES if len(whole.names) > 1 else 1):
                edges = set[Fraction]()
                for link in links:
                    with suppress(Undefined):
                        edges |= boundaries.of(Node("-", link.args), name, values)
                for point in (*edges, *_between(edges)):
                    truth = _holds(left, values | {name: point})
                    if truth != _holds(right, values | {name: point}):
                        return False
                    truths.add(truth)
        except TooLarge:
            return None
        except Declined:
            complete = False
    # Two conditions that were never true may differ somewhere that no line went.
    if complete and (len(truths) == 2 or (truths == {True} and len(whole.names) == 1)):
        return True
    return True if len(links) == 2 and left[0] and right[0] and _is_rearranged(*links) else None


def _is_rearranged(first: Node, second: Node) -> bool:
    """Whether terms were only moved across the sign, or the sides swapped."""
    return any(
        {way * order for order in ORDERS[second.op]} == set(ORDERS[first.op])
        and same_value(Node("-", first.args), Node("-", second.args[::way]))
        for way in (1, -1)
    )


def _is_power_of_power(node: Node) -> bool:
    """(aᵇ)ᶜ and aᵇᶜ differ only at special values, such as a = -1, b = 2, c = 1/2, which no point hits."""
    if node.op != "^" or node.args[0].op != "^":
        return False
    return bool(node.args[0].args[0].names and node.args[1].names)


def _slow_powers(tree: Node) -> int:
    return sum(node.op == "root" or (node.op == "^" and not _is_whole(node.args[1])) for node in tree.walk())


def _is_whole(node: Node) -> bool:
    return (
        _is_whole(node.args[0]) if node.op == "neg" else node.op == "number" and node.number.denominator == 1
    )


def _is_too_large(tree: Node) -> bool:
    longest = max(max(node.number.numerator, node.number.denominator) for node in tree.walk())
    return longest > 10**MAX_DIGITS or _slow_powers(tree) > MAX_POWERS


def _points(tree: Node, count: int) -> Iterator[dict[str, Fraction]]:
    """Small values in every mix of signs, then some near the tree's own numbers, then some beyond them."""
    names = sorted(tree.names)
    nodes = tree.walk()
    numbers = [int(node.number) for node in nodes if node.op == "number"]
    random = Random(" ".join(str(node.number) if node.op == "number" else node.op for node in nodes))
    for index in range(count):
        sizes = [0, 1, 3]
        if index >= max(_FEW, count // 2):
            sizes = [0, 7, *numbers] if index < count * 7 // 8 else [1000 + 2 * sum(numbers)]
        yield {
            name: (-1) ** (index >> place % 4)
            * (random.choice(sizes) + Fraction(random.randrange(1, 10007), 10007))
            for place, name in enumerate(names)
        }


def _between(edges: set[Fraction]) -> list[Fraction]:
    ordered: Sequence[Fraction] = sorted(edges) or [Fraction(0)]
    inner = [(low + high) / 2 for low, high in pairwise(ordered) if high - low > _CLOSE]
    return [ordered[0] - 1, *inner, ordered[-1] + 1]


def _value(node: Node, values: Mapping[str, Fraction]) -> tuple[Fraction, bool] | None:
    """The value and whether it is exact, or None where there is no such number."""
    try:
        try:
            return evaluate(node, values), all(one.denominator < 10**MAX_DIGITS for one in values.values())
        except Irrational:
            return evaluate(node, values, exact=False), False
    except Undefined:
        return None


def _order(first: tuple[Fraction, bool], second: tuple[Fraction, bool]) -> int:
    (a, a_is_exact), (b, b_is_exact) = first, second
    if not (a_is_exact and b_is_exact) and abs(a - b) <= _CLOSE * max(abs(a), abs(b), Fraction(1)):
        return 0
    return (a > b) - (a < b)


def _sign(link: Node, values: Mapping[str, Fraction]) -> int | None:
    first, second = (_value(side, values) for side in link.args)
    return None if first is None or second is None else _order(first, second)


def _holds(cases: Cases, values: Mapping[str, Fraction]) -> bool:
    return any(all(_sign(link, values) in ORDERS[link.op] for link in case) for case in cases)
