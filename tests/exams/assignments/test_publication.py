from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from fractions import Fraction

import pytest
from django.utils import timezone

from exams.assignments.publication import change_settings, delete_assignment
from exams.authoring.edits import edit_question, items_of, move_question, remove_question, set_points
from exams.models import Answer, Assignment, MarkChange
from exams.sitting.sheets import Sheet
from tests.classroom import QUESTIONS, RIGHT, fresh, single, sit
from textio.errors import BadInput


def test_later_edits_never_change_what_is_sat(publish, exam, teacher, student):
    assignment = publish()
    first, second, third = items_of(exam)
    edit_question(first, single("Which is a fish?", "Lizard", "Frog", "Trout", key="Trout"), by=teacher)
    set_points(third, Decimal(9))
    move_question(third, 1)
    remove_question(second)

    attempt = sit(assignment, student, **RIGHT)

    assert [question.stem for question in Sheet(attempt).shown] == [question.stem for question in QUESTIONS]
    assert attempt.score == 3


def test_a_malformed_question_stops_publishing(publish):
    with pytest.raises(BadInput, match="Question 2"):
        publish(QUESTIONS[0], single("Which?", "This", "That", key=None))
    assert not Assignment.objects.exists()


@pytest.mark.parametrize(
    "settings",
    [
        {"minutes": 0},
        {"minutes": 10**9},
        {"attempts_allowed": 0},
        {"marking_rule": "kind"},
        {"title": ""},
        {"points": {"q3": Decimal(-1)}},
    ],
)
def test_bad_terms_publish_nothing(publish, settings):
    with pytest.raises(BadInput):
        publish(**settings)
    assert not Assignment.objects.exists()


@pytest.mark.parametrize(
    ("opens", "closes", "cause"), [(2, 1, "after the opening"), (-2, -1, "already passed")]
)
def test_impossible_times_are_refused(publish, opens, closes, cause):
    now = timezone.now()
    with pytest.raises(BadInput, match=cause):
        publish(opens_at=now + timedelta(hours=opens), closes_at=now + timedelta(hours=closes))


def test_points_come_from_the_exam_unless_given(publish, student):
    assignment = publish(
        replace(QUESTIONS[0], points=Decimal("2.5")), *QUESTIONS[1:], points={"q3": Decimal(4)}
    )
    assert sit(assignment, student, **RIGHT).score == Fraction(15, 2)


def test_new_points_or_a_new_rule_mark_again_and_keep_the_old_marks(publish, teacher, student):
    assignment = publish()
    attempt = sit(assignment, student, q1=["Frog"], q2=["Kite"])

    change_settings(assignment, by=teacher, marking_rule="subset", points={"q1": Decimal(3)})
    change_settings(assignment, by=teacher, marking_rule="subset", points={"q1": Decimal(3)})

    assert fresh(attempt).score == Fraction(7, 2)
    assert assignment.regrades.get().by == teacher
    assert sorted(MarkChange.objects.values_list("old_mark", "new_mark")) == [(0, Fraction(1, 2)), (1, 3)]


def test_attempts_are_deleted_only_on_purpose(publish, student):
    assignment = publish()
    sit(assignment, student, **RIGHT)
    with pytest.raises(BadInput):
        delete_assignment(assignment)
    assert Answer.objects.count() == 3
    delete_assignment(assignment, with_attempts=True)
    assert not Answer.objects.exists()
