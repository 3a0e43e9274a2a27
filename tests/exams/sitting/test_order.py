from dataclasses import replace

import pytest

from exams.assignments.marks import pinned_items
from exams.assignments.publication import change_settings
from exams.sitting.new_attempts import lay_out, start_attempt
from exams.sitting.sheets import Sheet
from tests.classroom import RIGHT, fresh, single, sit

METALS = single("哪个是金属？", "铁", "铜", "铝", "以上都是", key="以上都是")
AMPHIBIANS = single(
    "Which are amphibians?", "frog", "newt", "Both A and B", "None of these", key="Both A and B"
)


def layouts(assignment):
    items = pinned_items(assignment)
    return [
        lay_out(items, seed=str(seed), shuffle_questions=True, shuffle_options=True) for seed in range(20)
    ]


def option_orders(assignment):
    texts = {option.id: option.text for option in assignment.items.get().as_question().body.options}
    return {tuple(texts[name] for name in layout[0][1].order) for layout in layouts(assignment)}


def test_all_of_the_above_stays_last(publish):
    orders = option_orders(publish(METALS))
    assert len(orders) > 1
    assert {order[-1] for order in orders} == {"以上都是"}


def test_options_that_name_others_arent_shuffled(publish):
    assert option_orders(publish(AMPHIBIANS)) == {("frog", "newt", "Both A and B", "None of these")}


def test_questions_on_one_passage_stay_together_and_in_order(publish):
    passages = ["A tale.", "", "A tale.", "", "A tale."]
    questions = [
        single(f"Part {n}?", "Yes", "No", key="Yes", passage=text) for n, text in enumerate(passages)
    ]
    orders = {"".join(item.label[1] for item, _ in layout) for layout in layouts(publish(*questions))}
    assert len(orders) > 1
    assert all("135" in order and sorted(order) == list("12345") for order in orders)


def test_students_get_their_own_orders_and_the_same_marks(publish, enrol):
    assignment = publish(shuffle_questions=True, shuffle_options=True)
    attempts = [sit(assignment, enrol(f"pupil{number}"), **RIGHT) for number in range(6)]
    assert len({str(list(one.answers.values_list("item", "variant"))) for one in attempts}) > 1
    assert {attempt.score for attempt in attempts} == {3}


def test_a_reload_shows_the_same_order_even_after_the_settings_change(publish, student, teacher):
    assignment = publish(shuffle_questions=True, shuffle_options=True)
    attempt = start_attempt(assignment, student)
    shown = Sheet(attempt).shown
    change_settings(assignment, by=teacher, shuffle_questions=False, shuffle_options=False)
    assert Sheet(fresh(start_attempt(assignment, student))).shown == shown
    assert [[option.id for option in one.served["options"]] for one in shown] == [
        list(one.variant.order) for one in attempt.answers.all()
    ]


@pytest.mark.parametrize(
    ("explanation", "stays"),
    [
        ("青蛙是两栖动物，故选B。", True), ("A项错误。", True), ("答案：BC", True), ("C不正确", True),
        ("The answer is (B).", True), ("B is correct, since frogs are.", True), ("Option C is a fish.", True),
        ("A frog lives in ponds.", False), ("The answer is Amphibians.", False), ("它缺少维生素C。", False),
    ],
)  # fmt: skip
def test_an_explanation_that_names_a_letter_keeps_the_letters(publish, student, explanation, stays):
    question = replace(single("Which is an amphibian?", *"abcdefgh", key="b"), explanation=explanation)
    attempt = start_attempt(publish(*[question] * 2, shuffle_options=True), student)

    orders = {"".join(option.text for option in shown.served["options"]) for shown in Sheet(attempt).shown}
    assert (orders == {"abcdefgh"}) == stays
