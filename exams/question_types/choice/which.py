"""Stems that ask which options are so: "Which is NOT equal to 12?", "下列算式正确的有"."""

import re

from exams.checks.answers import Answers
from exams.checks.computed.asks import Ask, Judge
from exams.checks.computed.forms import has_form
from exams.checks.computed.listed import EXTREMES, NOUN, WHICH, extreme, what_to_pick
from exams.checks.computed.phrases import read_maths
from exams.checks.computed.properties import read_property
from exams.checks.computed.statements import is_true
from exams.checks.computed.wording import Wording, match, spaced, trimmed
from exams.maths import Node, compare
from exams.question_types.choice.order import keeps_place
from exams.questions import Option

_CHINESE_NOUN = (
    "(?:各|的|[三四五几]个)?(?P<noun>分数|小数|数字?|算式|式子?|等式"
    "|不等式|选项|计算|运算|说法|比较|大小比较|大小关系|单位换算|项)?"
)
_CHINESE_WHICH = (
    rf"在?(?:下列|下面|以下)?(?:哪一?[个些项道])?{_CHINESE_NOUN}中?,?(?:哪一?[个些项](?:数|算式)?)?"
    "的?(?:计算|运算)?(?:(?:结果|得数)(?=不))?"
)
_TRUE, _FALSE = "true|correct|right|正确|对|成立|√|✓|yes", "false|incorrect|wrong|untrue|错误|错|×|✗|no"
_FORM_OF_NOUN = {
    "fraction": "fraction",
    "分数": "fraction",
    "decimal": "decimal",
    "小数": "decimal",
    "percentage": "percent",
}


def read_which(wording: Wording, answers: Answers) -> list[Ask] | None:
    text = what_to_pick(wording)
    ask = (_true_or_false(text) or _which(text, answers)) if text else None
    return [ask] if ask else None


def _true_or_false(text: str) -> Ask | None:
    text = re.sub(
        r"(?i)^(?:true or false|判断(?:对错|正误|题)?)[:?.,]? ?|[.,]? ?\(?true or false\)?$", "", text
    )
    truth = is_true(text)
    if truth is None:
        return None

    def judge(answer: str) -> bool | None:
        answer = trimmed(spaced(answer))
        return (
            truth if match(answer, _TRUE) else not truth if match(answer, f"{_FALSE}|不正确|不对") else None
        )

    return Ask(judge, f"{text} {'✓' if truth else '✗'}")


def _which(text: str, answers: Answers) -> Ask | None:
    text = re.sub(
        r"(?i)^all of (?:these|the following)(.*) (?:is|are) (.+?),? except$", r"which\1 is not \2", text
    )
    # "Select the prime numbers", "Which is the largest fraction?"
    text = re.sub(
        r"(?i)^((?:select|choose|tick|pick)(?: all)?(?: the)?) (?=prime|even|odd"
        r"|multiple|factor|true|correct|false|largest|smallest|greatest)",
        r"\1 that are ",
        text,
    )
    found = match(
        text,
        rf"{WHICH} (?:(?:is|are|does|do) )?(?P<not>not )?(?P<what>.+)",
        rf"{_CHINESE_WHICH}(?P<not>不)?(?:是|属于)?(?P<what>.+?)(?:的(?:一?[个项]|分?数|算式|式子|选项)?)?(?:是|有|为)?(?:哪一?[个些项])?",
    )
    if not found:
        return None
    texts = [option for option in answers.right + answers.wrong if not keeps_place(Option(option))]
    judge = _read_predicate(found["what"], texts)
    if judge is None:
        return None
    form = _FORM_OF_NOUN.get((found["noun"] or "").lower(), "")

    def chosen(text: str) -> bool | None:
        truth, node = judge(text), read_maths(text)
        if truth is None:
            return None
        # "Which fraction equals 0.5?" isn't answered by 50%.
        if form and node and truth != bool(found["not"]) and has_form(text, node, form) is False:
            return None
        return truth != bool(found["not"])

    return Ask(chosen)


def _read_predicate(text: str, options: list[str]) -> Judge | None:
    noun = NOUN.replace("?P<noun>", "?:")
    if match(text, f"(?:an? )?(?:{_TRUE})(?: {noun})?"):
        return is_true
    if match(text, f"(?:an? )?(?:{_FALSE})(?: {noun})?"):
        return lambda option: None if (truth := is_true(option)) is None else not truth
    for sign, words in EXTREMES.items():
        if match(
            text, f"(?:has |gives )?(?:the )?(?:结果|得数|值)?(?:{words})(?: {noun}| result| in value)?"
        ):
            return extreme(options, sign)
    if found := match(text, "(?:the )?(?:closest|nearest) to (.+)", "最接近(.+)"):
        return _closest(options, read_maths(found[1]))
    return read_property(text)


def _closest(options: list[str], target: Node | None) -> Judge:
    def distance(text: str) -> Node | None:
        value = read_maths(text)
        return value and target and Node("abs", (Node("-", (value, target)),))

    def judge(text: str) -> bool | None:
        own = distance(text)
        orders = [compare(own, other) if own and other else None for other in map(distance, options)]
        return None if None in orders else 1 not in orders

    return judge
