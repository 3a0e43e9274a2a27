"""Whether a word problem's own figures contradict its question.

A small model asked how many more Ann has, when she has fewer, works out the difference and sees no
fault. So it gives the two amounts, and code compares them.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agents.checking.working import Working
from exams.marking.quantities import read_quantity
from exams.marking.text import tidy

_GREATER = "more|longer|taller|higher|heavier|older|bigger|larger|greater|wider|deeper|farther|further|warmer"
_SMALLER = "fewer|less|shorter|lower|lighter|younger|smaller|narrower|cheaper|closer|colder"
_IN_ENGLISH = re.compile(
    rf"(?:\bhow (?:many|much)|\bpercent\w*|___) (?:\w+ ){{0,2}}?(?:(?P<greater>{_GREATER})|{_SMALLER})\b"
    r".{0,200}?\bthan (?P<other>.{1,200})",
    re.IGNORECASE,
)
_IN_CHINESE = re.compile(
    r"比(?P<other>[^，。比]{1,30}?)"
    r"(?:(?P<greater>多\w{0,2}?|[长高重贵大宽深远厚]|增[加长]|提高)|少\w{0,2}?|[短矮低轻小窄浅近薄]|便宜|节[约省])"
    r"[了出]? ?(?:多少|几|百分之|___)"
)
_ROSE = "rise|rose|increased?|grow|grew|gain|go up"
_FELL = "fall|fell|decreased?|drop|shrink|decline|go down"
_CHANGES = (
    re.compile(
        rf"\b(?:how (?:many|much)|what percent\w*)\b.{{0,80}}?\b(?:(?P<greater>{_ROSE})|{_FELL})\b"
        r".{0,40}?\bfrom .{1,60}? to (?P<other>[^?.,]{1,60})",
        re.IGNORECASE,
    ),
    re.compile(
        r"从[^，。]{1,20}?到(?P<other>[^，。]{1,20}?)[，,]?[^，。]{0,20}?"
        r"(?:(?P<greater>增[加长]|上[升涨]|[提升]高)|减少|下[降跌]|降低)了? ?(?:多少|几|百分之|___)"
    ),
)
_MORE = re.compile(r"\bmore\b|多(?!少)", re.IGNORECASE)
_FEWER = re.compile(r"\b(?:fewer|less)\b|(?<![多至最减])少", re.IGNORECASE)
_NEVER_NEGATIVE = re.compile(r"\b(?:more|fewer|less|than|left)\b|[比剩]", re.IGNORECASE)


@dataclass(frozen=True)
class Comparison:
    other: str  # the words after "than", or after the "to" of a change
    assumes_greater: bool

    def is_false(self, amounts: Sequence[tuple[str, str]]) -> bool:
        """`amounts` are two names and values, in the question's order unless the names say otherwise."""
        first, second = (read_quantity(tidy(value)) for _name, value in amounts)
        if [bool(name) and name.casefold() in self.other.casefold() for name, _value in amounts] == [
            True,
            False,
        ]:
            first, second = second, first
        if not first or not second:
            return False
        return first.value <= second.value if self.assumes_greater else first.value >= second.value


def comparison_in(asked: str) -> Comparison | None:
    if found := _IN_ENGLISH.search(asked) or _IN_CHINESE.search(asked):
        return Comparison(found["other"], bool(found["greater"]))
    # A rise from May to June assumes that May has less than June.
    found = next(filter(None, (change.search(asked) for change in _CHANGES)), None)
    return Comparison(found["other"], not found["greater"]) if found else None


def contradicts(working: Working, asked: str) -> bool:
    """Such as -7 left, or a last step that says "fewer" where the question says "more"."""
    if _NEVER_NEGATIVE.search(asked) and any(value.startswith("-") for value in working.values):
        return True
    last_step = working.text.rpartition("\n")[2]
    wanted, found = ([bool(way.search(text)) for way in (_MORE, _FEWER)] for text in (asked, last_step))
    return sum(wanted) == 1 and found == wanted[::-1]
