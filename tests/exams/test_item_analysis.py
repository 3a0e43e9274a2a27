import io
import json
import random
from datetime import date

import pytest
from django.core.management import call_command

from exams.response_sheets import Response, read_responses
from exams.statistics import results_json
from tests.exams.building import blank, choice
from textio.errors import BadInput
from textio.tables import write_xlsx

EXAM = [choice("One?", "a", "*b"), choice("Two?", "*a", "b", "*c"), blank("___ and ___", "24", "光")]
CLEAN = "id,q1,q2,q3\n0041,B,AC,24|光\n0042,,A,\n"


def results(questions, responses):
    return results_json(questions, [response.marked(questions) for response in responses])


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        "四年级测验\r\n\r\n学号;第1题;第2题;第3题\r\n0041;ｂ;a, c;24｜光\r\n;;;\r\n0042;-;a\r\n".encode(
            "gbk"
        ),
        "Who,First,Second,Third\n0041,b,CA,24 | 光\n0042,,A,\n".encode("utf-16"),
        "Name,Student ID,Q2,Q1,Q3\nAnn,0041,AC,B,24|光\nTom,0042,A,,\n".encode(),
    ],
)
def test_sheets_as_people_save_them_read_alike(data):
    read = [(each.id, each.values) for each in read_responses(data, "class.csv", EXAM)]
    assert read == [("0041", (("B",), ("A", "C"), ("24", "光"))), ("0042", ((), ("A",), ()))]


@pytest.mark.parametrize("cell", [date(2026, 3, 4), "4-Mar", "3月4日"])
def test_a_fraction_that_became_a_date_is_not_marked_wrong(cell):
    data = write_xlsx([["id", "q1"], ["ann", cell]])
    with pytest.raises(BadInput, match=r"line 2: Question 1: .* is a date"):
        read_responses(data, "class.xlsx", [blank("1/2 + 1/4 = ___", "3/4")])
    assert read_responses(data, "class.xlsx", [blank("When? ___", "3月4日")])


def test_a_workbook_is_marked():
    sheet = read_responses(write_xlsx([line.split(",") for line in CLEAN.split()]), "class.xlsx", EXAM)
    first, second = results(EXAM, sheet)["students"]
    assert first == {"id": "0041", "score": 3, "marks": [1, 1, 1], "status": ["right"] * 3}
    assert second["status"] == ["empty", "wrong", "empty"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN + "0043,Z,A,1", "line 4: Question 1"),
        (CLEAN + "0041,A,A,1", "line 4: Student 0041 is also on line 2"),
        (CLEAN + ",A,A,1", "line 4: The student's id"),
        (CLEAN + "0043,A,A,1,5", "line 4: The row has more cells"),
        (CLEAN + "0043,A,A,1|2|3", "3 answers for 2 blanks"),
        ("id,q1,q2\n1,A,B", "3 columns of answers"),
        ("0041,B,AC,24\n0042,A,A,1", "header row"),
        ("id,q1,q2,q3\n", "no students"),
    ],
)
def test_a_bad_sheet_is_refused_with_the_place(text, words):
    with pytest.raises(BadInput, match=words):
        read_responses(text.encode(), "class.csv", EXAM)


def test_undefined_statistics_are_null():
    nobody, alike = results(EXAM, []), results(EXAM, [Response(name, (("B",), (), ()), 0) for name in "ab"])
    assert (nobody["alpha"], nobody["items"][0]["p"]) == (None, None)
    assert (alike["alpha"], alike["items"][0]["point_biserial_corrected"]) == (None, None)
    assert alike["items"][0]["option_counts"] == {"A": 0, "B": 2}


def test_the_answer_of_the_stronger_students_is_suggested():
    draw = random.Random(1)
    questions = [choice("Miskeyed?", "a", "*b", "c", "d"), *[choice("Sound?", "*a", "b", "c", "d")] * 14]
    responses = [
        Response(
            str(n),
            tuple(("A" if draw.random() < 0.35 + n / 50 else draw.choice("BCD"),) for _ in questions),
            n,
        )
        for n in range(30)
    ]
    items = results(questions, responses)["items"]
    assert [(item["flags"], item["suggested_key"]) for item in items] == [(["suspect_key"], "A")] + [
        ([], None)
    ] * 14


def test_mark_matches_published_statistics(shared):
    data, out = shared / "data", io.StringIO()
    call_command("mark", str(data / "sat12.json"), str(data / "sat12_responses.csv"), stdout=out)
    found, published = json.loads(out.getvalue()), json.loads((data / "sat12_published.json").read_text())
    assert found["alpha"] == pytest.approx(published["alpha"], abs=0.001)
    for name in ("p", "point_biserial_corrected"):
        assert [item[name] for item in found["items"]] == pytest.approx(published[name], abs=0.001)
    assert {item["id"]: item["suggested_key"] for item in found["items"] if item["flags"]} == {"item_32": "C"}
