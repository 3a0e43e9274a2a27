"""A question that code has understood, as a test of any answer."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from exams.checks.answers import Answers
from exams.checks.computed.forms import has_form
from exams.checks.computed.phrases import rational, read_maths
from exams.checks.computed.wording import Wording, spaced, trimmed
from exams.maths import Declined, Node, constant, describe, equivalent, evaluate, round_half_up
from exams.maths.arithmetic import decimal_places

Judge = Callable[[str], bool | None]

REMAINDER = r"(?:\.{3,}|·{3,}|,? ?(?:r|rem\.?|remainder|with a remainder of|余数?是?))"


@dataclass(frozen=True)
class Ask:
    judge: Judge  # whether an answer is right, or None if code can't tell
    working: str = ""  # what was computed, for the teacher to read
    value: Node | None = None  # the one right number, which a blank's tolerance is measured from
    doubt: str = ""


# A reader gives one Ask for each place that takes an answer, or None if it doesn't know the wording.
Reader = Callable[[Wording, Answers], list[Ask] | None]


def value_ask(label: str, node: Node, wording: Wording, form: str = "") -> Ask | None:
    """The answer is this value, rounded and written as the wording says."""
    form = wording.form or form
    try:
        if not node.names:
            value = evaluate(node, exact=False)
            if wording.places is not None:
                shift = 2 if form == "percent" else 0
                node = constant(round_half_up(value, wording.places + shift))
        elif wording.places is not None:
            return None
        result = describe(node)
    except Declined:
        return None

    def judge(text: str) -> bool | None:
        text = trimmed(spaced(text))
        if divided := re.fullmatch(rf"(\d+) ?{REMAINDER} ?(\d+)", text, re.IGNORECASE):
            return divides_as(node, int(divided[1]), int(divided[2]))
        answer = read_maths(text)
        if answer is None or (answer.names and not node.names):
            return None
        same = equivalent(node, answer)
        if form == "percent" and "%" not in text and equivalent(node, Node("%", (answer,))):
            return None  # 25 for "as a percentage"
        if same and wording.places is not None:
            return _has_places(text, wording.places)
        if same:
            return has_form(text, answer, form)
        return None if same is None or _is_approximation(text, answer, node) else False

    sign = "=" if wording.places is None else "≈"
    return Ask(judge, f"{label} {sign} {result}".replace("= ≈", "≈"), None if node.names else node)


def divides_as(division: Node, quotient: int, remainder: int) -> bool | None:
    if division.op != "/":
        return None
    dividend, divisor = map(rational, division.args)
    return divmod(dividend, divisor) == (quotient, remainder) if dividend is not None and divisor else None


def _has_places(text: str, places: int) -> bool | None:
    """Rounded to one place, 2.96 is 3.0, and neither 3 nor 3.00."""
    written = re.fullmatch(r"-?[\d, ]*(?:\.(\d+))?%?", text)
    return True if written is None else len(written[1] or "") == max(places, 0)


def _is_approximation(text: str, answer: Node, node: Node) -> bool:
    """3.33 for 10 ÷ 3 isn't exact, but may well be what the teacher wants."""
    written = re.fullmatch(r"-?\d*(?:\.(\d+))? ?(%)?", text)
    exact, given = rational(node), rational(answer)
    if not written or given is None or node.names or not (written[1] or written[2]):
        return False
    if exact is not None and (decimal_places(exact) or 99 * (exact.denominator > 1)) <= 4:
        return False
    value = evaluate(node, exact=False)
    if any(part.op == "π" for part in node.walk()):  # as 3.14 or 22/7
        return abs(value - given) <= abs(value) / 100
    return abs(value - given) < Fraction(1, 10 ** (len(written[1] or "") + 2 * bool(written[2])))
