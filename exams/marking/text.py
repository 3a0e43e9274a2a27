"""When two pieces of text say the same, and when one is nearly the other."""

import re
import unicodedata
from functools import lru_cache

from rapidfuzz.distance import OSA

from exams.maths.notation import FRACTION_BAR, plain

HAN = "\u3400-\u9fff"
_WRAPPERS = re.compile(r"\"([^\"]+)\"|'([^']+)'|《([^《》]+)》|\*\*([^*]+)\*\*|`([^`]+)`")
# Without its apostrophe, each of these is another word rather than a slip.
_OTHER_WORDS = {"its", "were", "well", "hell", "shell", "ill", "id", "wed", "shed", "lets", "cant", "wont"}


@lru_cache(maxsize=512)  # marking one answer reads it and its key several times
def tidy(text: str, *, keep_bar: bool = False) -> str:
    """Plain notation without the quotes around it or the full stop after it. The parser needs the bar."""
    text = plain(text) if keep_bar else plain(text).replace(FRACTION_BAR, "/")
    for _pass in range(2):  # the stop may be inside the quotes or outside
        # After a digit, ! is a factorial and ... a decimal that goes on.
        if not re.search(r"\d(?:!|\.\.\.)$", text):
            text = text.rstrip(".,;:!? ") or text
        if wrapped := _WRAPPERS.fullmatch(text):
            text = next(group for group in wrapped.groups() if group).strip() or text
    return text


def normal_form(text: str, *, case_sensitive: bool = False) -> str:
    """What is left when width, spacing, end punctuation and (unless it counts) letter case are set aside."""
    text = tidy(text)
    # A space counts between two words and between two numbers: 2 1/4 is not 21/4.
    text = re.sub(rf"(?<![^\W{HAN}]) | (?![^\W{HAN}])|(?<=\d) (?=\D)|(?<=\D) (?=\d)", "", text)
    return text if case_sensitive else text.casefold()


def is_near_miss(key: str, typed: str) -> bool:
    """Whether the difference looks like a slip of spelling, which a teacher may forgive."""
    key, typed = normal_form(key), normal_form(typed)
    if key == typed or _figures(key) != _figures(typed):
        return False
    if key.replace("'", "") == typed.replace("'", ""):
        return key.replace("'", "") not in _OTHER_WORDS
    if _bare(key) and _bare(key) == _bare(typed):
        return True
    distance = OSA.distance(key, typed, score_cutoff=2)
    if re.search(f"[{HAN}]", key):
        return len(key) >= 3 and distance == 1
    letters = sum(character.isalpha() for character in key)
    if letters == 4:
        return distance == 1 and sorted(key) == sorted(typed)
    return letters > 4 and distance <= (2 if letters >= 9 else 1)


def _figures(text: str) -> list[str]:
    return re.findall(r"-?\d+(?:[.,/:]\d+)*|[+=<>^×÷*]|[一二三四五六七八九十]", text)


def _bare(text: str) -> str:
    """The letters alone, without accents or a leading article."""
    text = unicodedata.normalize("NFD", re.sub("^(?:the|an?) ", "", text))
    return "".join(character for character in text if character.isalnum()) if len(text) > 2 else ""
