"""Reads a value that is partly in words: "the square root of 49", "80的25%", "the mean of 2, 4 and 9"."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from statistics import median

from exams.checks.computed.wording import GAP, match, spaced, trimmed
from exams.marking import read_number
from exams.marking.units import read_unit
from exams.maths import Declined, Node, constant, evaluate, parse

_INFIX = {
    "+": r"\bplus\b|\badded to\b|加上|加",
    "-": r"\bminus\b|\btake away\b|减去|减",
    "×": r"\btimes\b|\bmultiplied by\b|乘以|乘",
    "÷": r"\bdivided by\b|除以",
    "^": r"\b(?:raised )?to the power of\b",
}
_TWO, _THREE = constant(2), constant(3)


def _apply(op: str) -> Callable[..., Node]:
    return lambda *args: Node(op, args)


def _fold(op: str) -> Callable[..., Node]:
    return lambda *args: reduce(_apply(op), args)


def _median(*args: Node) -> Node:
    return constant(median(evaluate(arg) for arg in args))


def _difference(a: Node, b: Node) -> Node:
    if evaluate(a) < evaluate(b):  # a - b to some, and the distance between them to others
        raise Declined
    return Node("-", (a, b))


def _share(a: Node, b: Node) -> Node:
    if a.op not in ("%", "/") and not 0 < evaluate(a) < 1:
        raise Declined
    return Node("*", (a, b))


def _changed(op: str) -> Callable[[Node, Node], Node]:
    def change(a: Node, b: Node) -> Node:
        if b.op != "%" and evaluate(b).denominator != 1 and b.op != "number":
            raise Declined  # "1/2 more than 8" is 8.5 or 12
        return Node(op, (a, Node("*", (a, b)) if b.op == "%" and a.op != "%" else b))

    return change


# `a` and `b` are values, and `all` is a list of them.
_A, _B, _ALL = "(?P<a>.+?)", "(?P<b>.+?)", "(?P<all>.+?)"
_PHRASES: list[tuple[str, Callable[..., Node]]] = [
    (f"sum of {_ALL}|total of {_ALL}|add {_ALL}|{_ALL}(?:的|之)和", _fold("+")),
    (f"product of {_ALL}|{_ALL}(?:的|之)乘?积|multiply {_ALL}", _fold("*")),
    (f"add {_A} to {_B}", _apply("+")),
    (f"multiply {_A} by {_B}|(?=.*倍$){_A}的{_B}倍", _apply("*")),
    (f"difference (?:between|of) {_A} and {_B}|(?=.*差$){_A}[与和]{_B}(?:的|之)差", _difference),
    (f"(?:subtract|take) {_B} from {_A}|{_B} subtracted from {_A}", _apply("-")),
    (f"quotient of {_A} and {_B}|divide {_A} by {_B}", _apply("/")),
    (
        f"remainder (?:when|if) {_A} is divided by {_B}|remainder (?:of|in) {_A} ?(?:÷|divided by) ?{_B}"
        f"|remainder when you divide {_A} by {_B}|(?=.*余数$){_A} ?(?:÷|除以) ?{_B}(?:的|,|所得的)余数",
        _apply("mod"),
    ),
    (
        f"{_B} (?:more|greater) than {_A}|{_A} increased by {_B}|increase {_A} by {_B}|比{_A}[多大]{_B}的数",
        _changed("+"),
    ),
    (f"{_B} less than {_A}|{_A} decreased by {_B}|decrease {_A} by {_B}|比{_A}[少小]{_B}的数", _changed("-")),
    (f"(?:positive |principal )?square root of {_A}|{_A}的算术平方根", lambda a: Node("root", (a, _TWO))),
    (f"cube root of {_A}|{_A}的立方根", lambda a: Node("root", (a, _THREE))),
    (
        f"square of {_A}|(?P<a>[\\w.]+|\\([^()]+\\)) squared|(?P<a>[\\d.]+|\\([^()]+\\))的平方",
        lambda a: Node("^", (a, _TWO)),
    ),
    (
        f"cube of {_A}|(?P<a>[\\w.]+|\\([^()]+\\)) cubed|(?P<a>[\\d.]+|\\([^()]+\\))的立方",
        lambda a: Node("^", (a, _THREE)),
    ),
    (f"(?P<a>[\\d.]+|\\([^()]+\\))的{_B}次[方幂]", _apply("^")),
    (f"(?:double|twice) {_A}", lambda a: Node("*", (a, _TWO))),
    (f"reciprocal of {_A}|{_A}的倒数", lambda a: Node("/", (constant(1), a))),
    (f"absolute value of {_A}|{_A}的绝对值", _apply("abs")),
    (f"(?:opposite|additive inverse) of {_A}|{_A}的相反数", _apply("neg")),
    (
        f"(?:(?:greatest|highest) common (?:factor|divisor)(?: \\(\\w+\\))?|gcd|gcf|hcf) of {_ALL}"
        f"|{_ALL}的最大公[因约]数",
        _apply("gcd"),
    ),
    (f"(?:(?:least|lowest) common multiple(?: \\(\\w+\\))?|lcm) of {_ALL}|{_ALL}的最小公倍数", _apply("lcm")),
    (
        f"(?:mean|average) of {_ALL}|{_ALL}的平均[数值]",
        lambda *args: Node("/", (_fold("+")(*args), constant(len(args)))),
    ),
    (f"median of {_ALL}|{_ALL}的中位数", _median),
    (f"(?:largest|greatest|biggest) of {_ALL}|在?{_ALL}中,?最大的数?", _apply("max")),
    (f"(?:smallest|least) of {_ALL}|在?{_ALL}中,?最小的数?", _apply("min")),
    (f"{_A} of {_B}|{_B}的{_A}", _share),
]
# A pattern can't hold a group's name twice, so each alternative is matched by itself.
_READERS = [
    (re.compile(f"(?:the )?{pattern}", re.IGNORECASE), build)
    for patterns, build in _PHRASES
    for pattern in re.split(r"\|(?![^()]*\))(?!\\\(\[)", patterns)
]


def read_maths(text: str) -> Node | None:
    """A number or an expression with no words in it, but for a number spelled out."""
    text = trimmed(spaced(text))
    if not is_algebra(text):
        value = read_number(text)
        return None if value is None else constant(value)
    try:
        return parse(text)
    except Declined:
        value = read_number(text)
        return None if value is None else constant(value)


def is_algebra(text: str) -> bool:
    """False where the letters spell a word or a unit, which the parser would take for a product."""
    text = re.sub(r"sqrt|root|abs|mod|\bof\b|\bpi\b", " ", text)
    for before, letters in re.findall(r"(\d ?)?([A-Za-z]+)", text):
        is_product = len(letters) == 1 or (list(letters) == sorted(set(letters)) and _near(letters))
        if not is_product or (read_unit(letters) and (len(letters) > 1 or before.endswith(" "))):
            return False
    return True


def _near(letters: str) -> bool:
    return ord(letters[-1]) - ord(letters[0]) <= 3 or letters in ("ax", "bx", "kx", "mx")


def read_value(text: str) -> Node | None:
    text = trimmed(text)
    if GAP in text:
        return None
    if wrapped := match(
        text, r"(?:the )?(?:expression|sum|fraction|number|decimal) ([^a-z].*)", "(?:算式|代数式)(.+)"
    ):
        text = wrapped[1]
    if (node := _simple(text)) is not None:
        return node
    for pattern, build in _READERS:
        if found := pattern.fullmatch(text):
            parts = found.groupdict()
            texts = split_list(parts["all"]) if "all" in parts else [parts[name] for name in sorted(parts)]
            # Inside a phrase, a sum has two readings: "the square root of 9 + 16".
            args = [None if re.search(r"[\w)] ?[-+] ?\w", part) else read_maths(part) for part in texts]
            if None not in args and len(args) >= 1 + ("all" in parts):
                try:
                    return build(*args)
                except Declined:
                    return None
    return None


def split_list(text: str) -> list[str]:
    # "100,200,300" may be one number or three, and stays whole.
    return re.split(r",? (?:and|or) |, |,(?!\d{3}(?!\d))|(?<!\d),|[;和与或]|还是", text)


def _simple(text: str) -> Node | None:
    used = {sign for sign, words in _INFIX.items() if re.search(f"(?i)(?<=.)(?:{words})", text)}
    if len(used) > 1 and not used <= {"+", "-"}:  # spoken sums have no brackets
        return None
    for sign in used:
        parts = [read_maths(part) for part in re.split(f"(?i){_INFIX[sign]}", text)]
        if len(used) == 1 and None not in parts and not re.search(r"\w ?[-+] ?\w", text):
            return _fold({"×": "*", "÷": "/"}.get(sign, sign))(*parts)
        text = re.sub(f"(?i){_INFIX[sign]}", sign, text)
    return read_maths(text) if not used or used <= {"+", "-"} else None


def rational(node: Node | None) -> Fraction | None:
    try:
        return None if node is None else evaluate(node)
    except Declined:
        return None
