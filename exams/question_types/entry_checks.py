"""What the checks of types made of entries share. See `entries`."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator

from django.utils.translation import gettext as _

from exams.checks.finding import Finding
from exams.question_types.letters import bare
from exams.questions import Question

_YEAR = r"(?:1\d|20)\d\d"
_NEVER_A_VALUE = re.compile(
    r"(?i):|\d ?[ap]\.?m\b|\d(?:st|nd|rd|th)\b|\d~\d|\d ~ \d"  # a time, a ratio, a rank or a range
    rf"|^{_YEAR}([-/])\d\d?\1\d\d?\b|^\d\d?([-/])\d\d?\2{_YEAR}\b"  # a whole date
    r"|\d\.\d+\.\d|^[(+]?0\d|^\+\d+[ -]\d+[ -]\d"  # a version, a code or a phone number
)
# A range, a score, a phone number or a short date, unless the question is about sums.
_MAYBE_A_SUM = re.compile(
    r"[-+(£€¥]?\d[\d.,() ]*(?:[-–—] ?[£€¥]?\d[\d., ]*)+\D*|\d[\d.,]* ?(\D+?) ?[-–—] ?\d[\d.,]* ?\1"
    r"|\d+/\d+/\d+"
)
_MAYBE_A_FRACTION = re.compile(rf"{_YEAR}/\d\d?|\d\d?/{_YEAR}")  # or a month, or a season
_MAYBE_A_DAY = re.compile(r"(?<!\d)\d++[/.]\d+")  # or a time of day
_ABOUT_SUMS = re.compile(
    r"(?i)\b(?:sum|calculat|expression|subtraction|division|difference|quotient|answer|evaluate|work out)"
    r"|算|式子|得数|答案"
)
_ABOUT_FRACTIONS = re.compile("(?i)fraction|decimal|percent|分数|小数")
_ABOUT_DATES = re.compile(r"(?i)\b(?:date|year)|年|时间")
_OPERATION = re.compile(r"[\d)] ?[+×÷*] ?[\d(]")


def only_look_like_values(stem: str, texts: Collection[str]) -> set[str]:
    """The texts that could be misread as a number or a sum, such as 2019-12-01 or the score 3-1."""
    are_sums = _ABOUT_SUMS.search(stem) or any(map(_OPERATION.search, texts))
    doubtful = [] if are_sums else [_MAYBE_A_SUM]
    if not are_sums and not _ABOUT_FRACTIONS.search(stem):
        doubtful.append(_MAYBE_A_FRACTION)
    if _ABOUT_DATES.search(stem):
        doubtful += [_MAYBE_A_SUM, _MAYBE_A_DAY]
    return {
        text
        for text in texts
        if _NEVER_A_VALUE.search(bare(text))
        or any(pattern.fullmatch(unicodedata.normalize("NFKC", text).strip()) for pattern in doubtful)
    }


def named_letters(question: Question, is_named: Callable[[str], bool]) -> Iterator[Finding]:
    if is_named(question.stem):
        yield Finding.doubt(
            _("The stem seems to name a letter, but students see other letters. Quote the text instead.")
        )
    if is_named(question.explanation):
        yield Finding.doubt(
            _(
                "The explanation seems to name a letter, but students see other letters, "
                "so it is hidden from them. Quote the text instead."
            )
        )
