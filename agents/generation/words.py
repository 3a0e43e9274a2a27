"""Rough measures of what a text says, in English and Chinese."""

import re

from sources.search.keywords import terms_of
from textio.spans import split_spans

HAN = re.compile(r"[\u3400-\u9fff]")
NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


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
