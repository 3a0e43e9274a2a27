import json
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exams.marking import MarkingRule, Status, mark_blank, normal_form, show_score
from exams.question_types import mark_answer
from exams.question_types.choice import Choice
from exams.question_types.choice.order import can_shuffle, option_order
from exams.questions import Blank, letter
from tests.exams.building import blank, choice, rows

LINES = (Path(__file__).parent / "cases" / "marking.jsonl").read_text(encoding="utf-8").splitlines()
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)

# key | unit | typed | status
TYPED = rows(r"""
1234.5 |  | 1.234,5 | review
105 |  | 一百零五 | right
0.75 |  | 四分之三 | right
-3.5 |  | 负三点五 | right
2.5 |  | two and a half | right
121 |  | one hundred and twenty-one | right
300000000 |  | 3×10⁸ | right
0.5 |  | 50% | right
50% |  | 50 | review
50 | % | 50% | right
24 |  | 20+4 | wrong
24 |  | 48/2 | review
100 |  | 10² | wrong
5 |  | x = 5 | right
24 | cm | 0.24 m | right
24 | cm | 24 cm² | wrong
24 | cm² | 24平方厘米 | right
60 | km/h | 60千米/时 | right
90 | min | 1 h 30 min | right
25 | °C | 25度 | right
5 mW |  | 5 MW | wrong
5 | m/s | 5 ms⁻¹ | right
9.8 m s⁻² |  | 9.8 m/s² | right
5 | m/s | 18 km h^-1 | right
5 | m/s | 5 ms | wrong
12 | N·m | 12 Nm | right
12 Nm |  | 12 nm | wrong
24 cm |  | 24 | review
$\frac{\sqrt{3}}{2}$ |  | √3/2 | right
2x+2 |  | 2 + 2x | right
2x+2 |  | 2(x+1) | right
H₂O |  | h2o | right
光合作用 |  | 光和作用 | review
二氧化碳 |  | 一氧化碳 | wrong
cat |  | car | wrong

""")


@pytest.mark.parametrize("line", LINES)
def test_known_cases(line):
    case = json.loads(line, parse_float=Decimal)
    blank = Blank(**case["blank"] | {"answers": tuple(case["blank"]["answers"])})
    assert mark_blank(blank, case["typed"]) == case["expect"]


@pytest.mark.parametrize("row", TYPED)
def test_forms_units_and_near_misses(row):
    key, unit, typed, status = row.split(" | ")
    assert mark_blank(Blank((key,), unit=unit), typed) == status


@pytest.mark.parametrize(
    ("stem", "key", "typed", "status"),
    [
        ("Write 1/2 as a decimal: ___", "0.5", "1/2", "wrong"),
        ("Write 0.5 as a fraction: ___", "1/2", "0.5", "review"),
        ("毽子比皮球便宜多少元？ ___", "50", "50元", "right"),
        ("It is ___ cm long.", "24", "24 centimetres", "right"),
    ],
)
def test_the_stem_says_what_was_asked(stem, key, typed, status):
    assert mark_answer(blank(stem, key), [typed]).status == status


@pytest.mark.parametrize(
    ("ticks", "shares"),
    [
        ("ABC", "1 1 1"),
        ("AB", "0 2/3 2/3"),
        ("ABD", "0 1/3 0"),
        ("AD", "0 0 0"),
        ("ABCD", "0 2/3 0"),
        ("D", "0 0 0"),
    ],
)
def test_each_rule_shares_the_points_its_own_way(ticks, shares):
    question = choice("Pick.", "*a", "*b", "*c", "d")
    assert [str(mark_answer(question, list(ticks), rule).fraction) for rule in MarkingRule] == shares.split()


def test_seven_blanks_add_up_exactly_and_are_rounded_once():
    question = blank("___ " * 7, *"abcdefg")
    assert mark_answer(question, list("abcdefg")).fraction == 1
    partly = mark_answer(question, ["a"])
    assert (partly.fraction, partly.status, show_score(partly.fraction)) == (
        Fraction(1, 7),
        "partial",
        "0.14",
    )
    assert [show_score(Fraction(n, 8)) for n in (0, 1, 80)] == ["0", "0.13", "10"]


@quick
@given(
    st.text(max_size=30) | st.text("0123456789.,/-x^%$ 十分之米\\{}()", max_size=12),
    st.text(max_size=20),
    st.booleans(),
)
def test_every_key_marks_itself_right_and_nothing_typed_crashes(key, typed, exact):
    made = Blank((key,), exact=exact)
    assert mark_blank(made, key) == (Status.RIGHT if normal_form(key) else Status.EMPTY)
    assert mark_blank(made, typed) != Status.PARTIAL


@quick
@given(
    st.lists(st.tuples(st.booleans(), st.booleans()), min_size=2, max_size=6),
    st.integers(),
    st.sampled_from(MarkingRule),
)
def test_shuffling_never_changes_a_mark(options, seed, rule):
    question = choice("Pick.", *("*" * key + f"item {at}" for at, (key, _tick) in enumerate(options)))
    order = option_order(question, seed)
    shown = replace(question, body=Choice(tuple(question.body.options[at] for at in order)))
    ticked = [letter(at) for at, (_key, tick) in enumerate(options) if tick]
    ticked_as_shown = [letter(place) for place, at in enumerate(order) if options[at][1]]
    assert mark_answer(shown, ticked_as_shown, rule) == mark_answer(question, ticked, rule)
    if question.body.keys != question.body.options:
        assert mark_answer(question, question.body.by_id, rule).fraction < 1


@pytest.mark.parametrize("last", ["以上都是", "None of these", "All of the above"])
def test_a_catch_all_stays_last(last):
    orders = {option_order(choice("Pick.", "*铁", "铜", "铝", last), seed) for seed in range(60)}
    assert len(orders) == 6
    assert {order[-1] for order in orders} == {3}


@pytest.mark.parametrize(
    ("option", "shuffled"),
    [("Both A and B", False), ("A和B都对", False), ("A, B", False), ("Vitamin A", True), ("A cab", True)],
)
def test_options_that_name_others_are_not_shuffled(option, shuffled):
    assert can_shuffle(choice("Pick.", "*frog", "newt", option, "None of these")) == shuffled
