import random
import re

import pytest

from exams.question_types.ordering import ORDERING, Items
from exams.question_types.results import with_key
from exams.questions import Question
from exams.response_sheets import read_responses
from exams.results.paper import paper_version
from exams.statistics import results_json
from tests.exams.building import choice
from textio.errors import BadInput

SEASONS = Question(ORDERING.name, "From March on.", Items(("spring", "summer", "autumn", "winter")))


def analysed(questions, rows):
    lines = [["id", *(f"q{n + 1}" for n in range(len(questions)))]]
    lines += [[f"s{n}", *row] for n, row in enumerate(rows)]
    sheet = read_responses("\n".join(map(",".join, lines)).encode(), "class.csv", questions)
    return results_json(questions, [response.marked(questions) for response in sheet])["items"][0]


def test_the_right_order_is_listed_and_then_the_common_wrong_ones():
    rows = ["winter|autumn|summer|spring", *["winter | spring | summer | autumn"] * 2, ""]
    item = analysed([SEASONS], [[row] for row in rows])
    assert [(one["text"], one["right"], one["count"], one["share"]) for one in item["common_answers"]] == [
        ("spring | summer | autumn | winter", True, 0, 0),
        ("winter | spring | summer | autumn", False, 2, 0.5),
        ("winter | autumn | summer | spring", False, 1, 0.25),
    ]
    assert (item["empty"], item["option_counts"]) == (1, {})


@pytest.mark.parametrize(
    ("of_the_strong", "suggested"),
    [
        ("spring|summer|autumn|winter", None),
        ("winter|spring|summer|autumn", "winter | spring | summer | autumn"),
        ("winter|spring", None),
        (None, None),
    ],
)
def test_a_key_is_suspect_when_the_stronger_students_agree_on_another_order(of_the_strong, suggested):
    draw, others = random.Random(1), [choice(f"{n}?", "*a", "b") for n in range(6)]
    guesses = ["|".join(draw.sample(SEASONS.body.items, 4)) for _student in range(24)]
    rows = [[of_the_strong or guess, *"AAAAAA"] for guess in guesses[:12]]
    rows += [[guess, *"ABBBBB"] for guess in guesses[12:]]
    assert analysed([SEASONS, *others], rows)["suggested_key"] == suggested


def test_a_new_key_gives_each_item_one_place():
    first, _second, *rest = SEASONS.body.by_id
    with pytest.raises(BadInput, match="exactly one place"):
        with_key(SEASONS, ((first, first, *rest), False))


def test_version_a_is_scrambled_in_a_lasting_way_and_its_key_sheet_agrees(publish, tab):
    assignment = publish(SEASONS)
    printed = re.findall(r"[A-D]\. ?(\w+)", tab(assignment, "paper/A/").text)
    assert printed == ["spring", "summer", "winter", "autumn"]  # papers already printed rely on it
    letters = " ".join("ABCD"[printed.index(season)] for season in SEASONS.body.items)
    assert f"1. {letters.replace(' ', ' → ')}" in tab(assignment, "paper/A/keys/").text
    assert paper_version(assignment, "B")[0].keys != [letters]


def test_a_regrade_can_give_partial_credit(publish, student, tab):
    assignment = publish(SEASONS)
    tab(assignment, f"paper/A/{student.pk}/").press("Save and mark", {"q1": "winter|spring|summer|autumn"})
    page = tab(assignment, f"questions/{assignment.items.get().pk}/regrade/")
    page.press("Preview", {"partial_credit": "on"}).press("Apply the regrade")
    assert student.attempts.get().score * 3 == 2
