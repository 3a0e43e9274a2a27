import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from exams.results.gradebook import gradebook_of
from exams.results.paper import paper_version, publish_on_paper
from exams.results.regrading import key_in_words
from exams.sitting.errors import NotOpen
from exams.sitting.starting import start_attempt
from tests.classroom import blank


@pytest.fixture
def on_paper(exam, school_class, teacher, enrol):
    enrol("ann", number="0041")
    enrol("bo", name="学生甲")
    return publish_on_paper(exam, school_class, by=teacher)


@pytest.fixture
def upload(on_paper, teacher, client_of):
    def post(version, text):
        file = SimpleUploadedFile("sheet.csv", text.encode("gbk"))
        return client_of(teacher).post(
            f"/admin/assignments/{on_paper.pk}/paper/", {"version": version, "file": file}
        )

    return post


def keys_of(assignment, version):
    return [key_in_words(one.question) for one in paper_version(assignment, version)]


def scores(assignment):
    return {result.student.user.username: result.score for result in gradebook_of(assignment).results}


def test_version_b_is_the_same_exam_in_a_lasting_other_order(on_paper):
    first, second = paper_version(on_paper, "A"), paper_version(on_paper, "B")
    assert {(one.item, *sorted(one.option_ids)) for one in first} == {
        (one.item, *sorted(one.option_ids)) for one in second
    }
    assert keys_of(on_paper, "A") != keys_of(on_paper, "B")
    assert paper_version(on_paper, "B") == second


def test_a_paper_exam_cannot_be_sat_in_the_browser(on_paper, student):
    with pytest.raises(NotOpen):
        start_attempt(on_paper, student)


def test_each_versions_key_sheet_earns_full_marks(on_paper, upload):
    upload("A", f"第一单元\n学号;1;2;3\n41;{';'.join(keys_of(on_paper, 'A'))}\nstudent;;;\n")
    upload("B", f"姓名;1;2;3\n学生甲;{';'.join(keys_of(on_paper, 'B'))}\n")
    assert scores(on_paper) == {"ann": 3, "bo": 3, "student": None}


def test_uploading_again_corrects_and_logs(on_paper, upload):
    for row in ("ann,B,AB,Canberra", "ann,A,AB,Canberra", "ann,A,AB,Canberra"):
        upload("A", f"id,q1,q2,q3\n{row}")
    assert (scores(on_paper)["ann"], on_paper.attempts.count()) == (2, 1)
    assert on_paper.regrades.get().changes.get().old_mark == 1


@pytest.mark.parametrize("row", ["nobody,B,AB,x", "0041,B,AB,x", "bo,Z,AB,x"])
def test_a_bad_row_is_named_and_nothing_is_entered(on_paper, upload, row):
    assert "sheet.csv, line 3" in upload("A", f"id,q1,q2,q3\nann,B,AB,x\n{row}").text
    assert not on_paper.attempts.exists()


def test_typing_a_paper_in(on_paper, student, teacher, client_of):
    client, page = client_of(teacher), f"/admin/assignments/{on_paper.pk}/paper/A/{student.pk}/"
    assert "not a choice from A to C" in client.post(page, {"q1": "D"}).text
    client.post(page, {"q1": "ｂ", "q2": "a, b"})
    assert scores(on_paper)["student"] == 2
    assert 'value="AB"' in client.get(page).text


def test_every_character_is_on_the_paper_and_the_key_sheet(publish, teacher, client_of):
    text = "给“绿”注音（lǜ），再算 3×½。"
    assignment = publish(blank(f"{text} ______", "1.5"))
    paper, keys = (
        client_of(teacher).get(f"/admin/assignments/{assignment.pk}/paper/B/{end}").text
        for end in ("", "keys/")
    )
    assert (text in paper, text in keys) == (True, True)
    assert (">1.5<" in paper, ">1.5<" in keys) == (False, True)
