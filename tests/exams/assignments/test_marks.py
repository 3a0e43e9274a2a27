from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest

from exams.assignments.access import locked
from exams.assignments.marks import (
    counted_attempt,
    mark_attempts,
    pinned_items,
    regrade_attempts,
    total_points,
)
from exams.marking import normal_form, show_score
from exams.question_types.choice import Choice
from tests.classroom import RIGHT, blank, fresh, multiple, sit

WORDS = ["red", "orange", "yellow", "green", "blue", "indigo", "violet"]


def keyed(question, *texts):
    return replace(
        question, body=Choice(tuple(replace(one, correct=one.text in texts) for one in question.body.options))
    )


def regrade(assignment, item):
    with locked(assignment.pk) as current:
        item.save()
        return regrade_attempts(current, "Key changed", by=None, item=item)


def test_one_point_over_seven_blanks_is_exactly_one(publish, student):
    attempt = sit(publish(blank("The rainbow: " + ", ".join(["______"] * 7), *WORDS)), student, q1=WORDS)
    answer = attempt.answers.get()
    assert (fresh(attempt).score, answer.mark, answer.status) == (1, 1, "right")


def test_marks_are_added_before_they_are_rounded(publish, student):
    thirds = [blank(f"Flag {number}: ______, ______ and ______.", *WORDS[:3]) for number in range(3)]
    attempt = sit(publish(*thirds), student, q1=["red"], q2=["red"], q3=["red"])
    assert [answer.mark for answer in attempt.answers.all()] == [Fraction(1, 3)] * 3
    assert show_score(fresh(attempt).score) == "1"


@pytest.mark.parametrize(
    ("rule", "ticks", "score"),
    [
        ("all_or_nothing", "ab", 0),
        ("subset", "ab", 2),
        ("subset", "abd", 0),
        ("right_minus_wrong", "abd", 1),
        ("right_minus_wrong", "abcd", 2),
    ],
)
def test_the_assignments_rule_marks_multiple_choice(publish, student, rule, ticks, score):
    names = {"a": "Ant", "b": "Bee", "c": "Cicada", "d": "Dog"}
    question = multiple(
        "Which are insects?", *names.values(), keys=["Ant", "Bee", "Cicada"], points=Decimal(3)
    )
    assert (
        sit(publish(question, marking_rule=rule), student, q1=[names[tick] for tick in ticks]).score == score
    )


@pytest.mark.parametrize(("counted", "score"), [("best", 3), ("last", 0), ("first", 1)])
def test_which_attempt_counts(publish, student, counted, score):
    assignment = publish(attempts_allowed=3, counted=counted)
    attempts = [sit(assignment, student, **answers) for answers in ({"q1": ["Frog"]}, RIGHT, {})]
    assert counted_attempt(assignment, attempts).score == score


@pytest.mark.parametrize(
    ("keys", "flags", "scores", "total"),
    [
        (["Trout"], {}, [0, 1, 0], 3),
        (["Frog", "Trout"], {}, [1, 1, 0], 3),
        ([], {"credit_everyone": True}, [1, 1, 1], 3),
        ([], {"dropped": True}, [0, 0, 0], 2),
    ],
)
def test_marks_can_be_derived_again(publish, enrol, keys, flags, scores, total):
    assignment = publish()
    attempts = [sit(assignment, enrol(text.lower()), q1=[text]) for text in ("Frog", "Trout", "Lizard")]
    items = pinned_items(assignment)
    items[0].set_keys(keyed(items[0].as_question(), key) for key in keys)
    vars(items[0]).update(flags)

    preview = mark_attempts(assignment, items=items, save=False)
    assert [fresh(attempt).score for attempt in attempts] == [1, 0, 0]

    assert regrade(assignment, items[0]).changes.count() == len(preview) > 0
    assert [fresh(attempt).score for attempt in attempts] == scores
    assert total_points(pinned_items(assignment)) == total
    assert not regrade(assignment, items[0]).changes.exists()
    assert [option.text for option in fresh(items[0]).as_question().body.keys] == ["Frog"]


@pytest.mark.parametrize(("accepted", "status", "score"), [(True, "right", 1), (False, "wrong", 0)])
def test_a_decision_on_a_near_miss_holds_for_everyone(publish, student, enrol, accepted, status, score):
    assignment = publish(blank("Plants make food by ______.", "photosynthesis"))
    early = sit(assignment, student, q1=["photosynthesys"])
    assert (early.answers.get().status, early.score) == ("review", 0)

    item = assignment.items.get()
    item.reviewed = {"0": {normal_form("photosynthesys"): accepted}}
    regrade(assignment, item)
    late = sit(assignment, enrol("late"), q1=[" Photosynthesys"])

    assert [(one.answers.get().status, fresh(one).score) for one in (early, late)] == [(status, score)] * 2


def test_an_override_outlasts_a_regrade(publish, student):
    assignment = publish(points={"q1": Decimal(4)})
    attempt = sit(assignment, student, q1=["Trout"])
    attempt.answers.filter(item__label="q1").update(override=Fraction(1, 4))
    item = pinned_items(assignment)[0]
    item.set_keys([keyed(item.as_question(), "Lizard")])
    regrade(assignment, item)
    assert (fresh(attempt).score, attempt.answers.first().status) == (1, "partial")
