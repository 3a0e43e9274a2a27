"""Reads school maths into a tree. Nothing is ever run as Python, and doubtful notation is declined."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from django.utils.translation import gettext as _

from exams.maths.notation import FRACTION_BAR, plain
from textio.errors import BadInput

MAX_LENGTH = 500
MAX_DEPTH = 40
MAX_TOKENS = 200

RELATIONS = ("=", "<", ">", "≤", "≥", "≠")
FUNCTIONS = ("sqrt", "cbrt", "root", "abs", "gcd", "lcm", "min", "max", "floor", "ceil", "round", "pow")
_UNSUPPORTED = re.compile(r"(?<![a-z])(?:a?sin|a?cos|a?tan|cot|sec|csc|log|ln|lg|exp|lim)")
_SPELLINGS = {"**": "^", "<=": "≤", ">=": "≥", "!=": "≠", "==": "=", "×": "*", "·": "*", ";": ",", "pi": "π"}
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TOKEN = re.compile(
    rf"(?:\d+ )?\d+{FRACTION_BAR}\d+|\d+ \d+/\d+(?![\d.^])"
    r"|(?:[1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+)(?![\d/])(?:\.\d+)?"
    r"|\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d{1,3}(?!\d))?"
    r"|[A-Za-z]+(?:_[A-Za-z]+)*|\*\*|//|[<>!=]=| / |\S",
    re.ASCII,
)


class Declined(BadInput):
    """The text isn't maths that can be worked out safely and in one way only."""


class TooLarge(Declined):
    """It may be sound maths, but it is beyond a limit."""


@dataclass(frozen=True)
class Node:
    """An operator or function with its operands. A leaf is a "number" or a "name"."""

    op: str
    args: tuple["Node", ...] = ()
    number: Fraction = Fraction(0)
    name: str = ""

    @property
    def names(self) -> frozenset[str]:
        return frozenset([self.name] if self.name else []).union(*(arg.names for arg in self.args))

    def walk(self) -> list["Node"]:
        return [self, *(node for arg in self.args for node in arg.walk())]


def constant(value: Fraction | int) -> Node:
    return Node("number", number=Fraction(value))


def parse(text: str, *, long_names: bool = False) -> Node:
    """An expression. `xy` is x times y, unless `long_names` makes it one name."""
    parser = _Parser(text, long_names)
    return parser.finish(parser.sum())


def parse_statement(text: str, *, long_names: bool = False) -> tuple[Node, ...]:
    """The links of an equation or a chain of comparisons: `1 < x ≤ 3` has two."""
    parser = _Parser(text, long_names)
    sides, signs = [parser.sum()], []
    while parser.next in RELATIONS:
        signs.append(parser.take())
        sides.append(parser.sum())
    parser.finish(sides[-1])
    if not signs:
        raise Declined(_("This is not an equation or a comparison."))
    return tuple(Node(sign, pair) for sign, pair in zip(signs, pairwise(sides), strict=True))


def _tokens(text: str, long_names: bool) -> list[str]:
    too_long = TooLarge(_("The expression is too long: the limit is {n} characters.").format(n=MAX_LENGTH))
    if len(text) > MAX_LENGTH:
        raise too_long
    text = plain(text)
    if _UNSUPPORTED.search(text) and not (long_names and "(" not in text):
        raise Declined(_("Trigonometry and logarithms are not supported."))
    # People type x for times; it is that only where every letter stands between two numbers.
    with_times = re.sub(r"(?<=[\d)%]) ?[xX] ?(?=[\d(])", "*", text)
    if not re.search("[A-Za-z]", with_times):
        text = with_times
    if re.search(r"(?:gcd|lcm|min|max|round|pow) ?\(", text):
        text = re.sub(",(?! )", ", ", text)  # between arguments, not thousands
    tokens: list[str] = []
    for token in _TOKEN.findall(text):
        token = _SPELLINGS.get(token, token)
        is_word = token.isascii() and token[0].isalpha() and token not in (*FUNCTIONS, "mod", "of")
        if is_word and not long_names and len(token) > 3:
            raise _unexpected(token)
        tokens.extend(token if is_word and not long_names else [token])
    if len(tokens) > MAX_TOKENS:
        raise TooLarge(_("The expression has too many parts: the limit is {n}.").format(n=MAX_TOKENS))
    return tokens


def _unexpected(token: str) -> Declined:
    if not token:
        return Declined(_("The expression ends too early."))
    return Declined(_("“{part}” can't be read as maths here.").format(part=token.strip()))


def _is_number(token: str) -> bool:
    return bool(re.match(r"\.?[0-9]", token))


def _is_name(token: str) -> bool:
    return bool(re.match("[A-Za-zα-ω□]", token)) and token not in ("mod", "of")


def _literal(token: str) -> Node:
    if fraction := re.fullmatch(rf"(?:(\d+) )?(\d+)[/{FRACTION_BAR}](\d+)", token):
        part = Node("/", (constant(int(fraction[2])), constant(int(fraction[3]))))
        return Node("+", (constant(int(fraction[1])), part)) if fraction[1] else part
    return constant(Fraction(re.sub("[, ]", "", token)))


class _Parser:
    def __init__(self, text: str, long_names: bool) -> None:
        self.tokens = _tokens(text, long_names)
        self.position = 0
        self.depth = 0

    @property
    def next(self) -> str:
        return self.ahead(0)

    def ahead(self, distance: int) -> str:
        index = self.position + distance
        return self.tokens[index] if index < len(self.tokens) else ""

    def take(self, expected: str = "") -> str:
        token = self.next
        if not token or (expected and token != expected):
            raise _unexpected(token)
        self.position += 1
        return token

    def finish(self, node: Node) -> Node:
        if self.next:
            raise _unexpected(self.next)
        return node

    def sum(self) -> Node:
        node = self.product()
        while self.next in ("+", "-"):
            node = Node(self.take(), (node, self.product()))
        return node

    def product(self) -> Node:
        node, divided = self.signed(), False
        while True:
            if self.next in ("*", "of"):
                self.take()
                node, divided = Node("*", (node, self.signed())), False
            elif self.next in ("÷", " / ", "/"):
                divisor = self.signed() if self.take() == "/" else self.divisor()
                node, divided = Node("/", (node, divisor)), True
            elif self.next in ("mod", "%", "//"):
                op = "//" if self.take() == "//" else "mod"
                node, divided = Node(op, (node, self.signed())), True
            elif self.next in ("(", "[", "√", "∛") or _is_name(self.next):
                if divided:  # 6 ÷ 2(1 + 2) and 1/2x are read both ways
                    raise Declined(_("The division can be read in two ways. Add brackets."))
                node = Node("*", (node, self.power()))
            else:
                return node

    def divisor(self) -> Node:
        """In `3/4 ÷ 1/2` the divisor is the whole fraction."""
        node = self.signed()
        if self.next == "/":
            self.take()
            return Node("/", (node, self.signed()))
        return node

    def signed(self) -> Node:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise TooLarge(_("The expression is nested too deeply."))
        if self.next in ("+", "-"):
            node = self.signed() if self.take() == "+" else Node("neg", (self.signed(),))
        else:
            node = self.power()
        self.depth -= 1
        return node

    def power(self) -> Node:
        node = self.atom()
        # With a number after it, % is the remainder.
        while self.next == "!" or (self.next == "%" and not _is_number(self.ahead(1))):
            if self.next == self.ahead(1):
                raise _unexpected(self.next * 2)
            node = Node(self.take(), (node,))
        if self.next == "^":
            self.take()
            return Node("^", (node, self.signed()))
        return node

    def atom(self) -> Node:
        token = self.take()
        if _is_number(token):
            return _literal(token)
        if token in _CLOSERS or token == "|":
            inner = self.sum()
            self.take(_CLOSERS.get(token, "|"))
            return Node("abs", (inner,)) if token == "|" else inner
        if token in ("√", "∛"):
            return self.radical(2 if token == "√" else 3)
        if token in FUNCTIONS:
            return self.call(token)
        if token == "π":
            return Node("π")
        if _is_name(token):
            return Node("name", name=token)
        raise _unexpected(token)

    def radical(self, index: int) -> Node:
        bracketed = self.next in _CLOSERS
        radicand = self.atom() if bracketed else self.signed()
        if not bracketed and _is_name(self.next):  # √2x
            raise Declined(_("The root can be read in two ways. Add brackets."))
        return Node("root", (radicand, constant(index)))

    def call(self, function: str) -> Node:
        self.take("(")
        args = [self.sum()]
        while self.next == ",":
            self.take()
            args.append(self.sum())
        self.take(")")
        counts = {"root": [2], "pow": [2], "round": [1, 2]}.get(function, [1])
        if function not in ("gcd", "lcm", "min", "max") and len(args) not in counts:
            raise _unexpected(function)
        if function in ("sqrt", "cbrt"):
            return Node("root", (args[0], constant(2 if function == "sqrt" else 3)))
        return Node("^" if function == "pow" else function, tuple(args))
