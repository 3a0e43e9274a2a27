"""XLSX, read as the text that its cells show and written so that text stays text."""

import io
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date, datetime, time
from decimal import Decimal
from fractions import Fraction
from itertools import repeat
from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext as _

from textio.archives import Archive, damaged, open_archive
from textio.errors import BadInput
from textio.tables.number_formats import shown_moment, shown_number
from textio.tables.rows import Cell, Row, collect_rows
from textio.tables.styled_runs import Styled, with_styled_runs

MAX_CELL_CHARACTERS = 32_767  # Excel's own limit.
PIECE = 2000  # of a text that goes on; it fits a cell even if every character must be spelled out
MAX_TITLE_CHARACTERS = 31
LAST_EXCEL_ROW = 1_048_576
# XML can't hold control characters, so Excel spells them _x000B_.
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]")
SPELLED_CONTROL = re.compile(r"_x(000[1-9A-F]|001[0-9A-F]|FFF[EF])_")
MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z])([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})"')

Rows = Iterable[Iterable[Cell]]


def read_workbook(data: bytes, name: str, styled: Styled | None = None) -> dict[str, list[Row]]:
    archive = open_archive(data, name)
    if archive.kind != "xlsx":
        raise BadInput(_("{name} isn't a spreadsheet. Save it as XLSX or CSV.").format(name=name))
    has_formulas = any(
        re.search(rb"<(\w+:)?f[ >]", archive.read(path)) for path in archive.names if "/worksheets/" in path
    )
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions, which we don't read.
            data = with_styled_runs(data, archive, styled) if styled else data
            sheets = _visible_sheets(data, results=True)
            formulas = _visible_sheets(data, results=False) if has_formulas else {}
            return {
                title: _rows_as_they_look(sheet, formulas.get(title), archive)
                if styled
                else collect_rows(_lines(sheet, formulas.get(title), name), name)
                for title, sheet in sheets.items()
            }
    except BadInput:
        raise
    except Exception as error:  # openpyxl raises whatever its parsing happens to meet.
        raise damaged(name) from error


def write_xlsx(sheets: Rows | Mapping[str, Rows]) -> bytes:
    """A workbook from rows, or from rows by sheet title. Each sheet's first row is its header.

    A text too long for a cell is cut there, with a note, and given whole on a last sheet.
    """
    from openpyxl import Workbook

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    titled = sheets if isinstance(sheets, Mapping) else {"Sheet1": sheets}
    pieces: list[list[Cell]] = []
    for title, rows in titled.items():
        safe_title = re.sub(r"[\\/*?:\[\]'\x00-\x1f]", " ", str(title)).strip()[:MAX_TITLE_CHARACTERS]
        _fill(workbook.create_sheet(safe_title or None), rows, pieces)
    if pieces:
        _fill(workbook.create_sheet(_("Long texts")), [[_("Cell"), _("Text")], *pieces], [])
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def _visible_sheets(data: bytes, *, results: bool) -> dict[str, Any]:
    from openpyxl import load_workbook

    workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    sheets: dict[str, Any] = {
        sheet.title: sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"
    }
    for sheet in sheets.values():
        sheet.reset_dimensions()  # Some programs declare a wrong size, which would cut the table short.
    return sheets


def _rows_as_they_look(sheet: Any, formulas: Any, archive: Archive) -> list[Row]:
    dates: dict[int, tuple[int, ...]] = {}
    rows = collect_rows(_lines(sheet, formulas, archive.name, dates), archive.name)
    ends: dict[int, dict[int, int]] = {}  # where merged cells end, by their first line and column
    for column, first, last in MERGED_DOWN.findall(archive.read(sheet._worksheet_path.lstrip("/"))):
        ends.setdefault(int(first), {})[ord(column) - ord("A")] = int(last)
    reaching: dict[int, tuple[int, str]] = {}
    for at, row in enumerate(rows):
        merged = {column: text for column, (last, text) in reaching.items() if row.line <= last}
        reaching |= {column: (last, row.cell(column)) for column, last in ends.get(row.line, {}).items()}
        if merged or row.line in dates:
            rows[at] = replace(row, dates=dates.get(row.line, ()), merged=merged)
    return rows


def _lines(
    sheet: Any, formulas: Any, name: str, dates: dict[int, tuple[int, ...]] | None = None
) -> Iterator[tuple[int, list[str]]]:
    """With `dates` to fill, every number is shown in its format."""
    formula_rows = formulas.iter_rows(values_only=True) if formulas else repeat(())
    for line, (cells, typed) in enumerate(zip(sheet.iter_rows(), formula_rows, strict=False), start=1):
        if line > LAST_EXCEL_ROW:
            raise damaged(name)
        texts = [_shown(cell.value, cell.number_format or "") for cell in cells]
        for column, cell in enumerate(cells if dates is not None else ()):
            value, code = cell.value, cell.number_format or ""
            if isinstance(value, int | float) and not isinstance(value, bool):
                texts[column] = shown_number(value, code) or texts[column]
            elif isinstance(value, date | time) and dates is not None:
                texts[column] = shown_moment(value, code) or texts[column]
                if isinstance(value, date) and not {"y", "d"} <= set(code.lower()):
                    dates[line] = (*dates.get(line, ()), column)
        for column, formula in enumerate(typed):
            # A formula that was never calculated has no result: keep what was typed rather than nothing.
            if isinstance(formula, str) and cells[column].value is None and cells[column].data_type == "n":
                texts[column] = formula
        yield line, texts


def _shown(value: object, number_format: str) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            return _shown_number(value, number_format)
        case datetime() if value.time() == time():
            return value.date().isoformat()
        case time() if not value.second:
            return f"{value.hour}:{value.minute:02}"
        case _:
            text = SPELLED_CONTROL.sub(lambda match: chr(int(match[1], 16)), str(value))
            return re.sub(r"\r\n?", "\n", text)


def _shown_number(value: float, number_format: str) -> str:
    def digits(number: float) -> str:
        return f"{Decimal(f'{number:.15g}'):f}"  # Excel keeps 15 digits; the rest is binary noise.

    if number_format.endswith("%"):
        return digits(value * 100) + "%"
    if "?/" in number_format:
        return str(Fraction(value).limit_denominator(10_000))
    if value == int(value):
        whole = str(value) if isinstance(value, int) else digits(value)
        return whole.zfill(len(number_format)) if re.fullmatch("0+", number_format) else whole
    return digits(value)


def _fill(sheet: Any, rows: Rows, pieces: list[list[Cell]]) -> None:
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    widths: dict[int, int] = {}
    not_text: set[int] = set()
    for line, row in enumerate(rows, start=1):
        for column, value in enumerate(row, start=1):
            if value is None or value == "":
                continue
            cell = sheet.cell(line, column)
            _set(cell, _fitted(value, cell, pieces) if isinstance(value, str) else value)
            if cell.data_type != "s":
                not_text.add(column)
            width = _width(str(cell.value))
            widths[column] = max(widths.get(column, 8), min(width, 60))
            if width > 60 or "\n" in str(cell.value):
                cell.alignment = wrapped
            if line == 1:
                cell.font = bold
    for column, width in widths.items():
        whole_column = sheet.column_dimensions[get_column_letter(column)]
        whole_column.width = width + 2
        if column not in not_text:
            whole_column.number_format = "@"  # Or 3/4, typed into an empty cell, would become a date.
    sheet.freeze_panes = "A2"


def _fitted(text: str, cell: Any, pieces: list[list[Cell]]) -> str:
    # Excel counts a character such as an emoji twice.
    if len(_spelled(text).encode("utf-16-le", "replace")) <= 2 * MAX_CELL_CHARACTERS:
        return text
    place = f"{cell.parent.title}!{cell.coordinate}"
    pieces.extend([place, text[start : start + PIECE]] for start in range(0, len(text), PIECE))
    note = _("[Too long for one cell. All of it is on the sheet “{sheet}”.]").format(sheet=_("Long texts"))
    return f"{text[:PIECE]}… {note}"


def _spelled(text: str) -> str:
    return CONTROL.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _set(cell: Any, value: Cell) -> None:
    if isinstance(value, str | Promise):
        text = _spelled(str(value))
        cell.value = text
        cell.data_type = "s"  # openpyxl would store "=2+3" as a formula.
        if len(text) < 256:  # Older Excel shows longer cells of the Text format as ####.
            cell.number_format = "@"
    elif isinstance(value, Fraction):
        cell.value = float(value)
    elif isinstance(value, datetime):
        cell.value = value.replace(tzinfo=None)  # Excel has no time zones.
    else:
        cell.value = value


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text[:61])
