import pytest
from django.urls import reverse

from exams.authoring.bank import search_bank
from exams.question_types.ordering import Items
from exams.questions import Question
from tests.drafts import form_data
from tests.exams.authoring.test_editor import held, open_editor

pytestmark = pytest.mark.usefixtures("in_school")

STAGES = Question("ordering", "Order the stages of a frog's life.", Items(("egg", "tadpole", "adult"), True))


def test_items_are_moved_and_added_and_partial_credit_is_a_tick(client_of, teacher):
    client = client_of(teacher)
    item, address, data = open_editor(client, STAGES)
    assert data["partial_credit"] == ["on"]
    egg, _tadpole, adult = data["item"]
    for action in (f"up-item-{egg}", f"down-item-{egg}", f"up-item-{adult}", "add-item", "add-item"):
        data = form_data(client.post(address, data | {"action": action}))
    del data["partial_credit"]

    client.post(address, data | {f"item-{data['item'][-1]}-text": "froglet"})

    assert held(item.exam)[0].body == Items(("tadpole", "adult", "egg", "froglet"))
    assert search_bank("FROGLET", type="ordering").count() == 1
    for page in (item.exam.get_absolute_url(), reverse("authoring:bank") + "?type=ordering"):
        assert "froglet" in client.get(page).text


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["egg", "adult", " egg"], "The item “egg” appears twice."),
        (["egg", "", ""], "at least two items"),
        (["egg", "x" * 1001, "adult"], "at most 1000"),
    ],
)
def test_a_refusal_says_why_and_keeps_the_items(client_of, teacher, texts, message):
    client = client_of(teacher)
    item, address, data = open_editor(client, STAGES)
    typed = {f"item-{row}-text": [text] for row, text in zip(data["item"], texts, strict=True)}

    response = client.post(address, data | typed)

    assert message in response.text
    assert {name: form_data(response).get(name, [""]) for name in typed} == typed
    assert held(item.exam) == [STAGES]
