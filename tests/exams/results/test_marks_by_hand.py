from decimal import Decimal

import pytest
from django.utils.translation import override

from exams.assignments.clock import reopen_for_student
from exams.assignments.publication import change_settings
from exams.hand_marks.marks import override_mark
from exams.models import Answer
from exams.results.gradebook import gradebook_of
from exams.results.item_reports import item_reports
from exams.results.regrades import Decision, Remedy, regrade
from exams.results.review import decide_typed
from exams.results.upgrades import upgrade_results
from tests.classroom import blank, fresh, sit

CAPITALS = blank("France: ______. Italy: ______.", "Paris", "Rome", points=Decimal(4))


@pytest.fixture
def attempt(publish, student):
    assignment = publish(CAPITALS, blank("Australia: ______", "Canberra"))
    return sit(assignment, student, q1=["Lyon", "Milan"], q2=["Canbera"])


@pytest.fixture
def open_attempt(attempt, tab):
    return lambda: tab(attempt.assignment, f"attempts/{attempt.pk}/")


def test_a_stale_tab_that_saves_a_comment_keeps_the_newer_mark(attempt, open_attempt):
    open_attempt().press("Save", {"q1-points": "0"})
    stale = open_attempt()
    open_attempt().press("Save", {"q1-points": "3"})
    stale.press("Save", {"q1-comment": "Nearly."})
    assert (fresh(attempt).score, attempt.answers.first().comment) == (3, "Nearly.")


def test_two_marks_for_one_answer_clash_and_nothing_typed_is_lost(attempt, open_attempt):
    stale = open_attempt()
    open_attempt().press("Save", {"q1-points": "3"})
    refused = stale.press("Save", {"q1-points": "1", "q2-points": "1"})
    assert ("changed to “3”" in refused.text, fresh(attempt).score) == (True, 3)
    refused.press("Save")
    assert fresh(attempt).score == 2


def test_any_save_button_keeps_every_questions_mark(attempt, open_attempt):
    refused = open_attempt().press("Save", {"q1-points": "3", "q2-points": "2"})
    assert ("from 0 to 1" in refused.text, fresh(attempt).score) == (True, 0)
    refused.press("Save", {"q2-points": "1"})
    assert fresh(attempt).score == 4


def test_a_mark_is_not_given_to_an_answer_that_the_teacher_has_not_seen(attempt, open_attempt):
    stale = open_attempt()
    attempt.answers.filter(position=0).update(value=["Nice", "Turin"])
    refused = stale.press("Save", {"q1-points": "3"})
    assert ("Their answer changed" in refused.text, fresh(attempt).score) == (True, 0)
    refused.press("Save")
    assert fresh(attempt).score == 3


def test_a_comment_typed_for_an_attempt_since_reopened_stays_on_the_page(attempt, open_attempt, student):
    stale = open_attempt()
    reopen_for_student(attempt.assignment, student, 5)
    refused = stale.press("Save", {"q1-comment": "Nearly."})
    assert ("still open" in refused.text, refused.value("q1-comment")) == (True, "Nearly.")


@pytest.mark.parametrize(
    ("typed", "points", "statuses"),
    [
        (["Lyon", "Milan"], 4, ["right", "right"]),
        (["Paris", "Rome"], 0, ["wrong", "wrong"]),
        (["Paris", "Milan"], 2, ["right", "wrong"]),
        (["Paris", "Milan"], 3, ["right", "partial"]),
        (["Paris", "Milan"], 1, ["partial", "wrong"]),
        (["Pariss", ""], 0, ["wrong", "empty"]),
    ],
)
def test_the_blanks_agree_with_a_mark_set_by_hand(publish, student, teacher, typed, points, statuses):
    answer = sit(publish(CAPITALS), student, q1=typed).answers.get()
    by_key = answer.part_statuses
    override_mark(answer, Decimal(points), "", by=teacher)
    assert fresh(answer).part_statuses == statuses
    (report,) = item_reports(gradebook_of(answer.attempt.assignment))
    assert [one.status for one in report.responses] == [one for one in by_key if one != "empty"]

    Answer.objects.update(part_statuses=by_key)  # as earlier releases stored it
    for _again in range(2):
        upgrade_results()
        assert (fresh(answer).part_statuses, fresh(answer).mark) == (statuses, points)


def test_the_blanks_agree_with_points_for_everyone(attempt, teacher):
    regrade(attempt.assignment.items.first(), Decision(Remedy.EVERYONE), by=teacher)
    assert attempt.answers.first().part_statuses == ["right", "right"]


def test_a_stale_review_queue_does_not_undo_a_decision(attempt, tab, teacher):
    stale = tab(attempt.assignment, "review/")
    tab(attempt.assignment, "review/").press("Accept for everyone")
    assert "Nothing was saved" in stale.press("Don't accept").text
    assert fresh(attempt).score == 1
    tab(attempt.assignment, "questions/").press("Don't accept")
    assert fresh(attempt).score == 0


def test_a_near_miss_is_not_accepted_for_a_key_that_has_changed(attempt, tab, teacher):
    stale = tab(attempt.assignment, "review/")
    regrade(attempt.assignment.items.last(), Decision(Remedy.NEW_KEY, (("Sydney",),)), by=teacher)
    assert "Nothing was saved" in stale.press("Accept for everyone").text
    assert fresh(attempt).score == 0


def test_the_log_is_in_its_readers_language(attempt, tab, teacher):
    with override("zh-hans"):
        decide_typed(attempt.assignment.items.last(), 0, "Canbera", accept=True, by=teacher)
    assert "“Canbera” is accepted." in tab(attempt.assignment, "log/").text


@pytest.mark.parametrize(("before", "kept"), [("", 0), ("1", 2)])
def test_a_mark_is_not_given_out_of_points_that_the_teacher_has_not_seen(
    attempt, open_attempt, teacher, before, kept
):
    open_attempt().press("Save", {"q1-points": before})
    stale, commented = open_attempt(), open_attempt()
    change_settings(attempt.assignment, by=teacher, points={"q1": Decimal(8)})
    commented.press("Save", {"q1-comment": "Nearly."})
    assert attempt.answers.first().comment == "Nearly."
    refused = stale.press("Save", {"q1-points": "2"})
    assert ("now out of 8" in refused.text, fresh(attempt).score) == (True, kept)
    refused.press("Save", {"q1-points": "4"})
    assert fresh(attempt).score == 4
