"""Whether a statement is true: "7 × 8 = 56", "1 m > 90 cm", "9 is prime", "a² · a³ = a⁵"."""

import re

from exams.checks.computed.asks import REMAINDER, divides_as
from exams.checks.computed.phrases import read_maths
from exams.checks.computed.properties import order_of, read_property
from exams.checks.computed.wording import MAX_STEM, match, spaced, trimmed
from exams.maths import equivalent

_ALLOWED = {
    "=": (0,),
    "≠": (-1, 1),
    "<": (-1,),
    ">": (1,),
    "≤": (-1, 0),
    "≥": (0, 1),
    "<=": (-1, 0),
    ">=": (0, 1),
}


def is_true(text: str) -> bool | None:
    if len(text) > MAX_STEM:
        return None
    text = trimmed(spaced(text))
    if divided := match(text, rf"([^=]+)= ?(\d+) ?{REMAINDER} ?(\d+)"):
        division = read_maths(divided[1])
        return divides_as(division, int(divided[2]), int(divided[3])) if division else None
    parts = re.split(r" ?(<=|>=|[=≠<>≤≥]) ?", text)
    if len(parts) == 1:
        return _in_words(text)
    truths = [_link(*parts[at : at + 3]) for at in range(0, len(parts) - 2, 2)]
    return None if None in truths else all(truths)


def _link(left: str, sign: str, right: str) -> bool | None:
    if sign == "=" and (equal := read_property(f"equal to {right}")) and order_of(left, right) is not None:
        return equal(left)
    if (order := order_of(left, right)) is not None:
        return order in _ALLOWED[sign]
    first, second = read_maths(left), read_maths(right)
    # Only a rule of algebra can be tested. "x + 1 = 3" and "F = ma" depend on what the letters are.
    if sign != "=" or not first or not second or not first.args or not first.names >= second.names:
        return None
    same = equivalent(first, second)
    return same if same or second.names else None


def _in_words(text: str) -> bool | None:
    found = match(
        text, "(.+?) is (not )?(.+)", "(.+?)(不)?(?:是|(?=[大小等]于|比|能被))(.+)", "(.+?) ()(equals .+)"
    )
    if not found:
        return None
    judge = read_property(found[3]) or read_property(f"equal to {found[3]}")
    truth = judge and judge(found[1])
    return None if truth is None else truth != bool(found[2])
