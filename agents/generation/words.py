"""Rough measures of what a text says, in English and Chinese."""

import re

from exams.questions import GAP_PATTERN
from sources.search.keywords import terms_of
from textio.spans import split_spans

HAN = re.compile(r"[\u3400-\u9fff]")
NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_INSTRUCTIONS = re.compile(
    r"(?i)\b(?:according to the (?:text|passage)|of (?:these|the following)|(?:choose|select) all that apply"
    r"|complete the sentence[^.:]*|fill in the blanks?|statements?|true|correct"
    r"|which pair fills the two gaps, in order)\b"
    r"|完成句子|依次填入两处空缺的是哪一组|用短文中的词语|根据(?:短文|材料|原文|文章)|下列|以下|说法|正确|哪[一]?[个项些种]|填空"
)


def without_instructions(stem: str) -> str:
    """Or gaps: what is left tells one question from another."""
    return _INSTRUCTIONS.sub(" ", GAP_PATTERN.sub(" ", stem))


def prose(text: str) -> str:
    """Without its maths and code."""
    return " ".join(span.text for span in split_spans(text) if span.kind == "prose")


def is_chinese(text: str) -> bool:
    return len(HAN.findall(text)) > len(re.findall("[A-Za-z]{2,}", text))


def terms(text: str) -> frozenset[str]:
    return frozenset(terms_of(text))


def share_found(text: str, within: str) -> float:
    """How many of the text's terms the other one has too, from 0 to 1."""
    wanted = terms(text)
    return len(wanted & terms(within)) / len(wanted) if wanted else 0.0


def shortened(text: str, length: int) -> str:
    words = " ".join(text.split())
    return words if len(words) <= length else words[: length - 1].rstrip() + "…"
