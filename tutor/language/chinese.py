"""Telling a message in Chinese from an English one that borrows a Chinese word."""

import re

from tutor.language.levels import WORD
from tutor.language.placeholders import PLACEHOLDER

HAN = re.compile(r"[\u3400-\u9fff\uf900-\ufaff]+")
LONGEST_WORD = 6
# Chinese function words. They mark a Chinese sentence, and a single borrowed word has none.
_GRAMMAR = re.compile(
    r"[吗嗎呢]$|..吧$|什[么麼]|怎[么麼]|多少|哪[里裡儿个個]|请问|請問|意思|[英中][文语語]$|可不可以|能不能|是不是|有没有"
    r"|^(?:我|你|您)(?:们|們)?(?:想|要|不|是|有|没|的|可以|能|会|叫|喜欢|觉得|需要)"
)
_ASKS_FOR_A_WORD = re.compile(r"\b(?:say|spell|mean|means|english|call|called)\b", re.IGNORECASE)


def is_chinese(text: str) -> bool:
    """Whether the sentence itself is Chinese, even with English words in it: "reservation 是什么意思？"."""
    runs = HAN.findall(text)
    if not runs:
        return False
    english = WORD.findall(PLACEHOLDER.sub(" ", text))
    if len(english) >= 3 and _ASKS_FOR_A_WORD.search(text):
        return False
    if not english or any(len(run) > LONGEST_WORD or _GRAMMAR.search(run) for run in runs):
        return True
    return sum(map(len, runs)) > 4 * len(english)


def chinese_words(text: str) -> list[str]:
    """The Chinese words inside an English sentence."""
    return [] if is_chinese(text) else list(dict.fromkeys(HAN.findall(text)))
