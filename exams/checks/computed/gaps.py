"""Number sentences with gaps: "7 + ___ = 12", "3/4 ___ 2/3", "17 ÷ 5 = ___ …… ___", or several of them."""

import re
from dataclasses import replace

from django.utils.translation import gettext as _

from exams.checks.answers import Answers
from exams.checks.computed.asks import REMAINDER, Ask, value_ask
from exams.checks.computed.measures import read_measures
from exams.checks.computed.phrases import is_algebra, rational, read_maths
from exams.checks.computed.properties import order_of
from exams.checks.computed.values import read_values
from exams.checks.computed.wording import GAP, Wording, match, spaced, trimmed
from exams.maths import Declined, Node, constant, holds, parse_statement, solve, substitute

_NAMES = "αβγδεζ"
_SIGN_LIST = r"(?:[\"']?[<>=][\"']?[, ]*(?:or |或|和)?){2,3}"
_LEAD = re.compile(
    r"^(?:(?:calculate|compute|work out|solve|evaluate|compare(?: the \w+)?"
    r"|(?:find|what is) the missing number(?: in)?"
    r"|(?:what|which) (?:number|sign|symbol) (?:goes in the (?:box|blank|gap)|completes the \w+(?: sentence)?"
    r"|makes (?:this|the)(?: \w+){0,2} (?:true|correct))|计算|口算|比较大小|比一比|直接写出?得数|单位换算)"
    rf"[ ,.:?]*)?(?:(?:(?:fill in|write|use|using|with|insert|put"
    rf"| )+|(?:在.{{1,3}}[里上内中])?填[上入]?){_SIGN_LIST}[.:]?)?"
    rf"|\((?:use |write |填)?{_SIGN_LIST}\)$|[,.]?(?:{GAP}|○"
    rf"|括号|横线)[里中内上]应?该?填(?:的数是|入)?(?:{GAP}|多少|几)?$",
    re.IGNORECASE,
)
_SIGNS = {
    "<": -1, "less than": -1, "小于": -1, "=": 0, "equal to": 0, "等于": 0,
    ">": 1, "greater than": 1, "大于": 1,
}  # fmt: skip


def read_gaps(wording: Wording, answers: Answers) -> list[Ask] | None:
    text = trimmed(_LEAD.sub("", wording.text))
    if re.search("[○◯]", text):  # the circle is the gap, and a blank after it only takes the answer
        text = re.sub("[○◯]", GAP, trimmed(text.removesuffix(GAP)))
    asks: list[Ask] = []
    for clause in re.split(r"; ?|, |,(?!\d{3}(?!\d))|(?<!\d),|\. ", text):
        part = replace(wording, text=trimmed(clause))
        found = (
            _comparison(part)
            or _division(part)
            or read_values(part, answers)
            or read_measures(part, answers)
            or _missing_numbers(part)
        )
        if not found or len(found) != clause.count(GAP):
            return None
        asks += found
    return asks


def _comparison(wording: Wording) -> list[Ask] | None:
    sides = match(wording.text, rf"([^{GAP}=<>]+?) ?(?:is )?{GAP} ?([^{GAP}=<>]+)")
    order = sides and order_of(sides[1], sides[2])
    if sides is None or order is None:
        return None

    def judge(text: str) -> bool | None:
        sign = _SIGNS.get(trimmed(spaced(text)).strip("\\\"'").lower())
        return None if sign is None else sign == order

    return [Ask(judge, f"{sides[1]} {'<=>'[order + 1]} {sides[2]}")]


def _division(wording: Wording) -> list[Ask] | None:
    found = match(
        wording.text,
        rf"(\d+) ?[÷/] ?(\d+) ?= ?({GAP}|\d+) ?{REMAINDER} ?({GAP}|\d+)",
        rf"(\d+) ?(?:÷|除以) ?(\d+)的?商是?({GAP}|\d+)余数?是?({GAP}|\d+)",
    )
    if not found or not int(found[2]):
        return None
    results = divmod(int(found[1]), int(found[2]))
    working = f"{found[1]} = {found[2]} × {results[0]} + {results[1]}"
    asks = []
    for written, result in zip(found.groups()[2:], results, strict=True):
        if written == GAP and (ask := value_ask("", constant(result), wording)):
            asks.append(replace(ask, working=working))
        elif written != str(result):
            return None
    return asks


def _missing_numbers(wording: Wording) -> list[Ask] | None:
    text, count = wording.text, wording.text.count(GAP)
    # In "3□ + 5" the gap is a digit, and in "2 □/4" part of a mixed number.
    if not 0 < count <= len(_NAMES) or re.search(rf"[\d.{GAP}] ?\(*{GAP}|{GAP} ?[\d.(]", text):
        return None
    for name in _NAMES[:count]:
        text = text.replace(GAP, name, 1)
    try:
        links = parse_statement(text) if is_algebra(re.sub(r"\bx\b", "", text)) else ()
        if {name for link in links for name in link.names} != set(_NAMES[:count]):
            return None
        if any(link.op != "=" for link in links):
            return [_fitting(links, wording.text)] if count == 1 else None
        solutions = solve(links)
    except Declined:
        return None
    if len(solutions) != 1:
        return None
    asks = [value_ask(f"{wording.text}: {GAP}", solutions[0][name], wording) for name in _NAMES[:count]]
    if f"{GAP}%" in wording.text.replace(" ", ""):  # a key may repeat the sign that follows its blank
        asks = [ask and _without_percent(ask) for ask in asks] if count == 1 else asks
    return [ask for ask in asks if ask]


def _without_percent(ask: Ask) -> Ask:
    return replace(ask, judge=lambda text: None if "%" in text else ask.judge(text))


def _fitting(links: tuple[Node, ...], label: str) -> Ask:
    """Many numbers fit an inequality, so it is sound as a choice but not as a blank."""

    def judge(text: str) -> bool | None:
        value = rational(read_maths(text))
        return (
            None
            if value is None
            else holds(tuple(substitute(link, {"α": constant(value)}) for link in links))
        )

    return Ask(judge, label, doubt=_("More than one number may fit {sentence}.").format(sentence=label))
