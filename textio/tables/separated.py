"""CSV with any separator, and CSV that Excel opens without changing or running its cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import islice

from django.utils.translation import gettext as _

from textio.errors import BadInput
from textio.limits import MEGABYTE
from textio.tables.rows import Cell, Row, collect_rows

SEPARATORS = ("\t", ";", ",")
# These occur inside cells far more often than between them.
UNLIKELY_SEPARATORS = ("|", "，")
SEPARATOR_LINE = re.compile(r'"?sep=([^\w"\n])"?[,;\t]*(?=\n|$)', re.IGNORECASE)
FENCED = re.compile(r"```\w*(\n.*)```", re.DOTALL)  # As copied from a chat.
SAMPLED_ROWS = 200

# Counting apostrophes in makes the guard reversible: text that already has one gets another.
FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
EXCEL_TEXT_FORMULA = re.compile(r'="([^"]*)"')
PLAIN_NUMBER = re.compile(r"(0|[1-9]\d{0,10})(\.\d{0,3}[1-9])?")
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
EXCEL_CONVERTS = re.compile(
    rf"true|false|(?=.*\d)(?:[\d\s.,:/%()$¥￥£€e+\-年月日时分秒]|[ap]m|{MONTH}){{1,40}}", re.IGNORECASE
)

csv.field_size_limit(max(csv.field_size_limit(), 16 * MEGABYTE))  # A cell may hold a picture.


def read_csv_text(text: str, name: str) -> list[Row]:
    """The rows of CSV text, or of cells pasted from a spreadsheet."""
    if fenced := FENCED.fullmatch(text.rstrip()):
        text = fenced[1]
    if declared := SEPARATOR_LINE.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _separator_of(text)
    return collect_rows(_lines(text, separator, name), name)


def write_csv(rows: Iterable[Iterable[Cell]], *, bom: bool = True, for_excel: bool = True) -> bytes:
    """UTF-8 with the byte order mark that Excel needs to show Chinese. Strings stay text.

    Without `for_excel`, only formulas are guarded, so that another program finds 0041 and - as they are.
    """
    output = io.StringIO()
    csv.writer(output).writerows([_guarded(cell, for_excel) for cell in row] for row in rows)
    return output.getvalue().encode("utf-8-sig" if bom else "utf-8", "replace")


def _lines(text: str, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    # The reader takes an unclosed quote to the end of the file; it then swallows this last empty line too.
    lines = [*io.StringIO(text, newline=None), "\n"]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells and reader.line_num == len(lines):
                raise csv.Error
            yield line, [_unguarded(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(
            _("{name}, line {line}: a quotation mark is opened and never closed.").format(
                name=name, line=line
            )
        ) from error


def _separator_of(text: str) -> str:
    sample = text[:MEGABYTE]
    fits = {separator: _fit(sample, separator) for separator in SEPARATORS}
    best = max(fits, key=lambda separator: fits[separator])
    if fits[best][0] > 1:
        return best
    unlikely = (separator for separator in UNLIKELY_SEPARATORS if _fit(sample, separator)[0] > 1.2)
    return next(unlikely, best if fits[best][0] else ",")


def _fit(sample: str, separator: str) -> tuple[float, int]:
    """The share of rows that it splits plus the share that it splits alike; then how many cells it makes."""
    reader = csv.reader(io.StringIO(sample, newline=None), delimiter=separator, skipinitialspace=True)
    widths = [len(cells) for cells in islice(filter(None, reader), SAMPLED_ROWS)]
    split = Counter(width for width in widths if width > 1)
    if not split:
        return 0, 0
    width, alike = split.most_common(1)[0]
    return (split.total() + alike) / len(widths), width


def _guarded(cell: Cell, for_excel: bool) -> Cell:
    if isinstance(cell, Fraction):
        return int(cell) if cell.denominator == 1 else float(cell)
    if not isinstance(cell, str):
        return cell
    if FORMULA.match(cell) and (for_excel or cell != "-"):
        return "'" + cell
    if for_excel and EXCEL_CONVERTS.fullmatch(cell) and not PLAIN_NUMBER.fullmatch(cell):
        return "\t" + cell  # Unseen in Excel, and it stops 0041 becoming 41 and 3/4 a date.
    return cell


def _unguarded(cell: str) -> str:
    if cell.startswith("'") and FORMULA.match(cell):
        return cell[1:]
    quoted = EXCEL_TEXT_FORMULA.fullmatch(cell)  # Other systems keep zeros by writing ="0041".
    return quoted[1] if quoted else cell
