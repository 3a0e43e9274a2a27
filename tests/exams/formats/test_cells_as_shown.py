"""A spreadsheet, or a platform's markup, reads as the teacher sees it."""

import io
from datetime import date, time

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from exams.formats import read_exam
from exams.formats.html_text import html_to_text
from tests.exams.formats.outlines import outlines, read
from textio.tables import read_table
from textio.tables.number_formats import shown_moment, shown_number

HEADER = ["Question", "A", "B", "Answer", "Passage"]


def workbook(*rows, formats=None, merged=""):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, code in (formats or {}).items():
        book.active[cell].number_format = code
    if merged:
        book.active.merge_cells(merged)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (1.5, "0.00", "1.50"),
        (2.675, "0.00", "2.68"),
        (0.5, "#.##", ".5"),
        (1234567.8, "#,##0", "1,234,568"),
        (1 / 3, "0.0%", "33.3%"),
        (-4, "0;(0)", "(4)"),
        (-4, '"$"0.00', "-$4.00"),
        (12, '0" kg"', "12 kg"),
        (12, 'General"℃"', "12℃"),
        (5, "[$¥-804]#,##0.00_);[Red]-0", "¥5.00"),
        (99999, "0.00E+00", "1.00E+05"),
        (2.25, "# ?/?", "2 1/4"),
        (0.5, "?/8", "4/8"),
        (7, "000", "007"),
        (1.5, "General", None),
        (date(1949, 10, 1), 'yyyy"年"m"月"d"日"', "1949年10月1日"),
        (date(1776, 7, 4), "dddd, mmmm d, yyyy", "Thursday, July 4, 1776"),
        (time(15, 5), "h:mm AM/PM", "3:05 PM"),
    ],
)
def test_a_value_in_its_format(value, code, text):
    assert (shown_number if isinstance(value, int | float) else shown_moment)(value, code) == text


def test_questions_are_rounded_as_shown_but_marks_are_not():
    data = workbook(HEADER, ["About π?", 3.14159, 3, "A"], formats={"B2": "0.00", "C2": "0.00"})
    assert outlines(read(data)) == ["About π? | *3.14, 3.00"]
    assert read_table(data, "marks.xlsx")[1].cells[1] == "3.14159"


def test_runs_and_merged_cells():
    water = CellRichText("H", TextBlock(InlineFont(vertAlign="subscript"), "2"), "O")
    stem = CellRichText("Is ", TextBlock(InlineFont(u="single"), "R&D"), " wet?")
    reading = read(
        workbook(HEADER, [stem, water, "no", "A", "Rain."], ["Dry?", "y", "n", "B"], merged="E2:E3")
    )
    assert outlines(reading) == ["Is **R&D** wet? | *H₂O, no", "Dry? | y, *n"]
    assert [question.passage for question in reading.exam.questions] == ["Rain.", "Rain."]


def test_a_fraction_that_became_a_date_is_named():
    reading = read(workbook(HEADER, ["A third?", date(2026, 1, 3), "x", "A"], formats={"B2": 'm"月"d"日"'}))
    [origin] = reading.origins
    assert (origin.lines[0].place, "“1月3日” is a date" in origin.doubts[0]) == ("Row 2", True)


@pytest.mark.parametrize(
    "text",
    [
        "Which is a gas?,tin,neon,B\nWhich is a metal?,tin,neon,A",
        "1,single,Which is a gas?,tin,neon,neon\n2,single,Which is a metal?,tin,neon,tin",
        "Which is a gas?,B,tin,neon\nWhich is a metal?,A,tin,neon",
        "Question,Options,Answer\nWhich is a gas?,\"['tin', 'neon', None]\",neon\n"
        "Which is a metal?,\"['tin', 'neon']\",tin",
        "Question,Option 1,Correct 1,Option 2,Correct 2\n"
        "Which is a gas?,tin,,neon,x\nWhich is a metal?,tin,TRUE,neon,FALSE",
    ],
)
def test_tables_of_other_layouts(text):
    assert outlines(read(text, "bank.csv")) == [
        "Which is a gas? | tin, *neon",
        "Which is a metal? | *tin, neon",
    ]


def test_a_letter_without_options_is_doubted_and_a_total_is_no_question():
    reading = read("Question,Answer,Points\nWhich is a gas?,B,2\nHalf of 8?,4,1\nTotal,4,3", "bank.csv")
    assert [len(origin.doubts) for origin in reading.origins] == [1, 0]


def test_keys_in_a_spreadsheet_of_their_own():
    keys = workbook(["Question", "Answer"], [1, "B"], [2, "A"])
    reading = read_exam(
        b"1. Gas?\nA. tin\nB. neon\n2. Metal?\nA. tin\nB. neon", "a.txt", keys=(keys, "b.xlsx")
    )
    assert outlines(reading) == ["Gas? | tin, *neon", "Metal? | *tin, neon"]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ("~two~=four", "| two, *four"),
        ("2:MULTICHOICE:two~=four", "| two, *four"),
        (":SA:=four~=4", "= four/4"),
        ("1:NM:=4:0", "= 4"),
    ],
)
def test_cloze_fields_in_gift(answers, expected):
    assert outlines(read(f"A kite has {{{answers}}} sides.")) == [f"A kite has ______ sides. {expected}"]


def test_looks_given_by_style():
    html = '<span style="text-decoration-line:underline"><b>m</b></span>'
    html += '<span style="vertical-align:super">2</span>'
    assert html_to_text(html)[0] == "**m**²"
