"""Marks that were given stand, and decisions on blanks in any order reward each answer once."""

from dataclasses import replace
from fractions import Fraction

import pytest
from django.utils import timezone

from exams.assignments.access import locked
from exams.assignments.late_answers import move_into_answers
from exams.assignments.marks import regrade_attempts
from exams.hand_marks.marks import override_mark
from exams.models import LateAnswer
from exams.question_types.blank import Blanks
from exams.questions import Blank, Question
from exams.results.regrades import Decision, Remedy, preview_regrade, regrade
from exams.results.review import decide_typed, review_queue
from tests.classroom import blank, fresh, sit

SIMPLIFY = blank("Write 12/16 in its simplest form: ______", "3/4")
SOLVE = blank("Solve 2x ≥ 6. ______", "x≥3")


@pytest.fixture
def marked_earlier(publish, student):
    """As the release marked it: 6/8 was right, and x>=3 wrong."""
    attempt = sit(publish(SIMPLIFY, SOLVE), student, q1=["6/8"], q2=["x>=3"])
    assert statuses(attempt) == ["wrong", "right"]
    attempt.answers.filter(item__label="q1").update(mark=Fraction(1), status="right", part_statuses=["right"])
    attempt.answers.filter(item__label="q2").update(mark=Fraction(0), status="wrong", part_statuses=["wrong"])
    return attempt


def statuses(attempt):
    return list(attempt.answers.order_by("item__position").values_list("status", flat=True))


def item(attempt, label):
    return attempt.assignment.items.get(label=label)


def test_marks_stand_when_everything_is_marked_again(marked_earlier):
    marked_earlier.assignment.items.filter(label="q1").update(points=3)
    with locked(marked_earlier.assignment_id) as assignment:
        regrade_attempts(assignment, "Points changed", by=None)
    assert (statuses(marked_earlier), fresh(marked_earlier).score) == (["right", "wrong"], 3)


def test_marks_stand_through_decisions_about_something_else(marked_earlier, enrol, teacher):
    sit(marked_earlier.assignment, enrol("other"), q1=["0.75"])
    decide_typed(item(marked_earlier, "q1"), 0, "0.75", accept=True, by=teacher)
    override_mark(marked_earlier.answers.get(item__label="q1"), None, "Reduce it next time.", by=teacher)
    for remedy in (Remedy.DROP, Remedy.RESTORE):
        regrade(item(marked_earlier, "q2"), Decision(remedy), by=teacher)
    both = Decision(Remedy.BOTH, (("1/2",),))
    assert preview_regrade(item(marked_earlier, "q1"), both).changes == []
    regrade(item(marked_earlier, "q1"), both, by=teacher)
    assert (statuses(marked_earlier), fresh(marked_earlier).score) == (["right", "wrong"], 1)


def test_a_new_key_or_a_decision_on_the_text_marks_it_again(marked_earlier, teacher):
    regrade(item(marked_earlier, "q1"), Decision(Remedy.NEW_KEY, (("1/2",),)), by=teacher)
    decide_typed(item(marked_earlier, "q2"), 0, "x>=3", accept=True, by=teacher)
    assert statuses(marked_earlier) == ["wrong", "right"]


def test_an_accepted_spelling_fills_its_blank_once(publish, student, enrol, teacher):
    question = blank("Water is made of ______ and ______.", "hydrogen", "oxygen")
    assignment = publish(replace(question, body=replace(question.body, any_order=True)))
    once = sit(assignment, student, q1=["oxigen", "hydrogen"])
    twice = sit(assignment, enrol("other"), q1=["oxigen", "oxygen"])
    [waiting] = review_queue(assignment)
    assert waiting.accepted_answers == ("hydrogen", "oxygen")
    decide_typed(waiting.item, 0, "oxigen", accept=True, by=teacher)
    assert (fresh(once).score, fresh(twice).score) == (1, Fraction(1, 2))


def test_the_result_page_names_the_form_and_says_that_order_is_free(publish, student, client_of):
    roots = Blanks((Blank(("1/2",), form="simplest"), Blank(("3",))), any_order=True)
    assignment = publish(Question("blank", "______ and ______", roots), release_keys="on_submit")
    attempt = sit(assignment, student, q1=["3", "2/4"])
    assert attempt.answers.get().part_statuses == ["right", "wrong"]
    assert (
        "1/2 (Simplest form) | 3 (In any order)"
        in client_of(student).get(fresh(attempt).get_absolute_url()).text
    )


def test_a_late_answer_is_marked_and_the_others_stand(marked_earlier):
    late = {"revision": 9, "arrived_at": timezone.now()}
    LateAnswer.objects.create(answer=marked_earlier.answers.get(item__label="q2"), value=["3≤x"], **late)
    with locked(marked_earlier.assignment_id) as assignment:
        move_into_answers(attempts := [fresh(marked_earlier)])
        regrade_attempts(assignment, "Late answers", by=None, attempts=attempts)
    assert statuses(marked_earlier) == ["right", "right"]
