"""Finding the header row under title rows, however its headings are spelled."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from textio.tables.rows import Row

SEARCHED_ROWS = 30


@dataclass(frozen=True)
class Header:
    row: Row
    columns: dict[str, int]
    """The position of each field that was found."""
    body: list[Row]
    """The rows below, without repeats of the header."""

    def value(self, row: Row, field: str) -> str:
        return row.cell(self.columns.get(field))


def heading_key(heading: str) -> str:
    """`Student ID`, `student_id` and `Ｓtudent-id*` are one heading."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", heading).casefold()) or heading.strip()


def find_header(
    rows: Sequence[Row], spellings: Mapping[str, Iterable[str]], required: Iterable[str] = ()
) -> Header | None:
    """The early row that names the most fields, all the `required` among them.

    `spellings` gives each field's headings, best first: of two columns that fit a field, the better wins.
    """
    keys = {field: [heading_key(heading) for heading in headings] for field, headings in spellings.items()}
    needed = set(required)
    candidates = [
        (index, columns)
        for index, row in enumerate(rows[:SEARCHED_ROWS])
        if (columns := _columns(row, keys)) and needed <= columns.keys()
    ]
    if not candidates:
        return None
    index, columns = max(candidates, key=lambda candidate: len(candidate[1]))
    header = rows[index]
    return Header(header, columns, [row for row in rows[index + 1 :] if row.cells != header.cells])


def _columns(row: Row, keys: Mapping[str, Sequence[str]]) -> dict[str, int]:
    columns: dict[str, int] = {}
    # A heading may carry a hint in brackets, as in "Name (required)"; exact headings are matched first.
    for cells in (row.cells, [re.sub(r"[(（\[【].*", "", cell, flags=re.DOTALL) for cell in row.cells]):
        headings = [heading_key(cell) for cell in cells]
        for field, spellings in keys.items():
            found = (headings.index(key) for key in spellings if key and key in headings)
            position = next((position for position in found if position not in columns.values()), None)
            if position is not None:
                columns.setdefault(field, position)
    return columns
