"""What changed between a sentence and its correction, word by word."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from tutor.language.chinese import HAN
from tutor.language.lexicon import plain, spelled_out
from tutor.language.placeholders import PLACEHOLDER

_LETTER = r"[^\W_\u3400-\u9fff]"
# Each token carries the space before it, so that joining tokens gives the text back.
_TOKEN = re.compile(
    rf"\s*(?:{PLACEHOLDER.pattern}|{HAN.pattern}|\d+(?:[.,:]\d+)+|{_LETTER}+(?:['’]{_LETTER}+)*|\S)"
)


@dataclass(frozen=True)
class Piece:
    op: Literal["same", "removed", "added"]
    text: str

    @property
    def space(self) -> str:
        """What stands before its first word."""
        return self.text.removesuffix(self.text.lstrip())


@dataclass(frozen=True)
class Edit:
    """One stretch of the sentence, as it was and as it became."""

    old: str
    new: str
    word_before: str = ""
    word_after: str = ""

    @property
    def old_words(self) -> list[str]:
        return words_of(self.old)

    @property
    def new_words(self) -> list[str]:
        return words_of(self.new)

    @property
    def changes_words(self) -> bool:
        return self.old_words != self.new_words


def words_of(text: str) -> list[str]:
    """Without case, punctuation or contractions, none of which makes a sentence another one."""
    tokens = [token.strip() for token in _TOKEN.findall(text)]
    return [word for token in tokens if any(map(str.isalnum, token)) for word in spelled_out(token)]


def stretches(original: str, corrected: str) -> Iterator[Edit]:
    """Both sentences from start to end, cut where their words begin or cease to differ."""
    old, new = _TOKEN.findall(original), _TOKEN.findall(corrected)
    was, now = ([plain(token.strip()) for token in tokens] for tokens in (old, new))
    for _op, start, end, new_start, new_end in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        before, after = words_of("".join(new[:new_start])), words_of("".join(new[new_end:]))
        yield Edit(
            "".join(old[start:end]), "".join(new[new_start:new_end]), "".join(before[-1:]), "".join(after[:1])
        )


def word_diff(original: str, corrected: str) -> list[Piece]:
    """The pieces that are not "removed" spell the corrected sentence."""
    old, new = _TOKEN.findall(original), _TOKEN.findall(corrected)
    was, now = ([token.strip().replace("’", "'") for token in tokens] for tokens in (old, new))
    pieces = []
    for op, start, end, new_start, new_end in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        if op != "equal" and end > start:
            pieces.append(Piece("removed", "".join(old[start:end])))
        if new_end > new_start:
            pieces.append(Piece("same" if op == "equal" else "added", "".join(new[new_start:new_end])))
    return pieces
