"""A question that is printed again above its solution."""

import re
from difflib import SequenceMatcher

from exams.formats.typed.drafts import Draft
from exams.formats.typed.lines import Line, LineKind, Token
from exams.formats.typed.options import options_of
from exams.formats.typed.stems import take_tags

SOURCE = re.compile(r"^[(（](?:19|20)\d\d[^()（）]{0,30}[)）]")  # the exam that it was taken from


def wording(stem: str) -> str:
    words = SOURCE.sub("", take_tags(stem[:300].strip())[0])
    return re.sub(r"\\[a-z]+|[\W_]", "", words)[:60]


def is_copy(text: str, draft: Draft) -> bool:
    """A scan or a second typing may differ from the first in a few characters."""
    ours, theirs = wording(draft.stem[0]), wording(text)
    return min(len(ours), len(theirs)) >= 10 and SequenceMatcher(None, ours, theirs).ratio() >= 0.8


def has_options_moved(copy: list[Token], draft: Draft) -> bool:
    """Whether the copy gives one of the options another letter, as another version of the paper would."""
    own = {option.letter: "".join(option.lines[0].split()) for option in draft.options}
    return any(
        (words := "".join(option.lines[0].split())) != own.get(option.letter) and words in own.values()
        for token in copy
        if token.kind == LineKind.OPTION
        for option in options_of(token, Token(Line("", 0), LineKind.END))
    )
