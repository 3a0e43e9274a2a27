from exams.question_types.entries import entry_id
from exams.question_types.matching import MATCHING, Pair, Pairs
from exams.question_types.results import with_key
from exams.questions import Question
from exams.results.regrades import Decision, Remedy, regrade
from tests.classroom import fresh
from tests.exams.building import choice
from tests.question_types.ordering.test_results import analysed
from tests.question_types.test_results import sit

SIDES = Question(MATCHING.name, "How many sides?", Pairs((Pair("kite", "4"), Pair("hexagon", "5")), ("6",)))


def test_each_pair_has_its_share_and_its_common_wrong_matches():
    item = analysed([SIDES], [["4|5"], ["4|6"], ["5|6"], ["4|"], [""]])
    assert [tuple(one.values()) for one in item["common_answers"]] == [
        ("kite", "4", True, 3, 0.6),
        ("kite", "5", False, 1, 0.2),
        ("hexagon", "5", True, 1, 0.2),
        ("hexagon", "6", False, 2, 0.4),
    ]
    assert item["p"] == 0.4


def test_only_the_pair_that_the_stronger_students_dispute_is_changed_in_the_suggested_key():
    others = [choice(f"{n}?", "*a", "b") for n in range(6)]
    rows = [["4|6", *"AAAAAA"]] * 12 + [[guess, *"ABBBBB"] for guess in ("4|4", "5|5", "6|6", "6|5")] * 3
    assert analysed([SIDES, *others], rows)["suggested_key"] == "4 | 6"


def test_a_right_that_loses_its_left_stays_among_the_choices():
    changed = with_key(SIDES, (entry_id("4"), entry_id("6")))
    assert changed.body == Pairs((Pair("kite", "4"), Pair("hexagon", "6")), ("5",))


def test_accepting_both_keys_accepts_each_pair_of_either(publish, enrol, teacher, client_of):
    five, six = map(entry_id, "56")
    assignment = publish(SIDES, release_keys="on_submit")
    mixed, half = sit(assignment, enrol("mixed"), (five, five)), sit(assignment, enrol("half"), (six, six))
    regrade(assignment.items.get(), Decision(Remedy.BOTH, (five, six)), by=teacher)
    for attempt, score, wrong in ((mixed, 1, 0), (half, 0.5, 1)):
        page = client_of(attempt.student).get(attempt.get_absolute_url()).text
        assert (fresh(attempt).score, page.count("is-wrong"), page.count("is-key")) == (
            score,
            wrong,
            2 - wrong,
        )
