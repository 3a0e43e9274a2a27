"""The checks by code of an ordering. An order is computed only if every word of the stem is known."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations

from django.utils.translation import gettext as _

from exams.checks.computed.keys import in_context, solution_of
from exams.checks.computed.properties import order_of
from exams.checks.computed.wording import MAX_STEM, match, read_wording, says_only, spaced
from exams.checks.finding import Finding
from exams.limits import MAX_OPTIONS
from exams.marking.quantities import read_quantity
from exams.marking.text import tidy
from exams.maths import compare
from exams.question_types.entry_checks import named_letters, only_look_like_values
from exams.question_types.ordering import Items
from exams.questions import Question

Comparison = Callable[[str, str], int | None]

_WORDS = (
    "order put arrange sort rank place list write drag rearrange compare them these those the following "
    "below given in into by of from to and then with a each their correct right sequence size value item "
    "number integer whole mixed negative rational real fraction decimal percent percentage amount quantity "
    "quantities measure measurement length height distance mass masses weight volume capacity capacities "
    "area duration temperature price angle year date calculation expression sum product result answer "
    "equation solution"
)
_CHINESE_WORDS = (
    "把 将 给 对 按 按照 下列 下面 以下 这些 各 几个 的 和 与 顺序 次序 排列 排序 排一排 排 "
    "起来 进行 依次 正确 比较 大小 一列 成 为 是 并 连接 数 数字 数值 数量 整数 分数 小数 百分数 有理数 实数 "
    "长度 高度 距离 质量 重量 面积 体积 容积 时间 温度 价格 角度 年份 年代 算式 结果 得数 计算 内容 "
    "项 方程 解"
)


def _directions(low: str, high: str, chinese_low: str, chinese_high: str, named: str) -> str:
    return (
        rf"\b(?:(?:{low}) to (?:the )?(?:{high})|(?:{low})(?: first| at the top)"
        rf"|(?:start|begin|beginn)(?:ing)? (?:with|from) (?:the )?(?:{low}))\b"
        rf"|[从由自](?:{chinese_low})[到至](?:{chinese_high})|{named}"
    )


_SMALL = "smallest|least|lowest|shortest|lightest|coldest|cheapest|small|low"
_LARGE = "largest|greatest|biggest|highest|most|longest|tallest|heaviest|warmest|hottest|large|big|high"
_EARLY, _LATE = "earliest|oldest", "latest|newest|most recent"
_BY_SIZE = {
    1: _directions(_SMALL, _LARGE, "[小低短轻少]", "[大高长重多]", "ascending|increasing|升序|用.?<.?号?"),
    -1: _directions(_LARGE, _SMALL, "[大高长重多]", "[小低短轻少]", "descending|decreasing|降序|用.?>.?号?"),
}
_BY_TIME = {
    1: _directions(_EARLY, _LATE, "[早先古]", "[晚后今]", "chronological(?:ly)?|时间(?:的?先后|顺序)|先后"),
    -1: _directions(_LATE, _EARLY, "[晚后今]", "[早先古]", "reverse chronological"),
}
_WORD = re.compile(r"(?i)^[a-z ]+$")  # could be misread as a number or a measure
_LABEL = re.compile(
    r"(?:(?:step ?|[(（第])?(\d\d?)(?:[.)）、:：步](?!\d))|step (\d\d?)\b|([①-⑳]))\s*\S", re.IGNORECASE
)
_solved = lru_cache(maxsize=MAX_OPTIONS)(solution_of)  # each item is compared with every other
_PLACE_WORDS = ("first|首先|第一", "second|其次|第二", "third|第三", "fourth|第四", "fifth|第五")


def check(question: Question[Items]) -> Iterator[Finding]:
    items = question.body.items
    yield from named_letters(question, question.body.is_named_by_letter)
    if len(question.body.by_id) < max(len(items), 2) or any(len(item) > MAX_STEM for item in items):
        return
    yield from _own_places(items)
    wording = read_wording(question.stem)
    if wording is None or wording.form or wording.places is not None:
        return
    texts = [re.escape(spaced(item)) for item in items]
    between = r"(?:[ ,;、和]|\band\b)++"
    if len(items) > 2 and re.search(rf"(?<![a-z\d]){between.join(texts)}(?![a-z\d])", wording.text):
        yield Finding.doubt(_("The stem lists the items in the right order."))
    any_item = "|".join(sorted(texts, key=len, reverse=True))
    asked = re.sub(rf"(?>{any_item})(?:{between}(?>{any_item})){{{len(items) - 1}}}", " ", wording.text)
    if says_only(asked, _WORDS, _CHINESE_WORDS) and not re.search("(?i)year|date|年|时间", asked):
        if not (question.passage.strip() or question.images):
            yield Finding.doubt(_("The stem doesn't say what to order by, or which end comes first."))
        return
    if only_look_like_values(asked, items):
        return
    by_size = _by_solution if re.search("(?i)solution|解", asked) else _by_size
    for directions, order_by in ((_BY_SIZE, by_size), (_BY_TIME, _by_year)):
        for sign, pattern in directions.items():
            rest, found = re.subn(pattern, " ", asked, flags=re.IGNORECASE)
            if found and says_only(rest, _WORDS, _CHINESE_WORDS):
                yield from in_context(question, _computed_order(items, order_by, sign))


def _computed_order(items: tuple[str, ...], order_by: Comparison, sign: int) -> Iterator[Finding]:
    orders = {}
    for first, second in combinations(items, 2):
        if (order := order_by(first, second)) is None:
            return
        orders[first, second], orders[second, first] = sign * order, -sign * order
    if equal := next((pair for pair, order in orders.items() if not order), None):
        message = _("“{a}” and “{b}” are equal, so more than one order is right.")
        yield Finding.fault(message.format(a=equal[0], b=equal[1]))
        return
    right = sorted(items, key=lambda item: sum(orders[item, other] for other in items if other != item))
    working = ((" < " if sign > 0 else " > ") if order_by is _by_size else " → ").join(right)
    if right == list(items):
        yield Finding.proof(working)
    else:
        yield Finding.fault(_("The order is wrong. Computed: {working}").format(working=working))


def _by_size(first: str, second: str) -> int | None:
    if _WORD.search(first) or _WORD.search(second):
        return None
    a, b = read_quantity(tidy(first)), read_quantity(tidy(second))
    if a and b and a.unit and a.label == b.label:
        return (a.value > b.value) - (a.value < b.value)
    return order_of(first, second)


def _by_solution(first: str, second: str) -> int | None:
    a, b = _solved(first), _solved(second)
    return compare(a.value, b.value) if a and b and a.value and b.value else None


def _by_year(first: str, second: str) -> int | None:
    a, b = _year(first), _year(second)
    return None if a is None or b is None else (a > b) - (a < b)


def _year(text: str) -> int | None:
    text = spaced(text).replace(".", "") if not re.search(r"\d\.\d", text) else ""
    if found := match(text, r"(\d{1,4}) ?BCE?", r"(?:公元)?前(\d{1,4})年?"):
        return -int(found[1])
    found = match(text, r"([1-9]\d{2,3})年?", r"(?:AD ?|公元)(\d{1,4})年?", r"(\d{1,4}) ?(?:AD|CE)")
    return int(found[1]) if found else None


def _own_places(items: tuple[str, ...]) -> Iterator[Finding]:
    labels = [_label(item) for item in items]
    message = _("“{text}” says its own place in the order.")
    if labels == list(range(1, len(items) + 1)):
        yield Finding.fault(message.format(text=items[0]))
        return
    for position, item in enumerate(items):
        words = [*_PLACE_WORDS[position : position + 1], *["finally|last|最后"] * (item == items[-1])]
        said = words and re.match(
            rf"(?i:{'|'.join(words)})(?:(?:ly)?(?:[,，、:：步]| [a-z])|(?<=[先次后])\w)", item.strip()
        )
        if said or labels[position]:
            yield Finding.doubt(message.format(text=item))
            return


def _label(item: str) -> int | None:
    found = _LABEL.match(item.strip())
    if found is None:
        return None
    return ord(found[3]) - ord("①") + 1 if found[3] else int(found[1] or found[2])
