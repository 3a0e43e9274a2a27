"""Tables without a header, or with a flag beside each option, turned into the usual layout."""

import re
from collections.abc import Callable
from dataclasses import replace

from exams.formats.sheets.columns import OPTION_COLUMNS
from exams.formats.vocabulary import kind_named, narrow, truth_of
from exams.questions import letter
from textio.tables import Header, Row

FLAG_HEADING = re.compile(r"(?i)是否(?:正确|为?答案)|对错|正误|(?:is|\b)[ _]?(?:correct|right)\W*\d?\W*$")
YES = re.compile(r"(?i)1(?:[.,]0+)?|y|yes|x|\*|是|correct|right")
NO = re.compile(r"(?i)|0(?:[.,]0+)?|n|no|-|否|incorrect|wrong")
LETTERS = re.compile(r"[A-H](?:[\s,;、|]*[A-H])*|[a-h]")


def with_flags_as_key(header: Header) -> Header:
    """A column beside each option may say whether it is right. A row whose flags are unclear gets no key."""
    options = {at: name for name, at in header.columns.items() if name in OPTION_COLUMNS}
    cells = header.row.cells
    flags = [at for at, heading in enumerate(cells) if FLAG_HEADING.search(heading) and at not in options]
    if len(flags) < 2 or len(flags) != len(options):
        return header
    names = [options[at] for at in sorted(options)]

    def key(row: Row) -> str:
        said = [_flag(row.cell(at)) for at in flags]
        return "" if None in said else "".join(name for name, yes in zip(names, said, strict=True) if yes)

    def keyed(row: Row) -> Row:
        kept = ["" if at in flags else cell for at, cell in enumerate(row.cells)]
        if len(kept) > flags[0]:
            kept[flags[0]] = key(row)
        return replace(row, cells=kept)

    columns = {name: at for name, at in header.columns.items() if at not in flags} | {"key": flags[0]}
    return Header(header.row, columns, list(map(keyed, header.body)))


def _flag(text: str) -> bool | None:
    return True if YES.fullmatch(narrow(text)) else False if NO.fullmatch(narrow(text)) else truth_of(text)


def implied_header(rows: list[Row]) -> Header | None:
    """A stem, its options and a column of keys, known by what most rows hold."""
    body = [row for row in rows if sum(map(bool, row.cells)) > 1]
    sample = body[:200]
    if not sample or len(body) * 2 <= len(rows):
        return None
    width = max(len(row.cells) for row in sample)

    def mostly(at: int, fits: Callable[[str], object]) -> bool:
        return sum(bool(fits(row.cell(at))) for row in sample) * 5 >= len(sample) * 4

    columns: dict[str, int] = {}
    for at in range(min(width, 4)):
        if mostly(at, re.compile(r"\d+[.、)]?").fullmatch):
            columns["number"] = at
        elif mostly(
            at, lambda text: len(text) < 20 and kind_named(text) and not re.search("[?？_(（]", text)
        ):
            columns["type"] = at
        elif mostly(at, lambda text: len(text.encode()) > 5):
            columns["stem"] = at
            break
    if (stem := columns.get("stem")) is None:
        return None
    later = range(stem + 1, min(width, stem + 11))

    def names_an_option(row: Row, at: int) -> bool:
        key, texts = narrow(row.cell(at)), row.cells[stem + 1 : at]
        is_letter = LETTERS.fullmatch(key) and max(re.findall("[A-H]", key.upper())) < letter(len(texts))
        return bool(key) and (bool(is_letter) or row.cell(at) in texts or truth_of(key) is not None)

    keys = [at for at in later if sum(names_an_option(row, at) for row in sample) * 5 >= len(sample) * 4]
    if keys:
        key, options = keys[-1], range(stem + 1, keys[-1])
    elif len(later) > 2 and mostly(stem + 1, LETTERS.fullmatch) and not mostly(stem + 2, LETTERS.fullmatch):
        key, options = stem + 1, later[1:]
    elif len(later) == 1 and mostly(stem, re.compile("[?？]|___").search) and mostly(stem + 1, bool):
        key, options = stem + 1, range(0)
    else:
        return None
    columns |= {"key": key} | {letter(position): at for position, at in enumerate(options)}
    if keys and key + 1 < width and any(len(row.cell(key + 1).encode()) > 12 for row in sample):
        columns["explanation"] = key + 1
    names = [letter(at) if at < 26 else str(at + 1) for at in range(width)]
    start = rows.index(body[0])
    return Header(Row(body[0].line, names), columns, rows[start:])
