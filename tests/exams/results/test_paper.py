import csv

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from exams.models.assignment import PaperOrder
from exams.question_types.choice.order import option_order, order_on_screen
from exams.response_sheets import read_cell
from exams.results import paper_answers
from exams.results.gradebook import gradebook_of
from exams.results.paper import paper_version, publish_on_paper
from exams.sitting.errors import NotOpen
from exams.sitting.new_attempts import start_attempt
from tests.classroom import blank, single
from textio.errors import BadInput


@pytest.fixture
def on_paper(exam, school_class, teacher, enrol):
    enrol("ann", number="0041")
    enrol("bo", name="学生甲")
    return publish_on_paper(exam, school_class, by=teacher)


@pytest.fixture
def upload(on_paper, teacher, client_of):
    def post(version, text, **more):
        file = SimpleUploadedFile("sheet.csv", text.encode("gbk"))
        return client_of(teacher).post(
            f"/admin/assignments/{on_paper.pk}/paper/", {"version": version, "file": file, **more}
        )

    return post


def keys_of(assignment, version):
    return [one.keys[0] for one in paper_version(assignment, version)]


def scores(assignment):
    return {result.student.user.username: result.score for result in gradebook_of(assignment).results}


def test_version_b_is_the_same_exam_in_a_lasting_other_order(on_paper):
    first, second = paper_version(on_paper, "A"), paper_version(on_paper, "B")
    assert {(one.item, *sorted(one.variant.order)) for one in first} == {
        (one.item, *sorted(one.variant.order)) for one in second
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


def test_every_character_is_on_the_paper_and_the_key_sheet(publish, tab):
    text = "给“绿”注音（lǜ），再算3×½。"
    assignment = publish(blank(f"{text} ______", "1.5", explanation=text))
    paper, keys = (tab(assignment, f"paper/B/{end}").text.replace(" ", "") for end in ("", "keys/"))
    assert (text in paper, text in keys) == (True, True)
    assert ("1.5" in paper, "1.1.5" in keys) == (False, True)


LETTERED = single("Which is an amphibian?", *"pqrstuvw", key="q", explanation="The answer is B.")
CAPITALS = blank("France: ______. Italy: ______.", "Paris", "Rome")


def test_key_sheet_b_agrees_with_an_explanation_that_names_a_letter(publish, tab):
    assignment = publish(LETTERED)
    assert keys_of(assignment, "B") == ["B"]
    assert "The answer is B." in tab(assignment, "paper/B/keys/").text


def test_a_paper_printed_by_an_earlier_release_keeps_its_order_without_the_explanation(publish, tab):
    assignment = publish(LETTERED)
    PaperOrder.objects.all().delete()
    question = assignment.items.get().as_question()
    orders = (option_order(question, f"{assignment.pk}-{number}") for number in range(8))
    printed = [question.body.options[at].id for at in next(order for order in orders if order[1] != 1)]
    for _reprint in range(2):
        assert paper_version(assignment, "B")[0].variant.order == tuple(printed)
    assert ["The answer is B" in tab(assignment, f"paper/{one}/keys/").text for one in "AB"] == [True, False]


@pytest.mark.parametrize(
    ("where", "text", "stays"),
    [
        *(
            ("explanation", text, True)
            for text in (
                "So **B**.", "A and C are fish.", "A lives in the sea.", "Hence (b).", "the answer is b",
                "The second option is right.", "故选Ｂ。", "只有B符合题意", "第二个选项正确", "故选 $B$",
            )
        ),
        ("stem", "Why is (b) wrong?", True), ("stem", "Explain why C is wrong.", True),
        ("option", "The same as A", True), ("option", "与B相同", True),
        ("stem", "Where is point A?", False), ("explanation", "The answer is a frog.", False),
        ("explanation", "A frog needs vitamin D. It is 5 °C.", False), ("option", "A toad", False),
    ],
)  # fmt: skip
def test_a_text_that_names_an_option_keeps_the_order(where, text, stays):
    texts = {"stem": "Which?", "option": "w", "explanation": "", where: text}
    question = single(texts["stem"], *"pqrs", texts["option"], key="q", explanation=texts["explanation"])
    assert ({order_on_screen(question, seed) for seed in range(9)} == {(0, 1, 2, 3, 4)}) == stays


@pytest.fixture
def enter(on_paper, student, tab):
    return lambda version: tab(on_paper, f"paper/{version}/{student.pk}/")


def right(assignment, version):
    return {f"q{number}": key for number, key in enumerate(keys_of(assignment, version), 1)}


def test_a_paper_is_replaced_by_the_other_version_only_when_asked(on_paper, enter):
    opened_before = enter("A")
    enter("B").press("Save and mark", right(on_paper, "B"))
    assert "Nothing was saved" in enter("A").press("Save and mark").text
    refused = opened_before.press("Save and mark", {"q1": "B"})
    assert ("have a version B paper" in refused.text, scores(on_paper)["student"]) == (True, 3)
    refused.press("Save and mark", {"replace": "on"})
    assert (scores(on_paper)["student"], on_paper.attempts.get().paper) == (1, "A")


def test_an_empty_paper_must_be_called_empty(on_paper, enter):
    refused = enter("A").press("Save and mark")
    assert scores(on_paper)["student"] is None
    refused.press("Save and mark", {"empty": "on"})
    assert scores(on_paper)["student"] == 0


def test_two_tabs_that_correct_different_answers_keep_both(on_paper, enter):
    enter("A").press("Save and mark", {"q3": "Canberra"})
    first, second = enter("A"), enter("A")
    first.press("Save and mark", {"q1": "B"})
    second.press("Save and mark", {"q2": "AB"})
    assert scores(on_paper)["student"] == 3


def test_a_paper_can_be_removed_but_not_unseen(on_paper, enter, tab):
    enter("A").press("Save and mark", {"q1": "B"})
    stale = tab(on_paper, "paper/")
    enter("A").press("Save and mark", {"q2": "AB"})
    assert "wasn't removed" in stale.press("Remove").text
    editing = enter("A")
    tab(on_paper, "paper/").press("Remove")
    assert "A paper was removed." in tab(on_paper, "log/").text
    assert "No paper entered" in tab(on_paper, "gradebook/").text

    refused = editing.press("Save and mark", {"q3": "Canberra"})
    assert not on_paper.attempts.exists()
    refused.press("Save and mark")
    assert scores(on_paper)["student"] == 3


def test_a_sheet_replaces_the_other_version_only_when_asked(on_paper, upload, monkeypatch):
    monkeypatch.setattr(paper_answers, "ANSWERS_AT_ONCE", 3)
    upload("B", f"id;1;2;3\nbo;{';'.join(keys_of(on_paper, 'B'))}")
    sheet = "id,q1,q2,q3\nann,B,AB,x\nbo,B,A,x"
    assert "学生甲 has a version B paper" in upload("A", sheet).text
    assert scores(on_paper) == {"ann": None, "bo": 3, "student": None}
    upload("A", sheet, replace="on")
    assert scores(on_paper) == {"ann": 2, "bo": 1, "student": None}


@pytest.mark.parametrize(
    "text",
    ["Paris, Rome", "Paris;Rome", "巴黎，罗马", "巴黎、罗马", "Paris Rome", "Lyon / Rome", "Paris and Rome"],
)
def test_several_answers_without_a_bar_are_refused(text):
    with pytest.raises(BadInput, match=r"Put \| between"):
        read_cell(CAPITALS, text)


@pytest.mark.parametrize(
    ("question", "text", "value"),
    [
        (CAPITALS, "Paris", ("Paris",)),
        (CAPITALS, "Le Havre", ("Le Havre",)),
        (CAPITALS, "Paris, France |", ("Paris, France", "")),
        (blank("______ and ______", "1000", "2"), "1,000", ("1,000",)),
        (blank("______", "Paris"), "Paris, Rome", ("Paris, Rome",)),
    ],
)
def test_one_answer_may_hold_a_comma_or_a_space(question, text, value):
    assert read_cell(question, text) == value


def test_two_blanks_typed_with_a_comma_stay_on_the_form(publish, student, tab):
    assignment = publish(CAPITALS)
    refused = tab(assignment, f"paper/A/{student.pk}/").press("Save and mark", {"q1": "Paris, Rome"})
    assert (refused.value("q1"), assignment.attempts.exists()) == ("Paris, Rome", False)
    refused.press("Save and mark", {"q1": "Paris | Rome"})
    assert assignment.attempts.get().score == 1


def test_paper_b_is_shown_in_its_own_letters(publish, student, tab):
    assignment = publish(single("Which is an amphibian?", *"pqrstuvw", key="q"))
    (key,) = keys_of(assignment, "B")
    page = tab(assignment, f"paper/B/{student.pk}/").press("Save and mark", {"q1": key})
    assert key != "B"
    assert f"Their answer: {key}" in tab(assignment, f"attempts/{assignment.attempts.get().pk}/").text
    export = (
        page.client.get(f"/admin/assignments/{assignment.pk}/gradebook.csv").getvalue().decode("utf-8-sig")
    )
    (row,) = csv.DictReader(export.splitlines())
    as_written = row["As written on the paper"].lstrip("\t")  # guards “1. E” from Excel
    assert (row["Q1 answer"], row["Version"], as_written) == ("B", "B", f"1. {key}")
