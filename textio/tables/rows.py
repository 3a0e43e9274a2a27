"""What a table is made of, and how large it may be."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from fractions import Fraction

from django.utils.translation import gettext as _

from textio.errors import BadInput

MAX_ROWS = 200_000
MAX_COLUMNS = 2_000
MAX_CELLS = 5_000_000

Cell = str | int | float | Decimal | Fraction | date | None


@dataclass(frozen=True)
class Row:
    line: int
    """Where the row starts in its file, counting from 1."""
    cells: list[str]
    """Trimmed text. Empty cells at the end are left off, so use `cell` to read by position."""
    dates: tuple[int, ...] = ()
    """The positions of dates shown without a day or a year, which is what Excel makes of a typed 1/2."""
    merged: Mapping[int, str] = field(default_factory=dict)
    """By position, the text of each cell above that is merged down over this row."""

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""


def collect_rows(lines: Iterable[tuple[int, Sequence[str]]], name: str) -> list[Row]:
    """Trim the cells, drop empty rows and stop at the limits."""
    rows: list[Row] = []
    cell_count = 0
    for line, raw_cells in lines:
        cells = [cell.strip() for cell in raw_cells]
        cell_count += len(cells)
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells))
        if len(rows) > MAX_ROWS or len(cells) > MAX_COLUMNS or cell_count > MAX_CELLS:
            raise BadInput(
                _(
                    "{name}, line {line}: a table may have at most {rows} rows, {columns} columns "
                    "and {cells} cells."
                ).format(name=name, line=line, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS)
            )
    return rows
