"""Stems that ask for the value of something: "What is 17 × 6?", "计算：1/2 + 1/3 = ___", "Simplify 6/8"."""

import re
from dataclasses import replace

from exams.checks.answers import Answers
from exams.checks.computed.asks import Ask, value_ask
from exams.checks.computed.phrases import rational, read_maths, read_value
from exams.checks.computed.wording import GAP, Wording, match, spaced, trimmed
from exams.maths import Node

_VERBS = {
    "": "calculate|compute|evaluate|work out|find|determine|solve|what is|what's|how much is|what number is"
    "|which(?: one| number)?(?: of (?:the following|these))? is|计算|口算|算一算|求出?|直接写出?得数",
    "restated": "write|express|convert|change|round(?: off)?|把|将",
    "simplest": "(?:fully )?simplify(?: fully)?|reduce"
    "|what is the simpl(?:est|ified) form of|化简|约分|合并同类项",
    "expanded": "expand(?: and simplify)?|multiply out|展开",
    "factorised": "(?:fully )?factor(?:i[sz]e)?(?: fully| completely)?|因式分解|分解因式",
}
_VERB_AFTER = {"化简|约分": "simplest", "展开": "expanded", "因式分解|分解因式": "factorised"}
_VALUE_OF = r"(?:the )?(?:exact )?(?:value of|result of|answer to|answer for) "
_IS = r"=|≈|is equal to|is|equals?|equal to|makes?|gives|约?等于|约?[是为]|得到?"
_HOW_MUCH = rf"{GAP}|what|多少|几"


def read_values(wording: Wording, answers: Answers) -> list[Ask] | None:
    ask = _share(wording) or _value(wording) or _price(wording)
    return [ask] if ask else None


def _price(wording: Wording) -> Ask | None:
    signs = set(re.findall(rf"[$¥£€](?=[\d{GAP}])", wording.text))
    if len(signs) != 1:
        return None
    (sign,) = signs
    ask = _value(replace(wording, text=wording.text.replace(sign, "")))
    value = rational(ask.value) if ask else None
    if ask is None or value is None or (value * 100).denominator != 1:  # money is rounded unasked
        return None
    return replace(ask, judge=lambda answer: ask.judge(spaced(answer).removeprefix(sign)))


def asked_value(text: str) -> tuple[str, str]:
    """The thing whose value is asked for, and the form that the verb asks for."""
    form = ""
    for name, verbs in _VERBS.items():
        if verb := match(
            text, rf"(?:{verbs})(?![a-z])(?: the following(?: \w+)?|下[列面]各?[式题])? ?[:,.]? ?(.+)"
        ):
            form, text = name, verb[1]
            break
    if does := match(text, r"what does (.+) (?:equal|make)", r"what do you get (?:when|if) you (.+)"):
        text = does[1]
    text = re.sub(rf"(?i)^{_VALUE_OF}", "", text)
    text = trimmed(re.sub(rf"(?i),? ?(?:(?:{_IS}) ?:? ?)?(?:{_HOW_MUCH})[?. {GAP}]*$| ?(?:{_IS})$", "", text))
    text = re.sub("[的,]?(?:正确|计算|运算)?(?:结果|得数|答案)$|的值$|(?<=\\d)的?近似[数值]$", "", text)
    for verbs, name in _VERB_AFTER.items():
        if after := match(text, f"(.+?)(?:{verbs})后?"):
            form, text = name, after[1]
    return trimmed(text), form


def _value(wording: Wording) -> Ask | None:
    text, form = asked_value(wording.text)
    restates = bool(wording.form) or wording.places is not None
    if (form == "restated" or "≈" in wording.text or re.search("约[等是为]", wording.text)) and not restates:
        return None  # an estimate, or a form that we don't know
    # "17 ÷ 5的商" leaves out the remainder, so only the other names are dropped.
    node = read_value(text) or read_value(re.sub("的[和差积]$", "", text))
    if node is None or (node.names and form in ("", "restated") and not re.search("计算", wording.text)):
        return None
    if form in ("expanded", "factorised") and not node.names:
        return None  # place value or prime factors
    if read_maths(text) and not (restates or form) and not _is_sum(node, text, wording.text):
        return None  # "What is 1/2?" and "What is 911?" ask for no calculation
    ask = value_ask(text, node, wording, "" if form == "restated" else form)
    if ask and re.search("(?i)(?<!positive )(?<!principal )square root of", text):
        return replace(ask, judge=lambda answer: _as_either_root(ask, answer))
    return ask


def _is_sum(node: Node, text: str, stem: str) -> bool:
    if "=" in stem or re.search("(?i)calculat|evaluat|work out|value|计算|等于", stem):
        return bool(node.args)
    return bool(node.args) and not re.fullmatch(
        r"-?[\d.]+%?|\d+/\d+/\d+|\d{3,}-\d{4}|9/11|24/7|20/20|50/50", text
    )


def _as_either_root(ask: Ask, answer: str) -> bool | None:
    """Some books call -7 a square root of 49 too."""
    verdict = ask.judge(answer)
    return None if verdict is False and ask.judge(f"-({answer})") else verdict


def _share(wording: Wording) -> Ask | None:
    """Which percentage one number is of another, or the whole that a share was taken from."""
    text = re.sub(rf"\?? ?{GAP}$", "", wording.text) if wording.text.count(GAP) > 1 else wording.text
    part, whole = "(?P<part>.+?)", "(?P<whole>.+?)"
    if found := match(
        text,
        f"what percent(?:age)? of {whole} is {part}",
        f"{part} is what percent(?:age)? of {whole}",
        f"{part}[是占]{whole}的百分之(?:几|多少)",
    ):
        form = "percent"
    elif found := match(
        text,
        f"{part} is (?P<whole>.+?%) of (?:what(?: number)?|{GAP})",
        f"(?P<whole>.+?%) of (?:what number|{GAP}) is {part}",
        rf"(?:if )?(?P<whole>.+?%) of a number is {part}[.,] (?:what is|find) the number",
        rf"一个数的{whole}是{part},(?:求|那么)?这个数(?:是(?:{_HOW_MUCH})?)?",
    ):
        form = ""
    else:
        return None
    above, below = read_maths(found["part"]), read_maths(found["whole"])
    if above is None or below is None or above.names or below.names:
        return None
    ask = value_ask(f"{found['part']} ÷ ({found['whole']})", Node("/", (above, below)), wording)
    if ask is None or form != "percent":
        return ask
    # The word "percent" is in the stem, so 25 and 25% both say it.
    return replace(ask, value=None, judge=lambda text: ask.judge(re.sub(r"^([\d.]+)$", r"\1%", text.strip())))
