import csv
import io
import random

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from exams.assignments.clock import close_assignment, reopen_for_student
from exams.models import LateAnswer
from exams.results import charts
from exams.results.gradebook import gradebook_of
from exams.results.urls import urlpatterns
from tests.classroom import RIGHT, blank, single, sit


@pytest.fixture
def awkward(publish, enrol):
    assignment = publish(blank("Half of ten is ______.", "5"))
    sit(assignment, enrol("a", name="学生甲", number="0041"), q1=["=2+3"])
    sit(assignment, enrol("b", name="=Bo", number="0042"), q1=["3/4"])
    close_assignment(assignment)
    return assignment


def test_a_spreadsheet_keeps_text_as_text_and_zero_apart_from_absent(awkward, teacher, client_of):
    download = client_of(teacher).get(f"/admin/assignments/{awkward.pk}/gradebook.xlsx")
    sheet = openpyxl.load_workbook(io.BytesIO(download.getvalue())).active
    _header, absent, first, second = [[cell.value for cell in row] for row in sheet.rows]
    assert absent[3:5] == ["Absent", None]
    assert first == ["0041", "学生甲", "a", "Marked", 0, 1, 0, 0, "=2+3"]
    assert (second[1], second[-1]) == ("=Bo", "3/4")
    assert not [cell for row in sheet.rows for cell in row if cell.data_type == "f"]


def test_the_csv_opens_in_excel_and_runs_no_formula(awkward, teacher, client_of):
    data = client_of(teacher).get(f"/admin/assignments/{awkward.pk}/gradebook.csv").getvalue()
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row[4] for row in rows[1:]] == ["", "0", "0"]
    assert rows[2][1] == "学生甲"
    assert not {"=2+3", "=Bo"} & {cell for row in rows for cell in row}


def test_the_api_gives_what_the_mark_command_would(publish, student, enrol, teacher, api_of):
    assignment = publish()
    sit(assignment, student, **RIGHT)
    sit(assignment, enrol("bo"), q1=["Trout"], q3=["Canbera"])
    enrol("absent")
    results = api_of(teacher).get(f"/api/v1/assignments/{assignment.pk}/results/").json()
    assert results["students"] == [
        {"id": "bo", "score": 0, "marks": [0, 0, 0], "status": ["wrong", "empty", "review"]},
        {"id": "student", "score": 3, "marks": [1, 1, 1], "status": ["right"] * 3},
    ]
    assert ([item["p"] for item in results["items"]], results["alpha"]) == ([0.5] * 3, 1)
    assert results["unmarked"] == ["absent"]


def test_the_charts(publish, enrol):
    assignment = publish(
        blank("First: ______", "x", topic="Maps"), blank("Second: ______", "y", topic="Rivers")
    )
    sit(assignment, enrol("a"), q1=["x"], q2=["y"])
    sit(assignment, enrol("b"), q1=["x"])
    book = gradebook_of(assignment)
    assert [bar.value for bar in charts.score_distribution(book)] == [0, 0, 0, 0, 0, 1, 0, 0, 0, 1]
    assert [(bar.label, bar.value) for bar in charts.mastery_by_topic(book)] == [
        ("Rivers", 50),
        ("Maps", 100),
    ]


def test_a_wrong_key_is_flagged_with_its_regrade_and_follows_the_question_to_the_bank(
    publish, enrol, teacher, client_of
):
    options = ("ant", "bee", "cod", "doe")
    assignment = publish(*(single(f"Riddle {n}?", *options, key="ant" if n else "bee") for n in range(8)))
    chance = random.Random(1)
    for number in range(20):
        guesses = {
            f"q{n + 1}": ["ant" if chance.random() < 0.5 + number / 36 else chance.choice(options)]
            for n in range(8)
        }
        sit(assignment, enrol(f"s{number}"), **guesses)
    item, client = assignment.items.first(), client_of(teacher)

    page = client.get(f"/admin/assignments/{assignment.pk}/gradebook/").text
    assert page.count("may have the wrong key") == 1
    assert f"{item.pk}/regrade/?remedy=new_key&amp;key={item.as_question().body.options[0].id}" in page
    in_bank = f"/admin/bank/{item.version.question_id}/statistics/"
    assert "students chose A" in client.get(in_bank).text

    decision = {"remedy": "new_key", "key": item.as_question().body.options[0].id}
    client.post(f"/admin/assignments/{assignment.pk}/questions/{item.pk}/regrade/", decision)
    assert "Suspect key" not in client.get(in_bank).text


@pytest.mark.parametrize("page", ["gradebook/", "gradebook.xlsx", "questions/", "review/", "class"])
def test_the_queries_do_not_grow_with_the_class_or_the_exam(
    publish, enrol, teacher, school_class, client_of, page
):
    client, counts = client_of(teacher), []
    for size in (2, 6):
        assignment = publish(*(blank(f"Word {n}: ______", "Canberra") for n in range(size)))
        for number in range(size):
            sit(assignment, enrol(f"s{size}-{number}"), q1=["Canbera"])
        url = (
            f"classes/{school_class.pk}/gradebook/"
            if page == "class"
            else f"assignments/{assignment.pk}/{page}"
        )
        with CaptureQueriesContext(connection) as queries:
            assert client.get(f"/admin/{url}").status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_only_the_classs_own_teachers_reach_its_results(
    publish, student, teacher, colleague, outsider, client_of, api_of
):
    assignment = publish()
    values = {
        "<uuid:attempt_id>": sit(assignment, student, **RIGHT).pk,
        "<uuid:item_id>": assignment.items.first().pk,
        "<uuid:student_id>": student.pk,
        "<slug:version>": "B",
        "<slug:extension>": "csv",
    }
    for route in urlpatterns[0].url_patterns:
        url = f"/admin/assignments/{assignment.pk}/{route.pattern}"
        for placeholder, value in values.items():
            url = url.replace(placeholder, str(value))
        assert client_of(teacher).get(url).status_code == (405 if route.name == "variant" else 200), url
        assert [client_of(one).post(url).status_code for one in (colleague, outsider, student)] == [
            404,
            404,
            403,
        ]
    results = f"/api/v1/assignments/{assignment.pk}/results/"
    assert [api_of(one).get(results).status_code for one in (colleague, outsider, student)] == [404, 404, 403]


def test_nobody_is_absent_while_they_may_still_start(publish, student, school_class, tab):
    assignment = publish()
    client, own = tab(assignment, "gradebook/").client, f"/admin/assignments/{assignment.pk}/gradebook"

    def shown():
        urls = (f"{own}/", f"{own}.csv", f"/admin/classes/{school_class.pk}/gradebook/")
        pages = [client.get(url).getvalue().decode() for url in urls]
        return {tuple(word for word in ("Absent", "Not started") if word in page) for page in pages}

    assert shown() == {("Not started",)}
    close_assignment(assignment)
    assert shown() == {("Absent",)}
    reopen_for_student(assignment, student, 5)
    assert shown() == {("Not started",)}


def test_seen_keys_and_waiting_late_answers_show_wherever_the_mark_does(
    publish, student, teacher, tab, api_of
):
    assignment = publish()
    attempt = sit(assignment, student, **RIGHT)
    assignment.attempts.update(after_keys=True)
    LateAnswer.objects.create(
        answer=attempt.answers.last(), value=["x"], revision=2, arrived_at=attempt.finished_at
    )
    page = tab(assignment, "gradebook/")
    export = page.client.get(f"/admin/assignments/{assignment.pk}/gradebook.csv").getvalue().decode()
    for words in ("Had seen the keys", "Late answers not yet taken"):
        assert (words in page.text, words in export) == (True, True)
    for address in (
        reverse("results:class", args=[assignment.classes[0].school_class_id]),
        reverse("results:export_class", args=[assignment.classes[0].school_class_id, "csv"]),
    ):
        assert "Late answers not yet taken" in page.client.get(address).getvalue().decode()
    assert "Had seen the keys" in tab(assignment, f"attempts/{attempt.pk}/").text
    results = api_of(teacher).get(f"/api/v1/assignments/{assignment.pk}/results/").json()
    assert results["after_keys"] == results["late_answers"] == ["student"]


def test_an_answer_too_long_for_a_cell_is_still_downloaded_whole(publish, student, teacher, client_of):
    assignment, typed = publish(blank("______, " * 40, *["x"] * 40)), ["y" * 1000] * 40
    sit(assignment, student, q1=typed)
    download = client_of(teacher).get(f"/admin/assignments/{assignment.pk}/gradebook.xlsx")
    pieces = list(openpyxl.load_workbook(io.BytesIO(download.getvalue()))["Long texts"].values)[1:]
    assert "".join(piece for _cell, piece in pieces) == " | ".join(typed)
