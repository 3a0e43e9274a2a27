"""Runs of lines that mean something only together: two columns to match, and numbered instructions."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from exams.formats.typed.headings import CONDUCT, INSTRUCTIONS
from exams.formats.typed.lines import LineKind, Role, Token, token_of
from exams.formats.vocabulary import narrow
from exams.questions import GAP_PATTERN, letter

RIGHT_COLUMN = re.compile(r"(?:(?<=\t|\u3000)|(?<=  )|(?<=[)）_] ))[(（]?[A-Za-z][.．、)）]\s*+(?=\S)")
IN_COLUMNS = "columns"  # in the `outline` of a right column's first option


def with_columns_apart(tokens: list[Token]) -> list[Token]:
    """`1. kite   B. four sides`, row under row or in a table, as all the lefts and then all the rights."""
    found: list[Token] = []
    at = 0
    while at < len(tokens):
        cells, end = _columns(tokens, at)
        found += cells or [tokens[at]]
        at = end if cells else at + 1
    return found


def _columns(tokens: list[Token], start: int) -> tuple[list[Token], int]:
    lefts: list[Token] = []
    rights: list[Token] = []
    end = start
    while end < min(start + 60, len(tokens)):
        cells = list(_cells(tokens[end]))
        is_table = tokens[end].text.startswith("|")
        more_lefts = [cell for cell in cells if cell.kind == LineKind.NUMBER]
        more_rights = [cell for cell in cells if cell.kind == LineKind.OPTION]
        numbers = [left.number for left in [*lefts, *more_lefts]]
        letters = [right.name for right in [*rights, *more_rights]]
        is_side_by_side = is_table or len(numbers) <= len(letters) + 1
        if (
            not (more_lefts or more_rights or (is_table and not lefts and end < start + 2))
            or not is_side_by_side
            or (more_lefts and len(rights) > len(lefts))
            or (letters and not numbers)
            or numbers != [numbers[0] + at for at in range(len(numbers))]
            or letters != [letter(at) for at in range(min(len(letters), 26))]
        ):
            break
        lefts, rights, end = lefts + more_lefts, rights + more_rights, end + 1
    if len(lefts) < 2 or len(rights) < len(lefts):
        return [], start
    return [*lefts, replace(rights[0], outline=(IN_COLUMNS, "")), *rights[1:]], end


def _cells(token: Token) -> Iterator[Token]:
    line = token.line
    if token.text.startswith("|") and len(token.text) < 20_000 and line.role in (Role.UNKNOWN, Role.TABLE):
        for row in token.text.split("\n"):
            cells = [cell.strip() for cell in row.strip("|").split("|") if cell.strip(" _()（）")]
            joined = re.sub(r"(?:^|(?<=\t))(\d{1,3}|[A-Za-z])[.)]?\t", r"\1. ", "\t".join(cells))
            if len(cells := joined.split("\t")) <= 2:
                yield from (token_of(replace(line, text=cell, role=Role.UNKNOWN)) for cell in cells)
    elif token.is_verbatim or token.doubtful:
        return
    elif token.kind == LineKind.NUMBER and len(cuts := list(RIGHT_COLUMN.finditer(token.rest[:1000]))) == 1:
        left, right = token.rest[: cuts[0].start()].strip(), token.rest[cuts[0].start() :]
        yield replace(token, rest=left, line=replace(line, text=line.text.rstrip().removesuffix(right)))
        yield token_of(replace(line, text=right))
    elif token.kind in (LineKind.NUMBER, LineKind.OPTION):
        yield token


def with_numbered_instructions(tokens: list[Token]) -> list[Token]:
    """The list under `Instructions:` or `注意事项`, or a first list that is mostly on how to sit the exam.

    A heading or another numbering must follow it.
    """
    first = next((at for at, token in enumerate(tokens) if token.kind == LineKind.NUMBER), 0)
    for at, token in enumerate(tokens[:-1], 1):
        if len(token.text) <= 30 and not token.is_verbatim and INSTRUCTIONS.match(narrow(token.text)):
            end = _end_of_instructions(tokens, at)
            _make_instructions(tokens[at - (token.kind != LineKind.HEADING) : end] if end > at else [])
    listed = tokens[first : _end_of_instructions(tokens, first)]
    on_conduct = [one for one in listed if CONDUCT.search(one.text) and not one.is_verbatim]
    if len(on_conduct) >= max(2, len(listed) / 2):
        _make_instructions(listed)
    return tokens


def _end_of_instructions(tokens: list[Token], start: int) -> int:
    end = start
    while _is_instruction(tokens[end], end - start + 1):
        end += 1
    # A cover page goes on with a table for the marker.
    others = (one for one in tokens[end : end + 60] if not one.text.startswith("|"))
    following = next((one for one in islice(others, 10) if one.kind != LineKind.TEXT), tokens[-1])
    starts_again = following.kind == LineKind.NUMBER and following.number != end - start + 1
    return end if following.kind == LineKind.HEADING or starts_again else start


def _make_instructions(tokens: list[Token]) -> None:
    for token in tokens:
        token.kind, token.line = LineKind.TEXT, replace(token.line, role=Role.INSTRUCTIONS)


def _is_instruction(token: Token, number: int) -> bool:
    asks = GAP_PATTERN.search(token.text) or re.search(r"[?？]|[(（]\s*[)）]", token.text)
    return token.kind == LineKind.NUMBER and token.number == number and not (asks or token.line.label)
