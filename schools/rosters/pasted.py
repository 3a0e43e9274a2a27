"""Pasted text as rows: one person to a row, however the names were run together."""

import re

from schools.rosters.cells import ADDRESS, HAN, SEX, class_named, is_number, is_remark
from schools.rosters.columns import headed
from textio.tables import Row

LIST_MARK = re.compile(
    r"(?:^|(?<=[\s,;，；、])|(?<=[^\W\dA-Za-z]))(?:\d{1,3}[.)、．]|[(（]\d{1,3}[)）])\s*(?=[^\W\d])"
)
BULLET = re.compile(r"^[-*•·]\s*")
NUMBERED_NAME = re.compile(rf"(?<!\d)\d++ ?{HAN}{{2,4}}")
SPACED_NAMES = re.compile(rf"{HAN}{{2,4}}(\s+{HAN}{{2,4}}){{2,}}|{HAN}{{3}}\s+{HAN}{{3}}")


def pasted_rows(text: str) -> list[Row]:
    lines = {number: line.strip(" ") for number, line in enumerate(text.splitlines(), 1) if line.strip()}
    rows = [Row(number, _cells(line)) for number, line in lines.items()]
    if (header := headed(rows)) and len(header.row.cells) > 1:
        width = len(header.row.cells)
        return [Row(number, _cells(line, width)) for number, line in lines.items()]
    family_first = bool(header) or any(map(_is_family_first, lines.values()))
    return [
        Row(number, _cells(person) if _has_columns(person) else [person])
        for number, line in lines.items()
        for person in _people_in(line, family_first)
    ]


def _cells(line: str, width: int | None = None) -> list[str]:
    """With more cells than headings, a comma and a space are part of a name: `Lee, Ann,7A`."""
    cells = re.split("\t" if "\t" in line else "[,;，；、]", line)
    if width and len(cells) > width and len(bare := re.split(",(?! )|[;，；]", line)) == width:
        cells = bare
    return [cell.strip().strip('"') for cell in cells]


def _has_columns(line: str) -> bool:
    cells = _cells(line)
    return "\t" in line or (len(cells) > 1 and any(is_number(cell) or SEX.fullmatch(cell) for cell in cells))


def _is_family_first(line: str) -> bool:
    parts = line.strip(" ,").split(",")
    return len(parts) == 2 and any(len(part.split()) == 1 for part in parts) and not re.search(HAN, line)


def _people_in(line: str, family_first: bool) -> list[str]:
    if "\t" in line:
        return [line]
    if (named := re.fullmatch(r"([^:：]+)[:：](.+)", line)) and class_named(named[1]):
        return [named[1], *_people_in(named[2], family_first)]
    if class_named(line) or is_remark(line):
        return [line]
    line = BULLET.sub("", line)
    parts = LIST_MARK.split(line) if LIST_MARK.match(line) else [line]
    pieces = [piece for part in parts for piece in ADDRESS.split(part)]
    pieces = [piece.strip(' ,;，；、"') for piece in pieces]
    if len(pieces := [piece for piece in pieces if piece]) != 1:
        return [",".join(pieces)] if any(map(is_number, pieces)) else pieces
    return _names_in(pieces[0], family_first or "<" in line)


def _names_in(text: str, family_first: bool) -> list[str]:
    """“Lee, Ann” is one name. Two whole names, three parts or any other separator make a list."""
    if len(numbered := NUMBERED_NAME.findall(text)) > 1 and not NUMBERED_NAME.sub("", text).strip(
        " ,;，；、"
    ):
        return numbered
    if _has_columns(text):
        return [text]
    if SPACED_NAMES.fullmatch(text):
        return text.split()
    if len(parts := re.split("[;；、，]", text)) == 1 or re.search(HAN, text):
        parts = re.split("[,;；、，]", text)
        is_pair = len(parts) == 2 and not re.search(HAN, text)
        parts[-1:] = re.split(" (?:and|&) ", parts[-1])
        if is_pair and len(parts) == 2 and (family_first or _is_family_first(text)):
            return [text]
    return [part.strip() for part in parts if part.strip()]
