"""The checks by code of a matching. Pairs are computed only if every word of the stem is known."""

import re
from collections.abc import Iterator
from itertools import combinations

from django.utils.translation import gettext as _

from exams.checks.computed.asks import Ask, value_ask
from exams.checks.computed.keys import in_context, solution_of, with_working
from exams.checks.computed.phrases import read_maths, read_value
from exams.checks.computed.properties import order_of
from exams.checks.computed.wording import MAX_STEM, Wording, read_wording, says_only, spaced
from exams.checks.finding import Finding
from exams.checks.given_away import find_telling
from exams.marking import same_answer
from exams.maths import plain
from exams.question_types.entry_checks import named_letters, only_look_like_values
from exams.question_types.matching import Pairs
from exams.questions import Question

_WORDS = (
    "match matching matche pair connect join link draw line up each every the these following a an it its "
    "their with to and of on in that has have is left right column correct work out calculate evaluate then "
    "sum calculation expression problem fact addition subtraction multiplication division product difference "
    "quotient total number fraction decimal percent percentage measure measurement length amount "
    "answer value result equal equivalent same equation solution"
)
_CHINESE_WORDS = (
    "把 将 下列 下面 以下 各 每个 每道 的 和 与 它 它们 其 左边 右边 左侧 右侧 对应 相应 正确 用线 连线 "
    "连一连 连起来 连接 起来 配对 匹配 相连 进行 算一算 计算 口算 算式 式子 数 分数 小数 百分数 "
    "得数 结果 答案 值 相等 相同 方程 解"
)
_ASKS_FOR_VALUE = re.compile(
    r"(?i)answer|value|result|equal|equivalent|total|product|solution|得数|结果|答案|值|相等|解"
)


def check(question: Question[Pairs]) -> Iterator[Finding]:
    body = question.body
    rights = list(body.rights.values())
    texts = [*rights, *(pair.left for pair in body.pairs)]
    yield from named_letters(question, body.is_named_by_letter)
    if any(len(text) > MAX_STEM for text in texts):
        return
    not_values = only_look_like_values(question.stem, texts)
    for first, second in combinations(rights, 2):
        # In symbols such as Co and CO, case is meaning.
        is_same = same_answer(first, second, case_sensitive=len(plain(first)) < 4)
        if is_same and not {first, second} & not_values:
            yield Finding.doubt(_("“{a}” and “{b}” are the same answer.").format(a=first, b=second))
    for pair in body.pairs:
        alike = [right for right in rights if _repeats(pair.left, right)]
        if alike == [pair.right] and not all(_repeats(other.left, pair.right) for other in body.pairs):
            message = _("“{left}” gives away its match, “{right}”.")
            yield Finding.doubt(message.format(left=pair.left, right=pair.right))
    wording = read_wording(question.stem)
    if wording and wording == Wording(wording.text) and says_only(wording.text, _WORDS, _CHINESE_WORDS):
        yield from in_context(question, _computed_pairs(body, wording, not_values))


def _repeats(left: str, right: str) -> bool:
    left, right = plain(left), plain(right)
    return left == right or bool(find_telling(right, left) or find_telling(left, right))


def _computed_pairs(body: Pairs, wording: Wording, not_values: set[str]) -> Iterator[Finding]:
    asks = [_ask(pair.left, wording) for pair in body.pairs]
    truths = [
        {
            right: None if {pair.left, right} & not_values else ask.judge(right)
            for right in body.rights.values()
        }
        for pair, ask in zip(body.pairs, asks, strict=True)
    ]
    # Under a bare "Match these", only the pairs themselves can show that equal values are meant.
    if not _ASKS_FOR_VALUE.search(wording.text) and not all(any(each.values()) for each in truths):
        return
    proved = True
    for pair, ask, judged in zip(body.pairs, asks, truths, strict=True):
        own = judged.pop(pair.right, None)
        if own is False:
            message = _("“{left}” doesn't match “{right}”.").format(left=pair.left, right=pair.right)
            yield Finding.fault(with_working(message, ask))
        elif own and (other := next((right for right, truth in judged.items() if truth), None)):
            yield Finding.doubt(_("“{left}” also matches “{right}”.").format(left=pair.left, right=other))
        proved = proved and bool(own) and set(judged.values()) == {False}
    if proved:
        yield Finding.proof("; ".join(f"{pair.left} → {pair.right} ✓" for pair in body.pairs))


def _ask(left: str, wording: Wording) -> Ask:
    if re.search("(?i)solution|解", wording.text):
        return solution_of(left) or Ask(lambda right: None)
    left = spaced(left).rstrip("=?_ ")
    node = read_value(left)
    ask = None if node is None else value_ask(left, node, wording)
    in_percent = re.search("(?i)percent|百分", wording.text)

    def judge(right: str) -> bool | None:
        if in_percent and "%" not in spaced(left + right):
            return None
        if node is None or ask is None:
            return None if (order := order_of(left, right)) is None else order == 0
        if node.names:  # a letter may be a numeral, a symbol, a constant, or have a value elsewhere
            answer = read_maths(right)
            is_algebra = node.op != "name" and all(name.islower() and name not in "ie" for name in node.names)
            if not (is_algebra and answer and answer.names):
                return None
        return ask.judge(right)

    return Ask(judge, ask.working if ask else "")
