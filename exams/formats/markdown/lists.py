"""Questions written as a plain list, under a heading that names their type."""

import re
from dataclasses import replace
from typing import Any

from exams.formats.markdown import syntax
from exams.formats.markdown.questions import Piece
from exams.formats.type_parts import part_named
from exams.formats.vocabulary import split_label

HEADING = re.compile(
    rf"\A{syntax.HEADING_START}(?P<name>[^(（]{{0,100}}?)"
    r"(?:题| questions?)?(?:[)）]|\s*+[(（].*|[*:：】\]]*)",
    re.IGNORECASE,
)
TYPED_QUESTION = re.compile(r"___|[(（]\s*+[)）]|\bA[.．、)].{1,200}\bB[.．、)]")


def part_under(heading: str) -> Any:
    """The part of the type that it names, or None."""
    match = HEADING.fullmatch(heading) if len(heading) < 200 else None
    return match and part_named(match["name"], re.fullmatch)


def is_one_stem(pieces: list[Piece]) -> bool:
    """Under the heading of a type without a list. Numbered questions are left to the typed reader."""
    filled = [piece for piece in pieces if piece.text.strip() and not syntax.COMMENT.fullmatch(piece.text)]
    return bool(filled) and filled[0].number is None and not any(piece.marker for piece in filled)


def with_entries(pieces: list[Piece]) -> list[Piece] | None:
    """The lines under such a heading, with the list's marked. None if they hold questions of another kind."""
    for piece in pieces:
        label = "" if piece.is_code else (split_label(piece.text) or ("",))[0]
        if piece.marker or label == "key":
            return None
    filled = [piece for piece in pieces if piece.text.strip()]
    entries = _entries(filled)
    if not entries or entries[0] is filled[0]:
        return None
    is_lettered = any(not piece.is_code and syntax.LETTERED.match(piece.text) for piece in filled)
    each_asks = all(
        TYPED_QUESTION.search(piece.text) and not re.search("->|→", piece.text) for piece in entries
    )
    if (is_lettered or each_asks) and not filled[0].text.startswith("<!-- id:"):
        return None
    lines = {piece.line for piece in entries}
    return [
        replace(piece, is_entry=True)
        if piece.line in lines
        else piece
        if piece.is_code
        else replace(piece, text=syntax.list_unescaped(piece.text))
        for piece in pieces
    ]


def _entries(filled: list[Piece]) -> list[Piece]:
    """The lines marked as the last list is. A stem's number, and a list in an explanation, don't count."""
    listed: list[Piece] = []
    in_explanation = False
    for before, piece, after in zip([None, *filled], filled, [*filled[1:], None], strict=False):
        style, following = _style(piece), after and _style(after)
        if not piece.is_code and (label := split_label(piece.text)):
            in_explanation = label[0] == "explanation"
        elif not style:
            in_explanation = in_explanation and before is not None and before.line + 1 == piece.line
        elif after and following and _is_numbered_stem(piece, after, listed, is_first=not before):
            in_explanation = False  # a numbered stem
        elif not in_explanation:
            listed.append(piece)
    return [piece for piece in listed if _style(piece) == _style(listed[-1])]


def _is_numbered_stem(piece: Piece, after: Piece, listed: list[Piece], is_first: bool) -> bool:
    """Whether another list starts straight under this line of a list."""
    if piece.number is None or after.indent < piece.indent:
        return False
    if listed and _style(listed[-1]) == _style(piece):
        return False
    return _style(after) != _style(piece) or (is_first and after.number == 1)


def _style(piece: Piece) -> tuple[int, bool] | None:
    match = None if piece.is_code else syntax.ENTRY.match(piece.text)
    return (piece.indent, bool(match["number"])) if match else None
