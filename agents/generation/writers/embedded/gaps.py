"""Cutting a gap that has one fair answer."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from agents.generation.brief import Unusable
from agents.generation.words import HAN, terms
from agents.generation.writers.embedded.details import FIGURE, chinese_names, splits_a_word
from exams.questions import GAP
from textio.spans import split_spans

MOST_WORDS, MOST_CHARACTERS = 3, 8
FEWEST_TERMS_LEFT = 4
FEWEST_CHARACTERS_BETWEEN = 5

_NAME = re.compile(
    r"(?<=[a-z,] )(?<![’']s )[A-Z][a-z]{2,}(?:[ -][A-Z][a-z]+){0,2}(?![\w’'-]| [A-Z]| of [A-Z])"
)
_NAMED_TERM = re.compile(
    r"\b(?:called|known as|referred to as|termed) (?:an? |the )?([a-z]+(?: [a-z]+){0,2})(?=[.,;])"
    r"|\A([A-Z][a-z]{3,}) (?:is|are) (?:the|an?) "
    r"|(?:称为|叫做|叫作|称作)“?([\u4e00-\u9fff]{2,6})”?(?=[，。；])"
)
_ARTICLE = re.compile(r"(?i)\A(?:the|an?) ")
# Words that would fit almost any sentence, and that nobody needs a lesson to guess.
_EMPTY = re.compile(
    r"(?i)(?:thing|way|people|person|company|place|time|day|year|part|kind|type|number|amount|lot|fact|idea"
    r"|situation|example|case|result|problem|process|area|group|use|work|world|one|other"
    r"|item|object|m[ae]n|wom[ae]n|something|up|down|out|off|away|back|him|her|them)(?:e?s)?"
    r"|东西|地方|方面|问题|情况|过程|结果|时间|地区|部分|方式|方法|作用|影响|特点|原因|条件|概念|人们|中国|我国"
)
# "These ______" asks for a word that only sums up the sentence before.
_POINTING_BEFORE = re.compile(r"(?i)(?:\b(?:this|these|those|such) |这[个种些一]|该)\Z")
# In a list, any other member fits the gap as well.
_LIST_BEFORE = re.compile(r"(?:\b(?:and|or|including|such as|like)|[、或和及]|例如：?)\s*\Z")
_LIST_AFTER = re.compile(r"\A\s*(?:[、或等]|, [\w ]{1,20}?,? (?:and|or) |or )")
_FORMULA_BEFORE = re.compile(r"(?:[=+×÷*^√<>≤≥−±·]\s*[({]?|\s[-/]\s|[A-Za-z0-9)][({/_])\s*\Z")
_FORMULA_AFTER = re.compile(r"[)}]?\s*[=+×÷*^√<>≤≥−±²³]|\s[-/]\s|/")
_BROKEN_OFF = re.compile(r"(?:[,;:，；：、(（]|\b(?:the|an|of|and|or|is|are|to|that|by|with))\s*\Z")


def is_whole_sentence(text: str) -> bool:
    return bool(re.search(r"[.!?。！？][\"”’]?\Z", text)) and not text[0].islower()


def sure_terms(sentence: str) -> list[str]:
    """What a sentence defines, its names and its figures: nothing else could stand in their place."""
    defined = [next(filter(None, found.groups())) for found in _NAMED_TERM.finditer(sentence)]
    found = [*defined, *_NAME.findall(sentence), *FIGURE.findall(sentence), *chinese_names(sentence)]
    return [term for term in dict.fromkeys(found) if not why_unfair(term, sentence)]


def as_term(named: str, sentence: str) -> str:
    """The model's choice as the sentence spells it. Of "50 meters", the figure is what is asked."""
    term = _ARTICLE.sub("", named.strip(" .,。，\"'“”"))
    if (figure := re.match(r"(?:about |around |约)?(\d+(?:[.,]\d+)*)", term)) and len(
        FIGURE.findall(term)
    ) == 1:
        term = figure[1]
    found = occurrences(term, sentence)
    return found[0][0] if found else term


def why_unfair(term: str, sentence: str) -> str:
    found = occurrences(term, sentence)
    if len(found) != 1 or not terms(term) or not _is_prose(sentence, found[0].start()):
        return _("“{term}” must stand in the sentence exactly once.").format(term=term)
    before, after = sentence[: found[0].start()], sentence[found[0].end() :]
    if _FORMULA_BEFORE.search(before) or _FORMULA_AFTER.match(after):
        return _("“{term}” is part of a formula.").format(term=term)
    if _BROKEN_OFF.search(sentence):
        return _("The sentence is broken off.")
    left = terms(f"{before} {after}")
    is_chinese = bool(HAN.search(term))
    if len(term.split()) > MOST_WORDS or (
        is_chinese and (not 2 <= len(term) <= MOST_CHARACTERS or splits_a_word(*found[0].span(), sentence))
    ):
        return _("“{term}” isn't a short term that students would type alike.").format(term=term)
    amid_a_list = before.endswith(", ") and after.startswith(" and ")
    if (
        len(left) < FEWEST_TERMS_LEFT
        or amid_a_list
        or _EMPTY.fullmatch(term)
        or _POINTING_BEFORE.search(before)
        or _LIST_BEFORE.search(before)
        or _LIST_AFTER.match(after)
    ):
        return _("Other answers than “{term}” would fit the gap.").format(term=term)
    if terms(term) <= left or before.count("（") > before.count("）") or re.match(r" ?[(（]", after):
        return _("The rest of the sentence gives “{term}” away.").format(term=term)
    return ""


def are_apart(first: str, second: str, sentence: str) -> bool:
    """Of two fair terms. Side by side, their gaps leave nothing to tell one from the other."""
    earlier, later = sorted(occurrences(term, sentence)[0].span() for term in (first, second))
    return later[0] - earlier[1] >= FEWEST_CHARACTERS_BETWEEN


def cut_gaps(sentence: str, chosen: Sequence[str]) -> tuple[str, list[str]]:
    """The sentence with its gaps, and what stood in each."""
    for term in chosen:
        if reason := why_unfair(term, sentence):
            raise Unusable(reason)
    found = sorted((occurrences(term, sentence)[0] for term in chosen), key=lambda match: match.start())
    for match in reversed(found):
        sentence = sentence[: match.start()] + GAP + sentence[match.end() :]
    return " ".join(sentence.split()), [match[0] for match in found]


def occurrences(term: str, sentence: str) -> list[re.Match[str]]:
    whole = rf"(?<![A-Za-z0-9-])(?<!\d[.,]){re.escape(term)}(?![A-Za-z0-9]|-[A-Za-z0-9]|[.,]\d)"
    return list(re.finditer(whole, sentence, re.IGNORECASE)) if term else []


def _is_prose(sentence: str, offset: int) -> bool:
    for span in split_spans(sentence):
        offset -= len(span.source)
        if offset < 0:
            return span.kind == "prose"
    return False
