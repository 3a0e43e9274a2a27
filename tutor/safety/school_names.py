"""Finding the name of the student's school. "My school" and "a middle school" name none."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tutor.language.chinese import HAN
from tutor.language.lexicon import bases, plain
from tutor.safety.concepts import simplified
from tutor.safety.names import Span, readings

_SORT = (
    r"(?:primary|elementary|middle|junior|senior|high|secondary"
    r"|international|experimental|foreign|languages?)"
)
_SCHOOL = rf"(?:{_SORT} ){{0,3}}(?:school|academy|college)\b"
_HAN_SCHOOL = r"(?:实验|外国语|国际|附属|高级|初级){0,2}(?:小学|中学|学校|高中|初中|学院|附中|附小)"
_NUMBERED = r"(?:(?:no\.? ?|number )\w{1,9} )"
_ATTENDS = (
    r"(?:\b(?:stud(?:y|ies|ying|ent)|pupil|learn) (?:at|in|of|from)|\battends?"
    r"|\bschool(?:'s)?(?: name)?(?: is)?(?: called| named)?:?) (?:the )?"
)
_NOT_A_NAME = (
    rf"(?!(?:{_SORT}|the|an?|my|our|your|his|her|their|this|that|at|in|to|of|from|for|and|but|is|i|no|after|before"
    r"|every|some|one|same|good|big|small|new|old|nice|very|public|private|boarding|summer|english|chinese)\b)"
)
_HAN_NAME = r"(?:(?![我你他她们的在是上读去到从了和这那个所家叫自于有回爱欢想念间])[\u4e00-\u9fff\d])"
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?<=[\w,] )(?P<it>(?:{_NOT_A_NAME}(?-i:[A-Z][a-z']{{1,20}}) ){{1,3}}{_NUMBERED}?{_SCHOOL})",
        rf"\b(?P<it>{_NUMBERED}{_SORT} {_SCHOOL})",
        rf"{_ATTENDS}(?P<it>(?:{_NOT_A_NAME}[a-z']{{2,20}} ){{1,3}}{_NUMBERED}?{_SCHOOL})",
        r"(?:我们?的?学校)的?(?:名字[是叫]|名?叫)(?!我|你|大家|什么|学生|家长|同学)(?P<it>[\u4e00-\u9fff]{2,12})",
        rf"\bmy school(?:'s)? (?:name is|is called|is named) "
        rf"(?P<it>{_NOT_A_NAME}[a-z]{{2,20}}(?: {_SCHOOL})?)",
        rf"(?:[在是读叫]|来自|就读于)(?P<it>上?{_HAN_NAME}{{2,12}}(?:{_HAN_SCHOOL}|(?<=[一二三四五六七八九十])[中小](?![午心时]))"
        r")(?!生)",
    )
]


def school_spans(text: str, school: str) -> Iterator[Span]:
    for pattern in (*_PATTERNS, *_own_patterns(school)):
        yield from (match.span("it") for match in pattern.finditer(text))


@lru_cache(maxsize=256)
def _own_patterns(school: str) -> list[re.Pattern[str]]:
    """The whole name anywhere. Its own part may be a town or a word, so that needs "school" near it."""
    patterns = []
    for name in re.findall(r"[\u4e00-\u9fff]{2,}|[a-z\d][a-z\d .'&-]*", simplified(plain(school))):
        name = name.strip().removeprefix("the ")
        own = re.sub(rf" ?{_SCHOOL}$|{_HAN_SCHOOL}$|(?: {_SORT})+$", "", name)
        if not own or name.isdigit():
            continue
        is_a_word = name.isalpha() and bool(bases(name))
        patterns.append(
            rf"(?<=[\w,] )(?P<it>(?-i:{name.title()}))\b" if is_a_word else f"(?P<it>{_loose(name)})"
        )
        patterns += [
            rf"(?P<it>{_loose(own)} ?(?:{_SCHOOL}|{_SORT}\b|{_HAN_SCHOOL}))",
            rf"(?:{_ATTENDS}|学校[是叫])(?P<it>{_loose(own)})",
        ]
        # "北京市朝阳实验小学" is also said without its city or district.
        if (short := re.sub(r"^.+[省市区县](?=.{4})", "", name)) != name:
            patterns.append(f"(?P<it>{short})")
        if HAN.fullmatch(core := re.sub(r"^.+[省市区县](?=..)", "", own)):
            patterns.append(rf"(?P<it>{core})(?:的学生|上学|读书)")
            for reading in readings(core):
                patterns.append(rf"(?P<it>{_loose(' '.join(reading))} {_SCHOOL})")
    return [re.compile(pattern, re.IGNORECASE) for pattern in patterns]


def _loose(name: str) -> str:
    return (
        r"(?<![a-z])" + r"[ .'&-]{0,3}".join(re.findall(r"[a-z]+|\d+|[\u4e00-\u9fff]", name)) + r"(?![a-z])"
    )
