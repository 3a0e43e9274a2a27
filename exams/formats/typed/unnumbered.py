"""Questions that have no number, options or key, and so are known only by standing under a heading."""

import re

from exams.formats.essays import ASKS_FOR_PROSE, ESSAY
from exams.formats.typed.drafts import EMPTY_BRACKETS
from exams.formats.typed.lines import LineKind, Token
from exams.formats.typed.paper import Paper, is_furniture
from exams.formats.typed.stems import take_written_key
from exams.questions import GAP_PATTERN

HINTS = re.compile(r"(?i)(?:提示|要点|要求|注意|包括|内容|include|hints?|points|following)\W{0,6}$")


def questions_in(paper: Paper) -> list[list[Token]]:
    """The loose text of a section that has no other question: a question to a line, or one in all."""
    loose, section = paper.loose, paper.section
    if not (loose and section.id and paper.at_start) or any(
        one.kind != LineKind.TEXT for one in reversed(loose)
    ):
        return []
    if any(token.line.label or (token.is_verbatim and token.text[0] != "|") for token in loose):
        return []
    asking = [at for at, token in enumerate(loose) if _asks(token)]
    if len(asking) > 1 and asking == list(range(asking[0], len(loose))):
        paper.loose = loose[: asking[0]]
        paper.close_loose()
        return [[loose[at]] for at in asking]
    asks_for_prose = any(ASKS_FOR_PROSE.search(token.text.replace("*", "")) for token in loose)
    return [loose] if asking or asks_for_prose or section.kind in (ESSAY, "short") else []


def heads_hints(paper: Paper) -> bool:
    """Whether the loose text sets an essay, and ends by announcing a list of what to write."""
    return paper.section.kind == ESSAY and paper.at_start and bool(HINTS.search(paper.loose[-1].text[-30:]))


def _asks(token: Token) -> bool:
    text = token.text
    has_room = GAP_PATTERN.search(text) or EMPTY_BRACKETS.search(text) or take_written_key(text)[1]
    return bool(
        (has_room or text.endswith(("?", "？"))) and re.search(r"[^\W\d_]", text) and not is_furniture(token)
    )
