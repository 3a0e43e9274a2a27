import json
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from exams.questions import Section
from exams.response_sheets import read_responses
from exams.statistics import results_json
from tests.classroom import blank
from tests.exams.hand_marks.essays import ESSAY, PUDDLE, totals
from textio.errors import BadInput

SUM = blank("1 + 1 = ___", "2")
POOL = [Section("pool", "Choose", draw=1)]
PAPER = [
    replace(SUM, id="a", part="(1)"),
    replace(PUDDLE, id="b", part="(2)"),
    replace(SUM, id="c", section="pool"),
    replace(ESSAY, id="d", section="pool"),
]


def marked(text):
    sheet = read_responses(text.encode(), "class.csv", PAPER, sections=POOL)
    students = results_json(PAPER, [row.marked(PAPER) for row in sheet])["students"]
    return [(one["score"], one["status"][1], one["marks"][2:]) for one in students]


@pytest.mark.parametrize(
    "header",
    ["id,Q1,Q2,Q3,Q4", "id,a,b,c,d", "学号,第1题（1）,第1题（2）（3分）,2a,2b", "id,Q1 (1),Q1 (2),Q2a,Q2b"],
)
def test_a_written_questions_cell_is_its_mark_and_a_pool_counts_what_was_drawn(header):
    rows = ["ann,2,２.５,,11分", "bo,2,,2,", "cy,3,0E+00,,"]
    right = [(14.5, "partial", [None, 11]), (2, "review", [1, None]), (0, "wrong", [0, None])]
    assert marked("\n".join([header, *rows])) == right
    backwards = [
        ",".join([name, *cells[::-1]]) for name, *cells in (row.split(",") for row in [header, *rows])
    ]
    assert marked("\n".join(backwards)) == right


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("ann,2,4,,", r"line 2: Question 1 \(2\): “4” is not a mark from 0 to 3"),
        ("ann,2,证明见解析,,", "is not a mark"),
        ("ann,2,-1,,", "is not a mark"),
        ("ann,2,1,2,5", "draws 1 questions, but this row answers 2"),
    ],
)
def test_a_bad_row_is_named(row, message):
    with pytest.raises(BadInput, match=message):
        marked(f"id,a,b,c,d\n{row}")


def test_sheets_the_form_and_the_grid_share_one_paper(publish, student, enrol, tab):
    assignment, other = publish(SUM, PUDDLE), enrol("other")
    first, second = assignment.items.all()

    def upload(who, cells):
        file = SimpleUploadedFile("sheet.csv", f"id,Q1,Q2\n{who.user.username},{cells}".encode())
        tab(assignment, "paper/").press("Mark these papers", {"version": "A", "file": file})
        return totals(who.attempts.all())

    def type_in(who, item, text, stored=""):
        cell = {"student": str(who.pk), "item": str(item.pk), "text": text, "stored": stored}
        page = tab(assignment, "grid/")
        return page.client.post(page.url, {"cells": json.dumps([cell])}).json()["cells"][0]["error"]

    assert [upload(student, cells) for cells in ("2,", "2,1.5", "3,")] == [[None], [2.5], [1.5]]
    form = tab(assignment, f"paper/A/{student.pk}/")
    assert form.value("q2") == "1.5"
    assert "not a mark" in form.press("Save and mark", {"q2": "9"}).text
    form.press("Save and mark", {"q2": "3"})
    assert "changed to “3”" in type_in(student, second, "1", stored="1.5")
    assert (type_in(student, second, "", stored="3"), totals(student.attempts.all())) == ("", [None])

    assert "not a mark" in type_in(other, second, "4")
    assert not other.attempts.exists()
    assert (type_in(other, second, "2"), totals(other.attempts.all())) == ("", [None])
    assert upload(other, "2,") == [3]
    assert (type_in(other, first, "0"), totals(other.attempts.all())) == ("", [2])
