"""Reads and works out a template's expressions, in bounded time. Nothing is ever run as Python.

They differ from a student's maths: a name may be a word, `%` is a remainder, and there are conditions.
"""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from unicodedata import normalize

from django.utils.translation import gettext as _

from exams.maths.arithmetic import MAX_BITS, Undefined
from exams.maths.parser import MAX_DEPTH, MAX_LENGTH, MAX_TOKENS, Declined, TooLarge
from exams.questions import Row
from exams.variables.functions import FUNCTIONS, OPERATORS
from exams.variables.values import Value, settled

NAME = re.compile(r"[^\W\d]\w*")
_TOKEN = re.compile(
    rf"""\d+(?:\.\d+)?(?:[eE][-+]?\d\d?(?!\d))?|{NAME.pattern}|"[^"]*"|'[^']*'|\*\*|//|[<>!=]=|&&|\|\||\S"""
)
_SPELLINGS = {
    "**": "^", "×": "*", "·": "*", "÷": "/", "−": "-", "=": "==", "≠": "!=", "≤": "<=", "≥": ">=",
    "&&": "and", "||": "or", "π": "pi",
}  # fmt: skip
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_BINDING = {"or": 1, "and": 2, **dict.fromkeys(_COMPARISONS, 4), "+": 5, "-": 5, "^": 8}
_BINDING |= dict.fromkeys(("*", "/", "//", "%", "mod"), 6)
_CONSTANTS: dict[str, Value] = {"pi": math.pi, "true": True, "false": False}
RESERVED = frozenset({*_CONSTANTS, "π", "and", "or", "not", "mod", "if"})


@dataclass(frozen=True)
class Expression:
    op: str  # an operator, a function, or "value", "name" or "field"
    args: tuple["Expression", ...] = ()
    value: Value = ""

    @cached_property
    def names(self) -> frozenset[str]:
        own = [str(self.value)] if self.op == "name" else []
        return frozenset(own).union(*(arg.names for arg in self.args))

    @cached_property
    def size(self) -> int:
        return 1 + sum(arg.size for arg in self.args)

    def __call__(self, values: Mapping[str, Value]) -> Value:
        args = self.args
        match self.op:
            case "value":
                return self.value
            case "name":
                if self.value not in values:
                    raise Declined(_("There is no variable “{name}”.").format(name=self.value))
                return values[str(self.value)]
            case "field":
                if not isinstance(row := args[0](values), Row) or self.value not in (
                    cells := dict(row.cells)
                ):
                    raise Declined(_("There is no field “{name}”.").format(name=self.value))
                return cells[str(self.value)]
            case "and":
                return bool(args[0](values) and args[1](values))
            case "or":
                return bool(args[0](values) or args[1](values))
            case "if":
                return args[1 if args[0](values) else 2](values)
        return _applied(self.op, [arg(values) for arg in args])


def _applied(op: str, args: list[Value]) -> Value:
    try:
        value = (OPERATORS.get(op) or FUNCTIONS[op])(*args)
    except Declined:
        raise
    except ZeroDivisionError:
        raise Undefined(_("Division by zero has no value.")) from None
    except OverflowError:
        raise TooLarge(_("The numbers are too large to work out.")) from None
    except ValueError:
        raise Undefined(_("“{function}” has no value here.").format(function=op)) from None
    except (TypeError, IndexError):
        raise Declined(_("“{function}” can't take these values.").format(function=op)) from None
    if type(value) is int:
        value = Fraction(value)
    if type(value) is Fraction and (abs(value.numerator) | value.denominator).bit_length() > MAX_BITS:
        raise TooLarge(_("The numbers are too large to work out."))
    return settled(value)


@lru_cache(maxsize=8192)
def expression(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise TooLarge(_("The expression is too long: the limit is {n} characters.").format(n=MAX_LENGTH))
    spelled = re.sub("[²³]", lambda power: "^" + normalize("NFKC", power[0]), text)
    tokens = [_SPELLINGS.get(token, token) for token in _TOKEN.findall(normalize("NFKC", spelled))]
    if len(tokens) > MAX_TOKENS:
        raise TooLarge(_("The expression has too many parts: the limit is {n}.").format(n=MAX_TOKENS))
    reader = _Reader(["", *reversed(tokens)])
    read = reader.expression()
    if reader.next:
        raise _unexpected(reader.next)
    return read


def _unexpected(token: str) -> Declined:
    if not token:
        return Declined(_("The expression ends too early."))
    return Declined(_("“{part}” can't be read as maths here.").format(part=token[:40]))


@dataclass
class _Reader:
    left: list[str]  # the tokens, last first
    depth: int = 0
    last: str = ""

    @property
    def next(self) -> str:
        return self.left[-1]

    def take(self, expected: str = "") -> str:
        if not self.next or expected not in ("", self.next):
            raise _unexpected(self.next)
        self.last = self.left.pop()
        return self.last

    def expression(self, weakest: int = 0) -> Expression:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise TooLarge(_("The expression is nested too deeply."))
        read, compared, divided = self.operand(), None, False
        while True:
            is_implied = self.next not in _BINDING and self.implies_times()
            op = "*" if is_implied else self.next
            if _BINDING.get(op, 0) <= weakest:
                break
            if not is_implied:
                self.take()
            elif divided:
                raise Declined(_("The division can be read in two ways. Add brackets."))
            right = self.expression(_BINDING[op] - (op == "^"))
            if op in _COMPARISONS and compared:  # 0 < x < 5
                read = Expression("and", (read, Expression(op, (compared, right))))
            else:
                read = Expression(op, (read, right))
            compared, divided = right if op in _COMPARISONS else None, op == "/"
        self.depth -= 1
        return read

    def implies_times(self) -> bool:
        """As in 2a, 3(a + 1) and (a + 1)(a - 1)."""
        opens = self.next == "(" or (NAME.match(self.next) and self.next != "if")
        return bool(opens) and (self.last[0].isdigit() or self.last == ")")

    def operand(self) -> Expression:
        token = self.take()
        if token in ("-", "+"):
            operand = self.expression(7)
            return Expression("neg", (operand,)) if token == "-" else operand
        if token == "not":
            return Expression("not", (self.expression(3),))
        if token == "(":
            inner = self.expression()
            self.take(")")
            return inner
        if token[0] in "0123456789":
            return Expression("value", value=Fraction(token))
        if token[0] in "\"'" and len(token) > 1:
            return Expression("value", value=token[1:-1])
        if token in _CONSTANTS:
            return Expression("value", value=_CONSTANTS[token])
        if not NAME.match(token):
            raise _unexpected(token)
        if self.next == "(":
            return self.call(token)
        name = Expression("name", value=token)
        if self.next != ".":
            return name
        self.take()
        return Expression("field", (name,), self.take())

    def call(self, function: str) -> Expression:
        if function != "if" and function not in FUNCTIONS:
            message = _("There is no function “{name}”. To multiply, write {name}*(…).")
            raise Declined(message.format(name=function[:40]))
        self.take("(")
        args = [self.expression()]
        while self.next == ",":
            self.take()
            args.append(self.expression())
        self.take(")")
        if function == "if" and len(args) != 3:
            raise Declined(_("“{function}” can't take these values.").format(function=function))
        return Expression(function, tuple(args))
