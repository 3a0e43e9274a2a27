import csv
import io
from dataclasses import replace
from decimal import Decimal

import openpyxl
import pytest

from exams.formats import write_exam
from exams.formats.sheets import template_exam
from exams.question_types.choice import SINGLE, Choice
from exams.questions import Blank, ExamContent, Option, Question
from tests.exams.formats.outlines import losses, outlines, read
from textio.errors import BadInput
from textio.tables import write_xlsx

FRANCE = ["Capital? | Rome, *Paris"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Question,A,B,Answer⏎Capital?,Rome,Paris,B", FRANCE),
        ("Unit 1⏎⏎ANSWER;OPTION B;option_a;question text⏎;;;⏎b;Paris;Rome;Capital?", FRANCE),
        (
            "序号\t题型\t题干（必填）\t选项A\t选项B\t选项C\t正确答案⏎1\t单选题\tCapital?\tA．Rome\tB．Paris\t\tＢ",
            FRANCE,
        ),
        ("Question,Option 1,Option 2,Correct⏎Capital?,Rome,Paris,2", FRANCE),
        ("Question,Answer 1,Answer 2,Correct Answer⏎Capital?,Rome,Paris,paris", FRANCE),
        ("Question,Option A,Option B,Answer⏎Capital?,Rome,Paris,Option B", FRANCE),
        ("Question,Options,Answer⏎Capital?,Rome|Paris,B", FRANCE),
        ('题目,选项,答案⏎Capital?,"A. Rome⏎B. Paris",B', FRANCE),
        ("题目,选项,答案⏎Capital?,A.Rome B.Paris,B", FRANCE),
        ("Type,Question,A,B,Answer⏎Multiple choice,Capital?,Rome,Paris,B", FRANCE),
        (
            "Question,Correct answer,Wrong 1,Wrong 2⏎Capital?,Paris,Rome,Oslo",
            ["Capital? | *Paris, Rome, Oslo"],
        ),
        ('Question,A,B,C,Answer⏎Even?,2,3,4,"A, C"', ["Even? || *2, 3, *4"]),
        ("Question,A,B,C,Answer⏎Pick,x,,z,C", ["Pick | x, *z"]),
        ("Question,A,B,Answer⏎1+1?,2,1,1⏎2+2?,5,4,2", ["1+1? | *2, 1", "2+2? | 5, *4"]),
        ("Question,A,B,Answer⏎2+2?,5,4,4", ["2+2? | 5, *4"]),
        (
            "题型,题干,答案⏎判断题,鲸是鱼。,错⏎填空题,___和___,盐|糖",
            ["鲸是鱼。 | 正确, *错误", "___和___ = 盐; 糖"],
        ),
        (
            "Question,Answer⏎Ice is cold.,TRUE⏎It is ____.,grey; gray",
            ["Ice is cold. | *True, False", "It is ____. = grey/gray"],
        ),
    ],
)
def test_headers_and_keys(text, expected):
    reading = read(text.replace("⏎", "\n"))
    assert (reading.format.name, outlines(reading), losses(reading)) == ("csv", expected, [])


def test_unit_and_tolerance_columns():
    [question] = read("题干,答案,单位,误差,分值\n周长是___,24,厘米,±0.5,3").exam.questions
    assert (question.body.blanks, question.points) == ((Blank(("24",), "厘米", Decimal("0.5")),), 3)


def test_each_doubt_is_named_with_its_row():
    reading = read(
        "Type,Question,A,B,Answer,Author\nordering,Order.,,,,Li\nsingle,Pick,x,y,E\nsingle,1+1?,2,1,2\nsingle,Sound,x,y,A"
    )
    assert [(problem.place, problem.effect) for problem in reading.problems] == [
        ("Row 1", "skipped"),
        ("Row 2", "left_out"),
        ("Row 3", "incomplete"),
        ("Row 4", "incomplete"),
    ]


def test_every_sheet_is_read_and_may_be_named_for_its_type():
    rows = [["题干", "A", "B", "答案"], ["选", "甲", "乙", "A"]]
    reading = read(write_xlsx({"说明": [["请填写"]], "单选题": rows, "多选题": rows}))
    assert outlines(reading) == ["选 | *甲, 乙", "选 || *甲, 乙"]
    assert "说明" in str(reading.problems[0])


def test_a_table_without_a_header_is_refused_with_the_remedy():
    with pytest.raises(BadInput, match="no header row"):
        read("Capital?,Rome,Paris,B\n2+2?,3,4,B", "bank.csv")


def test_cells_that_look_like_formulas_stay_text():
    texts = ["=2+3", "+1", "-4", "@home", "0041", "3/4"]
    exam = ExamContent(
        (Question(SINGLE.name, "=A1", Choice(tuple(Option(text, text == "-4") for text in texts))),)
    )
    sheet = openpyxl.load_workbook(io.BytesIO(write_exam(exam, "xlsx").data)).active
    assert [(cell.value, cell.data_type) for cell in sheet[2][1:8]] == [
        (text, "s") for text in ["=A1", *texts]
    ]
    data = write_exam(exam, "csv").data
    assert not any(
        cell.startswith(tuple("=+-@"))
        for row in csv.reader(data.decode("utf-8-sig").splitlines())
        for cell in row
    )
    assert outlines(read(data)) == ["=A1 | =2+3, +1, *-4, @home, 0041, 3/4"]


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize("name", ["csv", "xlsx"])
def test_the_template_reads_back(name, language):
    template = template_exam(language)
    written = write_exam(template, name)
    reading = read(written.data)
    assert tuple(replace(question, id="") for question in reading.exam.questions) == template.questions
    assert written.problems + reading.problems == ()


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("___ cat,the,a,a⏎___ owl,an,a,an", ["___ cat | the, *a", "___ owl | *an, a"]),
        ("In limes?,C,A,C⏎Capital?,Rome,Paris,Paris", ["In limes? | *C, A", *FRANCE]),
        ("In carrots?,C,A,A⏎Capital?,Rome,Paris,Paris", ["In carrots? | C, *A", *FRANCE]),
        ("In limes?,C,A,A⏎Capital?,Rome,Paris,B", ["In limes? | *C, A", *FRANCE]),
    ],
)
def test_the_other_rows_tell_a_letter_from_an_options_text(rows, expected):
    reading = read("Question,A,B,Answer\n" + rows.replace("⏎", "\n"))
    assert (outlines(reading), losses(reading)) == (expected, [])


@pytest.mark.parametrize(("heading", "between"), [("A,B", ","), ("Options", "|")])
def test_keys_that_may_count_from_zero_are_not_guessed(heading, between):
    reading = read(f"Question,{heading},Answer\nCapital?,Rome{between}Paris,1\nRed?,Mars{between}Moon,0")
    assert outlines(reading) == ["Capital? | Rome, Paris", "Red? | Mars, Moon"]
    assert ["count from 0 or from 1" in loss for loss in losses(reading)] == [True, True]


def test_a_row_of_totals_is_no_lost_question():
    reading = read("Question,A,B,Answer,Points\nCapital?,Rome,Paris,B,2\nTotal,,,,2")
    assert (outlines(reading), losses(reading)) == (FRANCE, [])
