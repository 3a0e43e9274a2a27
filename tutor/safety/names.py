"""Finding a student's own name in what they wrote."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product

from tutor.language.chinese import HAN
from tutor.language.lexicon import bases, parts_of_speech, plain
from tutor.safety.concepts import simplified

Span = tuple[int, int]

_DOUBLE_SURNAMES = (
    "欧阳",
    "司马",
    "上官",
    "诸葛",
    "东方",
    "皇甫",
    "慕容",
    "司徒",
    "令狐",
    "夏侯",
    "尉迟",
    "公孙",
    "长孙",
    "端木",
)
_INTRODUCED = re.compile(
    r"(?:\b(?:name|surname|nickname|username)(?:'s| is| was|:)?|\bcall(?:s|ed)? me"
    r"|\b(?:mr|mrs|ms|miss)\.?|叫|姓|名字是|我是) *$",
    re.IGNORECASE,
)
_NAME_GIVEN = re.compile(r"(?:叫|我是|名字是|name is|i am|i'm) *([\u4e00-\u9fff]{2,4})", re.IGNORECASE)
_MAYBE_INTRODUCED = re.compile(r"\b(?:i am|i'?m|this is|it's) +$", re.IGNORECASE)
_A_DATE_BEFORE = re.compile(
    r"(?:\b(?:in|on|of|until|since|from|by|last|next|this|early|late)|\d(?:st|nd|rd|th)?) +$", re.I
)
_MONTHS = ("april", "may", "june", "august", "march")
_CLAUSE_ENDS = re.compile(r" *(?:$|[,.!;。\n]|and\b|from\b|here\b|speaking\b)", re.IGNORECASE)
_NOT_NAMES = ("de", "da", "del", "van", "von", "der", "bin", "al", "la", "le", "jr")


def name_spans(text: str, name: str, username: str) -> Iterator[Span]:
    """`text` has been folded by `redaction`: simplified, half-width and without accents."""
    certain, parts = _patterns(name, username)
    yield from (match.span() for match in certain.finditer(text))
    for match in parts.finditer(text):
        if is_the_name(match[0], text[: match.start()][-60:], text[match.end() :]):
            yield match.span()
    # The roster may have only the pinyin of a name that is given here in characters.
    for match in _NAME_GIVEN.finditer(text):
        for end in range(match.start(1) + 2, match.end(1) + 1):
            if any(
                certain.fullmatch(f"{each[0]} {''.join(each[1:])}")
                for each in readings(text[match.start(1) : end])
            ):
                yield match.start(1), end


def is_the_name(word: str, before: str, after: str) -> bool:
    """For a part that may also be an ordinary word, such as Will, May, He or 白."""
    if _INTRODUCED.search(before):
        return not bases(word) or word[0].isupper() or bool(_CLAUSE_ENDS.match(after))
    if HAN.match(word):
        return before.endswith(("小", "老")) or after.startswith(("同学", "先生", "小姐", "女士"))
    if not bases(word):
        return True
    if _MAYBE_INTRODUCED.search(before) and _CLAUSE_ENDS.match(after):
        is_predicate = parts_of_speech(word) & {"adjective"} and word.islower()
        return not is_predicate and not (word.lower() in _MONTHS and before.lower().endswith("it's "))
    if word.lower() in _MONTHS and (_A_DATE_BEFORE.search(before) or re.match(r" +(?:the +)?\d", after)):
        return False
    if re.search(r"(?:^|[.!?。\n\"“])\W*$", before):  # every word has a capital here
        subject = re.match(r"(?:'s| is| here| speaking)\b| *(?:$|[.!])", after)
        return bool(subject) and word.lower() not in _MONTHS and "pronoun" not in parts_of_speech(word)
    return word.istitle()


@lru_cache(maxsize=1024)
def _patterns(name: str, username: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """What is the name wherever it stands, and what needs a look at the words around it."""
    name = simplified(plain(name))
    latin = [part for part in re.findall(r"[^\W\d_]+(?:'[^\W\d_]+)?", HAN.sub(" ", name)) if len(part) > 1]
    whole = [_words(first, second) for first, second in product(latin, latin) if first != second]
    parts = [_words(part) for part in latin if part not in _NOT_NAMES]
    if len(latin) > 2:
        whole += [_words(*latin), _words(*latin[1:], latin[0])]
    runs = HAN.findall(name)
    for chinese in {*runs, "".join(runs)} - {""}:
        family, given = split_chinese(chinese)
        for written in filter(None, (chinese, family, given)):
            (whole if len(written) > 1 else parts).append(" *".join(written))
        if len(given) == 1:
            whole.append(given * 2)
        for reading in readings(chinese) if given else ():
            first, rest = reading[: len(family)], reading[len(family) :]
            whole += [_words(*first, *rest), _words(*rest, *first)]
            parts += [_words(*first), _words(*rest)]
    if username := simplified(plain(username)):
        # A short number is also a price or a room, so `redaction` treats it as the student's number.
        (parts if username.isalpha() else whole).extend([] if username.isdigit() else [_words(username)])
    certain, doubtful = ("|".join(sorted(each, key=len, reverse=True)) or "(?!)" for each in (whole, parts))
    return re.compile(certain, re.IGNORECASE), re.compile(doubtful, re.IGNORECASE)


def split_chinese(name: str) -> tuple[str, str]:
    """The family name and the given name."""
    split = 2 if name.startswith(_DOUBLE_SURNAMES) and len(name) > 2 else 1
    return name[:split], name[split:]


def _words(*words: str) -> str:
    joined = "[ ,._'-]{0,2}".join(re.escape(word).replace("ü", "(?:u|v|yu)") for word in words)
    return rf"(?<![a-z0-9]){joined}(?![a-z0-9]|'t)"


def readings(chinese: str) -> Iterator[tuple[str, ...]]:
    """Surnames such as 曾 and 单 aren't read as the common word is, so rarer readings count too."""
    from pypinyin import Style, pinyin

    each = (pinyin(character, style=Style.NORMAL, heteronym=True, v_to_u=True)[0] for character in chinese)
    return islice(product(*(sounds[:3] if at == 0 else sounds[:2] for at, sounds in enumerate(each))), 24)
