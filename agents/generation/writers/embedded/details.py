"""The details of a text that a question can turn on, and others that could be mistaken for them."""

import random
import re
from decimal import Decimal
from functools import lru_cache

from agents.generation.words import HAN
from exams.questions import Difficulty

FIGURE = re.compile(r"(?<![A-Za-z0-9.,/:–~～-])\d+(?:[.,]\d+)*(?![A-Za-z0-9/:–~～-]|[.,]\d)")
# "More than 30" makes "more than 15" true as well.
_BOUNDED_BEFORE = re.compile(
    r"(?i)(?:\b(?:than|over|under|least|most|up to|within|before|after|by|since)"
    r"|超过|不[到足少]于?|至[少多]|逾)\W*\Z"
)
_BOUNDED_AFTER = re.compile(r".{0,3}?(?:以[上下内前后]|之[前后内])| ?\w* or (?:more|less|fewer)")
_YEARS = range(1000, 2031)
_BEFORE_A_YEAR = re.compile(r"(?i)\b(?:in|year|until) \Z")
_CEILINGS = {"%": 99, "％": 99, " per": 99, "月": 12, "日": 28, "时": 23, "世纪": 21}
# Steps for years and small counts, then percentages of any other figure.
_DISTANCES = {
    Difficulty.EASY.value: ((20, 40, 60), (2, 4, 6), (10, 25, 50, 200, 400, 1000)),
    Difficulty.MEDIUM.value: ((5, 10, 15), (1, 2, 3), (25, 50, 75, 150, 200, 300)),
    Difficulty.HARD.value: ((1, 2, 3), (1, 2, 3), (70, 80, 90, 110, 120, 130)),
}
SMALL_COUNT = 12
_NAME_TAGS = ("ns", "nr")  # places and people
_NOUN_TAGS = ("n", "nz")
_FUNCTION_TAGS = ("p", "u", "c", "v", "d", "f", "q", "r")


def other_figures(text: str, sentence: str, difficulty: str) -> list[str]:
    """The text with its one figure changed, the nearer the harder. Empty unless that surely makes it false.

    They come in an order that puts the true figure at any rank among the first three.
    """
    found = list(FIGURE.finditer(text))
    places = [each for each in FIGURE.finditer(sentence) if found and each[0] == found[0][0]]
    if (
        len(found) != 1
        or not places
        or not re.fullmatch(r"[1-9]\d*(?:,\d{3})*(?:\.\d+)?|0\.\d+", found[0][0])
    ):
        return []
    figure, before, after = found[0], sentence[: places[0].start()], sentence[places[0].end() :]
    if _BOUNDED_BEFORE.search(before) or _BOUNDED_AFTER.match(after):
        return []
    ceiling = next((most for unit, most in _CEILINGS.items() if after.startswith(unit)), None)
    values = _values_near(figure[0], ceiling, _is_a_year(figure[0], before, after), difficulty)
    random.Random(sentence).shuffle(values)
    shown = (f"{value:,f}" if "," in figure[0] else f"{value:f}" for value in values)
    return [text[: figure.start()] + each + text[figure.end() :] for each in shown]


def _is_a_year(figure: str, before: str, after: str) -> bool:
    """A round one is as likely to be a measure, unless the words beside it say."""
    if not figure.isdigit() or int(figure) not in _YEARS:
        return False
    return not figure.endswith("00") or after.startswith("年") or bool(_BEFORE_A_YEAR.search(before))


def _values_near(figure: str, ceiling: int | None, is_a_year: bool, difficulty: str) -> list[Decimal]:
    value = Decimal(figure.replace(",", ""))
    years, counts, percentages = _DISTANCES[difficulty]
    if is_a_year or (figure.isdigit() and (value <= SMALL_COUNT or (ceiling or 99) < 99)):
        ceiling = _YEARS[-1] if is_a_year else ceiling
        values = [value + sign * step for step in (years if is_a_year else counts) for sign in (1, -1)]
    else:
        # As round as the true figure, or that would stand out.
        unit = Decimal(1).scaleb(-len(figure.partition(".")[2]))
        if "." not in figure:
            digits = figure.replace(",", "")
            unit = Decimal(10) ** min(len(digits) - len(digits.rstrip("0")), len(digits) - 2)
        values = [round(value * share / 100 / unit) * unit for share in percentages]
    most = ceiling if ceiling and value <= ceiling else None
    return [each for each in dict.fromkeys(values) if 0 < each != value and (not most or each <= most)]


@lru_cache(maxsize=256)
def chinese_words(text: str) -> tuple[tuple[str, str], ...]:
    """Each word and its part of speech, by the dictionary alone: guessed words get guessed tags."""
    if not HAN.search(text):
        return ()
    import rjieba  # its dictionary takes a moment to load

    return tuple(rjieba.tag(text, False))


def chinese_names(text: str) -> dict[str, str]:
    """Each with its kind."""
    return _whole_words(text, _NAME_TAGS)


def recurring_nouns(sentence: str, source: str) -> list[str]:
    """The Chinese nouns of a sentence that its source uses elsewhere too, the longest first."""
    nouns = [word for word in _whole_words(sentence, _NOUN_TAGS) if source.count(word) > sentence.count(word)]
    return sorted(nouns, key=len, reverse=True)


def _whole_words(text: str, tags: tuple[str, ...]) -> dict[str, str]:
    """One beside a stray character is a piece of a word that the dictionary lacks."""
    words = [("。", "x"), *chinese_words(text), ("。", "x")]
    return {
        word: tag
        for before, (word, tag), after in zip(words, words[1:], words[2:], strict=False)
        if tag in tags and len(word) > 1 and not _is_stray(*before) and not _is_stray(*after)
    }


def _is_stray(word: str, tag: str) -> bool:
    return word in "·•" or (len(word) == 1 and bool(HAN.match(word)) and not tag.startswith(_FUNCTION_TAGS))


def other_names(name: str, sentence: str, source: str) -> list[str]:
    """Chinese names of its kind from elsewhere in the source, which a student has seen just as often."""
    kind = chinese_names(sentence).get(name)
    if kind == "ns" and not _rank(name):  # the dictionary takes 台风 and 大街 for places too
        return []
    return [
        other
        for other, tag in chinese_names(source).items()
        if tag == kind and other not in sentence and name not in other and _rank(other) == _rank(name)
    ]


def _rank(name: str) -> str:
    """A river isn't mistaken for a province."""
    return name[-1] if name[-1] in "江河湖海山岛洋省市县区镇国洲" else ""


def splits_a_word(start: int, end: int, sentence: str) -> bool:
    edges, at = {0}, 0
    for word, _tag in chinese_words(sentence):
        edges.add(at := at + len(word))
    return bool(HAN.search(sentence[start:end])) and not {start, end} <= edges
