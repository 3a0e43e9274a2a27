"""A stem that holds its own answer tests nothing."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.checks.answers import Answers
from exams.checks.finding import Finding
from exams.marking import read_number
from exams.marking.quantities import read_quantity
from exams.marking.text import HAN, tidy
from exams.maths import plain

LONGEST_STEM = 320  # a longer one holds a text to read, where the answer belongs

_COMMON_WORDS = re.compile(
    "(?:that|this|these|those|there|their|they|them|then|than|with|from|have|been|were|will|would|could|should"
    "|what|when|where|which|while|does|some|many|much|more|most|into|your|about|very|also|because|each|true|false"
    "|the|and|are|was|has|had|not|but|for|his|her|its|our|you|she|can|did|who|one|all|any|too|out|yes)"
)
# The student is meant to pick the answer out of the stem, or to change a word that is given.
_OFFERS_ANSWERS = re.compile(
    r"\bor\b|\w ?/ ?[a-z]|\b(?:choose|pick|select|word bank|among"
    r"|out of|of these|following|list|read|copy|spell\w*"
    r"|sentence|noun|verb|adjective|adverb|subject|plural|singular"
    r"|tense|participle|form of|rhymes?|pattern|next"
    r"|order|odd one|unscramble|capital letter|poem|proverb|saying)\b"
    r"|还是|或|选|其中|中,|下列|阅读|句|词语|成语|诗|默写|规律|排序|顺序|照样子|仿写",
    re.IGNORECASE,
)
# The stem names several things, and the work is in finding which is meant.
_NEEDS_REASONING = re.compile(
    r"\b(?:than|more|most|less|least|fewer|\w{3,}est|first|last|who|whose|where|when|if|before|after|but|while"
    r"|whereas|again|back|still|remains?)\b|\d.*\d|比|最|更|较|谁|哪里|如果|先|而|仍|又",
    re.IGNORECASE,
)
_ASKS_FOR_NAME = re.compile(
    r"(?i)\b(?:called|known as|named?|termed|term|referred to)\b|叫|称为|称作|称之为|名称"
)
_QUOTED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\"[^\"]*\"|(?<!\w)'[^']*'(?!\w)|《[^《》]*》|`[^`]*`")


def given_away(stem: str, answers: Answers) -> Iterator[Finding]:
    stem = plain(stem)
    if len(stem) + 2 * len(re.findall(f"[{HAN}]", stem)) > LONGEST_STEM or _OFFERS_ANSWERS.search(stem):
        return
    if any(_find(text, stem) for text in answers.wrong):
        return
    unquoted = _QUOTED.sub(" ", stem)
    for answer in answers.right:
        found = find_telling(answer, unquoted)
        if found is None:
            continue
        message = _("The stem gives the answer away: it says “{text}”.").format(text=found[0])
        if _is_certain(answers, unquoted, found):
            yield Finding.fault(message)
        else:
            yield Finding.doubt(
                _("The stem may give the answer away: it says “{text}”.").format(text=found[0])
            )


def find_telling(answer: str, text: str) -> re.Match[str] | None:
    return _find(answer, text) if _is_telling(tidy(answer)) else None


def _is_telling(answer: str) -> bool:
    """Numbers, symbols and little words turn up in a stem by chance."""
    if read_number(answer) is not None or (re.match(r"\W*\d", answer) and read_quantity(answer)):
        return False
    if re.search(f"[{HAN}]{{2}}", answer):
        return True
    return bool(re.fullmatch(r"[^\W\d_]{3}[\w' -]*|(?:an?|\w\w) [\w' -]{4,}", answer)) and not (
        _COMMON_WORDS.fullmatch(answer.lower()) or re.search(r"\d", answer)
    )


def _find(answer: str, stem: str) -> re.Match[str] | None:
    answer = re.sub("(?i)^(?:the|an?) ", "", tidy(answer))
    return re.search(rf"(?i)(?<![a-z-]){re.escape(answer)}(?![a-z-])", stem) if answer else None


def _is_certain(answers: Answers, stem: str, found: re.Match[str]) -> bool:
    around = stem[max(0, found.start() - 5) : found.start()] + "|" + stem[found.end() : found.end() + 5]
    if re.search(r"(?:and |和|与)\||\|(?: and|和|与)", around) or answers.places > 1:
        return False  # one of several things named
    if _ASKS_FOR_NAME.search(stem):
        return True
    if _NEEDS_REASONING.search(stem) or answers.are_offered:
        return False
    # Within one clause, the word may only be part of another name: "Carbon dioxide is oxygen and ___".
    gap = stem.find("___") if "___" in stem else len(stem)
    between = stem[min(gap, found.end()) : max(gap, found.start())]
    return bool(re.search(rf"[.;!?]|[{HAN}],|,[{HAN}]|^,|, so\b", between))
