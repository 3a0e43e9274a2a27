import io
from datetime import date
from fractions import Fraction

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from textio.errors import BadInput
from textio.tables import find_header, read_sheets, read_table, rows, write_csv, write_xlsx

ROSTER = [["id", "name"], ["0041", "学生甲"], ["0042", "Lee, Ann"]]


def cells_of(data):
    return [row.cells for row in read_table(data, "a.csv")]


@pytest.mark.parametrize(
    "text",
    [
        'id,name\n0041,学生甲\n0042,"Lee, Ann"',
        "id;name\r\n0041;学生甲\r\n\r\n;\r\n0042;Lee, Ann\r\n",
        "id\tname\t\n0041\t学生甲\t\n0042\tLee, Ann\t\n",
        "```csv\nid;name\n0041;学生甲\n0042;Lee, Ann\n```\n",
        "sep=|\nid|name\n0041|学生甲\n0042|Lee, Ann",
        "id|name\n0041|学生甲\n0042|Lee, Ann",
        'id, name\n="0041", 学生甲 \n0042, "Lee, Ann"',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "utf-16"])
def test_csv_reads_the_same_however_it_was_saved(text, encoding):
    assert cells_of(text.encode(encoding)) == ROSTER


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Class 4B, spring\nid;q1;q2\n1;a, c;2,5\n2;b, c;3,5", ["2", "b, c", "3,5"]),
        ("id,q1\n1,a|b|c\n2,d|e|f", ["2", "d|e|f"]),
        ("Marks\nClass 4B\nSpring\nid,q1\n1,a|b", ["1", "a|b"]),
        ("name\nAnn Lee\nBo", ["Bo"]),
    ],
)
def test_marks_inside_cells_are_not_taken_for_the_separator(text, last):
    assert cells_of(text.encode())[-1] == last


def test_rows_know_the_line_on_which_they_start():
    assert [row.line for row in read_table(b'sep=,\na,b\n\n"x\ny",1\nz,2', "a.csv")] == [2, 4, 6]


def test_an_unclosed_quote_is_named_rather_than_swallowing_the_rest():
    with pytest.raises(BadInput, match=r"a\.csv, line 2: a quotation mark"):
        cells_of(b'a,b\n1,"Ann\n2,Bo\n')


def test_a_table_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(rows, "MAX_ROWS", 2)
    with pytest.raises(BadInput, match="line 3"):
        cells_of(b"a\nb\nc")


def test_the_header_is_found_under_titles_by_any_spelling():
    table = read_table(
        "Name\n\n姓名（必填）,STUDENT_ID\n甲,01\n姓名（必填）,STUDENT_ID\n乙".encode(), "a.csv"
    )
    spellings = {"id": ["student id"], "name": ["name", "姓名"], "email": ["email"]}
    header = find_header(table, spellings, required=["name"])
    assert (header.row.line, header.columns) == (3, {"name": 0, "id": 1})
    assert [(header.value(row, "name"), header.value(row, "id")) for row in header.body] == [
        ("甲", "01"),
        ("乙", ""),
    ]
    assert find_header(table, spellings, required=["email"]) is None


def test_workbook_cells_read_as_they_show():
    workbook = openpyxl.Workbook()
    sheet = workbook.create_sheet("Marks")
    sheet.append([])
    sheet.append([41, 0.1 + 0.2, 0.5, 0.75, 7.0, True, date(2026, 3, 4), "=2+3", 1e-7])
    sheet["A2"].number_format, sheet["C2"].number_format, sheet["D2"].number_format = "0000", "0%", "# ?/?"
    output = io.BytesIO()
    workbook.save(output)
    [row] = read_table(output.getvalue(), "named.csv")
    assert row.line == 2
    assert row.cells == ["0041", "0.3", "50%", "3/4", "7", "TRUE", "2026-03-04", "=2+3", "0.0000001"]


def test_csv_is_written_for_excel():
    data = write_csv([["学生", "0041", "3/4", "=2+3", "-x", "@a", "6", 0, -2, Fraction(1, 2), None]])
    assert data.decode() == "\ufeff学生,\t0041,\t3/4,'=2+3,'-x,'@a,6,0,-2,0.5,\r\n"


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    data = write_xlsx({"4/B": [["0041", "=2+3", "#N/A", 0, 1.5, None]], "Other": [["x"]]})
    cells = next(openpyxl.load_workbook(io.BytesIO(data)).worksheets[0].rows)
    assert [(cell.value, cell.data_type) for cell in cells] == [
        ("0041", "s"), ("=2+3", "s"), ("#N/A", "s"), (0, "n"), (1.5, "n"),
    ]  # fmt: skip
    assert list(read_sheets(data, "a.xlsx")) == ["4 B", "Other"]


def test_what_is_typed_into_a_column_of_text_stays_text():
    sheet = openpyxl.load_workbook(io.BytesIO(write_xlsx([["Q1", "Score"], [None, 2]]))).active
    assert [sheet.column_dimensions[name].number_format for name in "AB"] == ["@", "General"]


@pytest.mark.parametrize(
    "text", ["abc" * 11_000, "😀" * 17_000, "a\x0bb" * 4000], ids=["long", "wide", "spelled"]
)
def test_a_text_too_long_for_a_cell_is_given_whole_on_another_sheet(text):
    sheets = read_sheets(write_xlsx([["a" * 32_767, text]]), "long.xlsx")
    fitting, cut = sheets["Sheet1"][0].cells
    assert (len(fitting), cut[:100], "on the sheet “Long texts”" in cut) == (32_767, text[:100], True)
    pieces = [row.cells for row in sheets["Long texts"][1:]]
    assert {place for place, _piece in pieces} == {"Sheet1!B1"}
    assert "".join(piece for _place, piece in pieces).replace("\x0b", "") == text.replace("\x0b", "")


AWKWARD = st.text("=+-@'\"01/,;|\t\n 中e\\", min_size=1, max_size=6).map(str.strip).filter(bool)


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
@given(body=st.lists(st.lists(AWKWARD, min_size=2, max_size=2), max_size=4))
def test_text_reads_back_as_it_was(write, body):
    table = [["first", "second"], *body]
    assert cells_of(write(table)) == table
