"""Strips a stem to the one thing that it asks.

Only wording that is known to change nothing is removed. Whatever else is left stops the readers from
matching, which is how code knows that it doesn't understand a question.
"""

import re
from dataclasses import dataclass

from exams.marking import read_number
from exams.marking.text import HAN
from exams.maths import plain

GAP = "□"
MAX_STEM = 400

_GAPS = re.compile(
    r"\\underline\{(?:\\hspace\{\w+\}|\\q?quad|[\s~\\])*\}|(?:\\?[_＿]){2,}|[☐▢◻⬜]|\[\s*\]"
    r"|[(（](?:[\s$_?？]|\\q?quad)*[)）]"
)
_ASIDES = re.compile(
    r"^(?:q(?:uestion)? ?)?\d{1,2}[.)](?= [^\d\W]|[^\x00-\x7f\W])|[(\[]\d+ ?(?:marks?|points?|分)[)\]]"
    r"|\(?\b(?:select|choose|tick|check|mark|pick) (?:all|each"
    r"|every one)(?: the \w+)? that appl(?:y|ies)\b\.?\)?"
    r"|\(?\b(?:select|choose|tick|circle|pick) (?:the"
    r"|all(?: the)?) (?:correct|right|best) (?:answer|option)s?"
    r"(?:[.:)]+|$)|^(?:fill in|complete)(?: the)?(?: missing| correct)?"
    r"(?: (?:blank|gap|box|number|equation|number sentence|sum|calculation|statement)(?:e?s)?)? ?[.:]"
    r"|,? ?\bwithout (?:using )?a calculator\b,?|\bshow your work(?:ing)?\.?|\bplease\b"
    r"|\(?(?:可?多选|单选)题?\)?:?|^(?:填空题?|填一填|选择题|在(?:括号|横线|□)[里上内中]填上?(?:合适|适当)的数)[.:,]?|请问?",
    re.IGNORECASE,
)
_PLACES = {
    "whole number": 0, "integer": 0, "unit": 0, "one": 0, "ten": -1, "hundred": -2, "thousand": -3,
    "ten thousand": -4, "hundred thousand": -5, "million": -6, "tenth": 1, "hundredth": 2, "thousandth": 3,
    "10": -1, "100": -2, "1000": -3, "1,000": -3, "10000": -4, "10,000": -4, "0.1": 1, "0.01": 2, "0.001": 3,
    "整数": 0, "个位": 0, "十位": -1, "百位": -2, "千位": -3, "万位": -4, "亿位": -8,
    "十分位": 1, "百分位": 2, "千分位": 3,
}  # fmt: skip
_PLACE = "|".join(sorted(map(re.escape, _PLACES), key=len, reverse=True))
_YOUR_ANSWER = r"(?:(?:and )?(?:give|giving|write|express|leave|round) (?:your|the) (?:answer|result) )?"
_ROUNDING = re.compile(
    rf"[,(]? ?{_YOUR_ANSWER}(?:(?:when |is )??rounded "
    rf"|correct )?(?:off )?to (?:the nearest (?P<place>{_PLACE})"
    r"(?![\w-])|(?P<count>\w+) (?:decimal places?|d\.?p\b\.?))\)?"
    rf"|[,(]?(?:结果|得数)?(?:用四舍五入法|四舍五入)?,?(?:保留|精确到|(?<=四舍五入)到)"
    rf"(?:(?P<chinese_count>\w)位小数|(?P<chinese_place>{_PLACE}))\)?",
    re.IGNORECASE,
)
_FORMS = {
    "simplest": r"(?:as a fraction )?(?:in|to) (?:its |the )?(?:simplest form"
    r"|lowest terms)|as a simplified fraction"
    r"|and simplify|simplify your answer|最简分数|最简形式",
    "mixed": "(?:as|to|into) a mixed (?:number|fraction)|带分数",
    "improper": "(?:as|to|into) an improper fraction|假分数",
    "decimal": "(?:as|to|into) a decimal(?: number)?|in decimal form|小数",
    "percent": "(?:as|to|into) a percent(?:age)?|百分数",
    "fraction": "(?:as|to|into) a fraction|分数",
}


@dataclass(frozen=True)
class Wording:
    text: str  # with every blank as GAP, and no end punctuation
    form: str = ""  # how the answer must be written: a name in `forms`
    places: int | None = None  # to which it is rounded


def read_wording(stem: str) -> Wording | None:
    if len(stem) > MAX_STEM:
        return None
    # A line break parts two sums, unless what follows only goes on with the first.
    text = re.sub(r"(?<=[\d_$)）])[ \t]*\n\s*(?=[\d$])", "; ", _GAPS.sub(GAP, stem))
    text = re.sub(r"(?<![\w)])\*\*(?=\S)(.+?)\*\*(?!\d)|(?<=[^\x00-\x7f])\*\*(\D+?)\*\*", r"\1\2", text)
    text = _ASIDES.sub(" ", spaced(text))
    text = re.sub(r"(?:(?<=[=+×÷]) ?\?|\?(?= ?[=+×÷/]))", f" {GAP}", text)
    places = None
    if rounding := _ROUNDING.search(text):
        count = read_number(rounding["count"] or rounding["chinese_count"] or "")
        named = _PLACES.get((rounding["place"] or rounding["chinese_place"] or "").lower())
        places = named if count is None else int(count)
        if places is None or places > 10:
            return None
        text = text.replace(rounding[0], " ", 1)
    form = ""
    for name, words in _FORMS.items():
        english, _bar, chinese = re.sub(rf"\|(?=[{HAN}])", "\n", words, count=1).partition("\n")
        demand = (
            rf"(?i)[,(]? ?{_YOUR_ANSWER}(?:written |expressed )?\b(?:{english})\b\)?"
            rf"|[,(]?(?:结果|得数)?(?:[化写改约]+[成为]|转[化换][成为]|用|填)(?:{chinese})(?:表示)?\)?"
        )
        if not form and re.search(demand, text):
            form, text = name, re.sub(demand, " ", text, count=1)
    text = re.sub(
        rf"(?i)(?:(?<=[^.][.?])|[.?,]? ?(?:answer|答案?) ?:) ?{GAP}[ .]*$", "", trimmed(spaced(text))
    )
    return Wording(trimmed(text), form, places)


def spaced(text: str) -> str:
    """Plain notation, without the spaces that mean nothing beside Chinese."""
    return re.sub(rf"(?<=[{HAN}]) | (?=[{HAN}])", "", plain(text))


def trimmed(text: str) -> str:
    return text.strip(" ,;:?").rstrip(" .,;:?")


def says_only(text: str, english: str, chinese: str) -> bool:
    """Whether the text has nothing but punctuation and these words, which are parted by spaces."""
    known = {*english.split(), *(f"{word}s" for word in english.split())}
    rest = re.sub("[a-z]+", lambda word: "" if word[0] in known else word[0], text.lower())
    rest = re.sub("|".join(sorted(chinese.split(), key=len, reverse=True)), "", rest)
    return not re.search(rf"[^\s,.;:?!、\"'“”()*{GAP}-]", rest)


def match(text: str, *patterns: str) -> re.Match[str] | None:
    """The first pattern that accounts for the whole text."""
    return next(filter(None, (re.fullmatch(pattern, text, re.IGNORECASE) for pattern in patterns)), None)
