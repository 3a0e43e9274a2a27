"""Finding other people's names: those on the roster, and any given as a friend's or a teacher's."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tutor.language.chinese import HAN
from tutor.language.lexicon import bases, plain
from tutor.safety.concepts import simplified
from tutor.safety.names import Span, is_the_name, readings, split_chinese

LONGEST_NAME = 4  # in words, or in Chinese characters
_WORD = re.compile(r"[a-z]+(?:'(?!s\b)[a-z]+)?|[\u3400-\u9fff]", re.IGNORECASE)
_GAP = re.compile(r"[ ,._·-]{0,2}")
# One syllable is a part of too many other things: Hong Kong, 200 yuan.
_SYLLABLE = re.compile(r"(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?[iu]?(?:a[io]?|ei?|ou?|[iu])(?:ng?)?")
_RELATION = (
    r"\b(?:classmate|deskmate|roommate|friend|teacher|coach|brother|sister|cousin|mother|father|mom|mum|dad)"
)
_HAN_RELATION = "(?:同学|同桌|朋友|室友|闺蜜|老师|班主任|教练|妈妈?|爸爸?|哥哥?|姐姐?|弟弟?|妹妹?)"
_TITLE = r"\b(?:m[rs]s?\.?|miss|teacher) "
_AFTER_RELATION = re.compile(rf"{_RELATION}s?,? (?:is )?$", re.IGNORECASE)
_CAPITALISED = r"(?-i:[A-Z][a-z]{1,20})"
_SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾"
    "肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫"
)
_PINYIN_SURNAME = (
    r"(?:wang|li|zhang|liu|chen|yang|huang|zhao|wu|zhou|xu|zhu|hu|guo|lin|luo|gao|zheng|liang|xie|feng|cao)"
)
# These surnames seldom start an ordinary word, so they need no 叫 before them.
_PLAIN_SURNAMES = "王李刘陈杨赵吴徐孙朱郭郑邓冯曹彭董潘袁蔡蒋杜魏吕卢姚沈崔谭汪廖贾邹邱尹薛闫"
_GIVEN = r"(?:(?![很是的和在说也都不我你他她点心])[\u4e00-\u9fff]){1,2}"
_INTRODUCED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_RELATION}(?:'s name is| name is|,? (?:is )?(?:called|named)|,)? (?:m[rs]s?\.? |miss )?"
        rf"(?!i\b)(?P<it>{_CAPITALISED}(?: {_CAPITALISED}){{0,2}})",
        rf"{_RELATION} is (?P<it>{_CAPITALISED}(?: {_CAPITALISED}){{1,2}})",
        rf"\bmy (?:\w{{1,12}} )?{_RELATION}(?:'s)?(?: name)?(?: is)?,? {_TITLE}"
        rf"(?P<it>{_CAPITALISED}|{_PINYIN_SURNAME})\b",
        rf"{_RELATION}(?:'s)?(?: name)?(?: is| called)?,? "
        rf"(?P<it>{_PINYIN_SURNAME} (?!(?:he|she|me|you|can|like|long|die)\b)"
        rf"(?:{_SYLLABLE.pattern}){{1,2}})\b",
        rf"{_HAN_RELATION}(?:名?叫|的?名字[是叫])(?P<it>[小{_SURNAMES}]{_GIVEN})",
        rf"{_HAN_RELATION}是?(?P<it>[{_PLAIN_SURNAMES}](?!老师|者){_GIVEN})",
        rf"(?P<it>[{_PLAIN_SURNAMES}张黄]老师)",
    )
]


def other_name_spans(text: str, school: tuple[str, ...], near: tuple[str, ...]) -> Iterator[Span]:
    """Anyone in the `school` by their whole name, and those `near` the student by a part of it too."""
    wholes, parts = _index(school)[0], _index(near)[1]
    words = list(_WORD.finditer(text))
    for at, first in enumerate(words):
        key, end = "", first.start()
        for count, word in enumerate(words[at : at + LONGEST_NAME], 1):
            if not _GAP.fullmatch(text, end, word.start()):
                break
            key, end = key + word[0].casefold().replace("'", ""), word.end()
            if (key in wholes or key in parts) and _names_someone(text, words[at : at + count]):
                yield first.start(), end
    for pattern in _INTRODUCED:
        matches = pattern.finditer(text)
        yield from (one.span("it") for one in matches if _is_given_as_a_name(one))


def _is_given_as_a_name(match: re.Match[str]) -> bool:
    after_a_title = re.search(rf"(?!teacher){_TITLE}$", match.string[match.start() : match.start("it")], re.I)
    return bool(after_a_title) or not all(map(bases, match["it"].split()))


def _names_someone(text: str, words: list[re.Match[str]]) -> bool:
    start, end = words[0].start(), words[-1].end()
    before, after, first = text[max(0, start - 40) : start], text[end : end + 20], words[0][0]
    if HAN.match(first) or _AFTER_RELATION.search(before):
        return True
    if re.search(f"{_TITLE}$", before, re.IGNORECASE) and not bases(first):
        return True
    if len(words) > 1:
        return not all(bases(word[0]) for word in words) or all(word[0].istitle() for word in words)
    if not (bases(first) or _SYLLABLE.fullmatch(first.casefold())):
        return True
    if not first.istitle() or re.search(r"\d ?$", before) or re.match(r" [A-Z][a-z]", after):
        return False
    return after.startswith(" and I") or is_the_name(first, before, after)


@lru_cache(maxsize=256)
def _index(names: tuple[str, ...]) -> tuple[frozenset[str], frozenset[str]]:
    spellings = [_spellings(name) for name in names]
    return (
        frozenset(key for wholes, _parts in spellings for key in wholes),
        frozenset(key for _wholes, parts in spellings for key in parts),
    )


@lru_cache(maxsize=20_000)
def _spellings(name: str) -> tuple[set[str], set[str]]:
    """The whole name in either order, and its parts. Each is without spaces."""
    name = simplified(plain(name)).replace("'", "")
    latin = [part for part in re.findall("[a-z]+", name) if len(part) > 1]
    wholes = {first + second for first in latin for second in latin if first != second}
    wholes |= {"".join(latin)} if len(latin) > 1 else set()
    parts = set(latin)
    for chinese in HAN.findall(name):
        family, given = split_chinese(chinese)
        if not given:
            continue
        wholes.add(chinese)
        parts |= {given if len(given) > 1 else given * 2, f"{family}老师", f"{family}同学"}
        for reading in readings(chinese):
            first, rest = (plain("".join(each)) for each in (reading[: len(family)], reading[len(family) :]))
            wholes |= {first + rest, rest + first}
            parts |= {first, rest}
    return wholes, parts
