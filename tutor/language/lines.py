"""A line of dialogue: how long a student's may be, its tidy form, and its sentences."""

import re
import unicodedata
from itertools import pairwise

MAX_CHARACTERS = 500
_SENTENCE_END = re.compile(
    r"""(?:(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\b[ap]\.m)\.{1,9}+["”']?(?=\s)|[!?。！？]+["”']?)\s*"""
)


def sentences(text: str) -> tuple[list[str], str]:
    """The complete sentences, and what follows them."""
    ends = [0, *(match.end() for match in _SENTENCE_END.finditer(text))]
    whole = [text[start:end].strip() for start, end in pairwise(ends)]
    return whole, text[ends[-1] :].strip()


def last_question(line: str) -> str:
    whole, rest = sentences(f"{line} ")
    return next((one for one in reversed(whole) if one.endswith("?")), rest or " ".join(whole[-1:]))


def tidied(text: str) -> str:
    """One line, without what can't be seen or stored."""
    line = " ".join(text.split())
    return " ".join("".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cf", "Cs")).split())
