"""One way in for a table, whatever kind of file holds it."""

from textio.archives import is_archive
from textio.encodings import decode_text
from textio.limits import MEGABYTE, require_size
from textio.tables.rows import Row
from textio.tables.separated import read_csv_text
from textio.tables.styled_runs import Styled
from textio.tables.workbooks import read_workbook

MAX_TABLE_BYTES = 50 * MEGABYTE


def read_sheets(data: bytes, name: str, styled: Styled | None = None) -> dict[str, list[Row]]:
    """Every visible sheet that has rows, by title. A CSV file is one sheet with an empty title.

    With `styled`, cells read as they look: rounded by their formats, and with their runs as it spells them.
    Without it numbers keep their whole value, as marks and ids must.
    """
    require_size(len(data), MAX_TABLE_BYTES, name)
    if is_archive(data):
        sheets = read_workbook(data, name, styled)
    else:
        sheets = {"": read_csv_text(decode_text(data, name), name)}
    return {title: rows for title, rows in sheets.items() if rows}


def read_table(data: bytes, name: str) -> list[Row]:
    """The rows of a CSV file, or of a workbook's first sheet that has any."""
    return next(iter(read_sheets(data, name).values()), [])
