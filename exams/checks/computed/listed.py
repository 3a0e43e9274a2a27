"""Stems that list the values to pick from: "Which is larger: 3/4 or 2/3?"."""

import re

from exams.checks.answers import Answers
from exams.checks.computed.asks import Ask, Judge
from exams.checks.computed.phrases import split_list
from exams.checks.computed.properties import order_of
from exams.checks.computed.wording import GAP, Wording, match, trimmed

NOUN = (
    r"(?:(?:math(?:s|ematical)? |number |addition |subtraction "
    r"|multiplication |division )?(?P<noun>number|value|"
    r"fraction|decimal|percentage|expression|calculation|sum|product|statement|sentence|equation|equalit(?:y|ie)|"
    r"inequalit(?:y|ie)|comparison|conversion|fact|option|answer|one|length|mass|masse|amount|measurement)s?)"
)
WHICH = (
    rf"(?:(?:which|what)(?: ones?)?(?: of)?|(?:select|choose|tick|pick"
    rf"|identify|find|circle)(?: all| each| every)?(?: of)?)"
    rf"(?: the following| these| those| the)?(?: {NOUN})?(?: below| here)?(?: that| which)?"
)
EXTREMES = {
    1: "largest|greatest|biggest|highest|larger|greater|bigger|[最更较]大",
    -1: "smallest|least|lowest|smaller|less|[最更较]小",
}


def read_listed(wording: Wording, answers: Answers) -> list[Ask] | None:
    text = what_to_pick(wording)
    for sign, words in EXTREMES.items() if re.search("[:,]", text) else ():
        if found := match(text, rf"{WHICH} is (?:the )?(?:{words})[:,?] (?P<all>.+)"):
            return [Ask(extreme(split_list(found["all"]), sign))]
    return None


def what_to_pick(wording: Wording) -> str:
    """Empty if the answer must be rounded or rewritten. Here "simplest" is the thing asked."""
    if wording.places is not None or wording.form not in ("", "simplest"):
        return ""
    return trimmed(wording.text.removesuffix(GAP)) + (" in simplest form" if wording.form else "")


def extreme(values: list[str], sign: int) -> Judge:
    def judge(text: str) -> bool | None:
        orders = [order_of(text, other) for other in values]
        return None if None in orders or 0 not in orders else -sign not in orders

    return judge
