"""Reads an answer as a mathematical object: an expression, a condition, or several answers together."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from django.utils.translation import gettext as _

from exams.marking.text import tidy
from exams.maths import Declined, Node, parse, parse_statement
from exams.maths.equality import Cases
from exams.maths.parser import MAX_LENGTH, TooLarge

MAX_ITEMS = 12
MAX_NESTING = 12  # of brackets
UNKNOWN = Node("name", name="□")  # what an interval is about

RELATION = re.compile("[=<>≤≥≠]")
_SPELLINGS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in {
        "> ?=": "≥", "< ?=": "≤", "!=|<>|=/=": "≠", r"\+/-|(?<![\w)])\+-|\+-(?=√|sqrt|根号)": "±",
        r"(?i:sqrt)|根号下?|(?<![a-z])root(?= ?\d)": "√", "(?<![A-Za-z])(?i:pi)(?![a-z]{2})|派": "π",
        r"(?<![A-Za-z])(?i:infinity|inf|oo)(?![A-Za-z])|正?无穷大?": "∞", "负(?=[∞√π])": "-",
        r"\\cup|(?<=[)\]]) ?[Uu] ?(?=[(\[])": "∪", r"\\mid": "|", r"\\in(?![a-z])": "∈",
        r"(?<=\d)(?: to |比)(?=\d)": ":", r"^[A-Z]'? ?(?=\([^()]*,)|^[a-z] ?∈ ?": "",
    }.items()
]  # fmt: skip
_OR = re.compile(r",? ?(?:(?<![A-Za-z])(?i:or)(?![A-Za-z])|或者?)|∪")
_AND = re.compile(r",? ?(?:(?<![A-Za-z])(?i:and)(?![A-Za-z])|并?且|[和与])")
_COMMA = re.compile("[,;]")
_COLON = re.compile(":")
_SET_BUILDER = re.compile(r"\{ ?[a-z] ?(?:∈ ?R ?)?[|:](.+)\}")


class Grouping(Enum):
    SET = auto()  # also roots joined by "or"
    LIST = auto()  # commas or "and": the question tells whether order counts
    POINT = auto()
    RATIO = auto()


@dataclass(frozen=True)
class Group:
    kind: Grouping
    items: tuple[str, ...]  # each is marked as an answer is


@dataclass(frozen=True)
class Condition:
    """Equations, inequalities or intervals."""

    cases: Cases
    is_interval: bool = False

    @property
    def links(self) -> list[Node]:
        return [link for case in self.cases for link in case]

    @property
    def sides(self) -> list[Node]:
        return [side for link in self.links for side in link.args]

    @property
    def names(self) -> frozenset[str]:
        return Node("and", tuple(self.links)).names


MathsObject = Node | Condition | Group


@lru_cache(maxsize=512)
def spelled(text: str) -> str:
    """Tidy text, with the signs for what a keyboard lacks."""
    text = tidy(text, keep_bar=True)
    for pattern, spelling in _SPELLINGS:
        text = pattern.sub(spelling, text)
    if re.fullmatch(r"\d{1,3} ?: ?\d{1,3}(?:,\d{3})+", text):  # a map's scale
        text = text.replace(",", "")
    for name in "xyt":  # x1 = 2, x2 = 3 are two values of x
        if re.search(f"{name}1 ?=", text) and re.search(f"{name}2 ?=", text):
            text = re.sub(rf"{name}\d ?=", f"{name}=", text)
    return text


@lru_cache(maxsize=512)  # a whole class is marked against one key
def read_object(text: str) -> MathsObject:
    """Reads `spelled` text, or declines."""
    if len(text) > MAX_LENGTH or max(_depths(text), default=0) > MAX_NESTING:
        raise _too_large()
    if builder := _SET_BUILDER.fullmatch(text):
        text = builder[1].strip()
    if len(parts := _split(text, _OR)) > 1:
        return _either(parts, is_union="∪" in text)
    if len(parts := _split(text, _AND)) > 1:
        return _both(parts)
    if len(parts := _split(text, _COMMA)) > 1:
        return _listed(parts)
    if text[:1] in ("(", "[", "{") and 0 not in _depths(text)[:-1] and text[-1] in ")]}":
        parts = _split(text[1:-1], _COMMA)
        if text[0] + text[-1] == "{}":
            return Group(Grouping.SET, _each_sign(parts))
        if len(parts) > 1:
            is_point = text[0] + text[-1] == "()" and "∞" not in text
            return Group(Grouping.POINT, parts) if is_point else _interval(text[0], parts, text[-1])
    if text.count("±") == 1 and "≠" not in text:
        return Group(Grouping.SET, _each_sign((text,)))
    if RELATION.search(text):
        return Condition((tuple(link for one in _each_sign((text,)) for link in parse_statement(one)),))
    if len(parts := _split(text, _COLON)) > 1:
        return Group(Grouping.RATIO, parts)
    return parse(text)


def as_condition(read: MathsObject) -> Condition | None:
    """(1, 3) is also an interval, and a set of numbers is also the roots of an equation."""
    if isinstance(read, Condition):
        return read
    if isinstance(read, Group) and read.kind == Grouping.POINT and len(read.items) == 2:
        return _interval("(", read.items, ")")
    if isinstance(read, Group) and read.kind == Grouping.SET:
        cases = tuple(parse_statement(item if "=" in item else f"□={item}") for item in read.items)
        return Condition(cases) if len(Condition(cases).names) == 1 else None
    return None


def _too_large() -> TooLarge:
    return TooLarge(_("The algebra is too hard to work out here."))


def _unclear() -> Declined:
    return Declined(_("This is not an equation or a comparison."))


def _depths(text: str) -> list[int]:
    """How many brackets are open after each character."""
    depths = [0]
    for character in text:
        depths.append(depths[-1] + (character in "([{") - (character in ")]}"))
    return depths[1:]


def _split(text: str, separator: re.Pattern[str]) -> tuple[str, ...]:
    """Splits outside brackets."""
    if not separator.search(text):
        return (text.strip(),)
    depths, parts, start = _depths(text), [], 0
    for match in separator.finditer(text):
        if not depths[match.start()]:
            parts.append(text[start : match.start()].strip())
            start = match.end()
    if len(parts) >= MAX_ITEMS:
        raise _too_large()
    return (*parts, text[start:].strip())


def _each_sign(parts: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        re.sub(r"(^|[=≠(] ?)\+", r"\1", part.replace("±", sign))
        for part in parts
        for sign in ("+-" if part.count("±") == 1 else "±")
    )


def _listed(parts: tuple[str, ...]) -> Group:
    is_set = all("=" in part for part in parts) or any("±" in part for part in parts)
    return Group(Grouping.SET if is_set else Grouping.LIST, _each_sign(parts))


def _is_range(text: str) -> bool:
    return bool(re.search(r"[<>≤≥≠∞\[\]]", text))


def _either(parts: tuple[str, ...], *, is_union: bool) -> MathsObject:
    if not is_union and not any(map(_is_range, parts)):
        return Group(Grouping.SET, _each_sign(tuple(one for part in parts for one in _roots_in(part))))
    conditions = _conditions(parts)
    return Condition(tuple(case for one in conditions for case in one.cases), conditions[0].is_interval)


def _roots_in(part: str) -> tuple[str, ...]:
    """`1, 2 or 3` has three roots, but `x=1, y=2 or x=2, y=1` has two."""
    return (part,) if len(set(re.findall("([a-z]) ?=", part))) > 1 else _split(part, _COMMA)


def _both(parts: tuple[str, ...]) -> MathsObject:
    if not all(map(RELATION.search, parts)) or not any(map(_is_range, parts)):
        return _listed(tuple(one for part in parts for one in _split(part, _COMMA)))
    conditions = _conditions(parts)
    if any(len(one.cases) > 1 for one in conditions):
        raise _unclear()
    return Condition((tuple(link for one in conditions for link in one.links),))


def _conditions(parts: tuple[str, ...]) -> list[Condition]:
    conditions = [one for part in parts if (one := as_condition(read_object(part)))]
    if len(conditions) < len(parts):
        raise _unclear()
    return conditions


def _interval(opening: str, ends: tuple[str, ...], closing: str) -> Condition:
    if len(ends) != 2 or opening == "{" or closing == "}":
        raise _unclear()
    low, high = ends
    links = []
    if (opening, low.replace(" ", "")) != ("(", "-∞"):
        links.append(Node("<" if opening == "(" else "≤", (parse(low), UNKNOWN)))
    if (closing, high.lstrip("+ ")) != (")", "∞"):
        links.append(Node("<" if closing == ")" else "≤", (UNKNOWN, parse(high))))
    return Condition((tuple(links),), is_interval=True)
