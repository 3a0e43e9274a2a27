import pytest
from django.urls import reverse

from exams.authoring.bank import search_bank
from exams.question_types.matching import Pair, Pairs
from exams.questions import Question
from tests.drafts import form_data
from tests.exams.authoring.test_editor import held, open_editor

pytestmark = pytest.mark.usefixtures("in_school")

SIDES = Question("matching", "Match the sides.", Pairs((Pair("kite", "4"), Pair("hexagon", "6")), ("5",)))


def test_pairs_and_extra_choices_are_added_and_empty_rows_dropped(client_of, teacher):
    client = client_of(teacher)
    item, address, data = open_editor(client, SIDES)
    for action in ("add-pair", "add-pair", "add-extra", "add-extra"):
        data = form_data(client.post(address, data | {"action": action}))
    pair, extra = data["pair"][-1], data["extra"][-1]
    typed = {f"pair-{pair}-left": "rhombus", f"pair-{pair}-right": "4", f"extra-{extra}-text": "twelve"}

    client.post(address, data | typed)

    assert held(item.exam)[0].body == Pairs((*SIDES.body.pairs, Pair("rhombus", "4")), ("5", "twelve"))
    assert search_bank("rhombus twelve", type="matching").count() == 1
    for page in (item.exam.get_absolute_url(), reverse("authoring:bank") + "?type=matching"):
        assert all(text in client.get(page).text for text in ("rhombus", "twelve"))


@pytest.mark.parametrize(
    ("left", "right", "message"),
    [
        ("", "", "at least two pairs"),
        ("kite", "6", "“kite” appears twice on the left."),
        ("hexagon", "", "Pair 2 needs both"),
        ("pentagon", "5", "is already on the right"),
    ],
)
def test_a_refusal_says_why_and_keeps_the_pairs(client_of, teacher, left, right, message):
    client = client_of(teacher)
    item, address, data = open_editor(client, SIDES)
    typed = {f"pair-{data['pair'][1]}-left": [left], f"pair-{data['pair'][1]}-right": [right]}

    response = client.post(address, data | typed)

    assert message in response.text
    assert {name: form_data(response).get(name, [""]) for name in typed} == typed
    assert held(item.exam) == [SIDES]
