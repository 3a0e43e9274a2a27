"""Options' letters as they are written on paper, and as a text names them."""

import re
import unicodedata
from collections.abc import Set

from exams.questions import letter

NO_ANSWER = re.compile(r"[-–—_./]*|n/a|未答|未作答|空", re.IGNORECASE)
NAMED_OPTION = re.compile(r"\b(?i:options?|choices?) \(?[A-H]\b|选项 ?[A-H]|(?<![A-Za-z])[A-H] ?选?项")
_LETTER_AS_ANSWER = re.compile(
    r"(?:[选为是]|选择|答案[:：]?|排除|(?i:\b(?:answers?|key)(?: is| are|:)|\bchoose))"
    r" ?[(（]?[A-H]+(?![A-Za-z])"
    r"|(?<![A-Za-z])[A-H][)）]? ?(?:正确|错误|不正确|不对|(?:is|are) (?:(?:in)?correct|right|wrong)\b)"
)
_OPTION_BY_PLACE = re.compile(
    r"\b(?:first|second|third|fourth|fifth|[1-5](?:st|nd|rd|th)|last|final|previous|next)"
    r" (?:two |three )?(?:option|choice|answer|one|statement)s?\b"
    r"|\b(?:options?|choices?|answers?(?: is| are|:)?) [(\"“]?(?:[b-h]\b|a\b(?! \w))"
    r"|\b(?:option|choice)s? [1-8]\b|(?<![\w)])\([a-h]\)|选[a-h](?![a-z])"
    r"|(?:第[一二三四五1-5]|最后一|[前后][两二三])个?(?:选项|答案|项)|选项[一二三四五1-5]",
    re.IGNORECASE,
)
_LONE_LETTERS = re.compile(r"(?<![A-Za-z0-9°])[A-Z]{1,4}(?![A-Za-z0-9])")
# The article, which a verb or a joining word never follows, and names such as "vitamin C".
_NOT_AN_OPTION = re.compile(
    r"(?:^|(?<=[.!?] ))A (?!(?:is|are|was|has|does|can|cannot|would|and|or|but|only|because"
    r"|\w+n't|\w+[a-rtv-z]s)\b)(?=[a-z])|(?:维生素|(?i:vitamin) )[A-Z]"
)


def is_no_answer(text: str) -> bool:
    return bool(NO_ANSWER.fullmatch(unicodedata.normalize("NFKC", text).strip()))


def letters_in(text: str) -> str:
    """`B`, `AC` or `a, c`, in capitals and without what stands between them."""
    return re.sub(r"\bAND\b|[\s,;|/&+.()\[\]、。和]", "", unicodedata.normalize("NFKC", text).upper())


def names_an_option(text: str, count: int, labels: Set[str] = frozenset()) -> bool:
    """In words, or by a lone letter of one of `count` options. It errs towards yes."""
    text = bare(text)
    if any(pattern.search(text) for pattern in (NAMED_OPTION, _LETTER_AS_ANSWER, _OPTION_BY_PLACE)):
        return True
    letters = {letter(position) for position in range(count)}
    return any(set(found) <= letters for found in lone_letters(text) - labels)


def lone_letters(text: str) -> set[str]:
    return set(_LONE_LETTERS.findall(_NOT_AN_OPTION.sub("", text)))


def bare(text: str) -> str:
    return " ".join(re.sub(r"[*`$]", "", unicodedata.normalize("NFKC", text)).split())
