"""CSV and XLSX, in and out."""

from textio.tables.headers import Header, find_header
from textio.tables.reader import read_sheets, read_table
from textio.tables.rows import Cell, Row
from textio.tables.separated import read_csv_text, write_csv
from textio.tables.workbooks import write_xlsx

__all__ = [
    "Cell",
    "Header",
    "Row",
    "find_header",
    "read_csv_text",
    "read_sheets",
    "read_table",
    "write_csv",
    "write_xlsx",
]
