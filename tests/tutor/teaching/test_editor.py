import json
from dataclasses import replace
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from tutor.catalogue import find_scenario, save_scenario, shipped_scenarios
from tutor.conversation.suggestions import next_conversation
from tutor.models import ScenarioAssignment, SchoolScenario

pytestmark = pytest.mark.usefixtures("in_school")
NEW = "/admin/tutor/new/"
SHOP = {
    "id": "shop",
    "title": "Buying a jacket",
    "level": "a1",
    "goals": ["Buy a jacket"],
    "vocabulary": ["jacket", "yes, please", "negotiate"],
    "common_mistake_foci": ["articles (a, an, the)"],
    "source": {"book": "第三册"},
    "stages": [
        {
            "id": "ask",
            "flow": ["Greet.", "Ask."],
            "entry_condition": None,
            "exit_condition": "An item\nis named",
        },
        {
            "id": "pay",
            "flow": "Take the money.",
            "simple": False,
            "entry_condition": {"words": ["buy"], "min_turns": 2},
            "exit_condition": {"min_turns": 2},
        },
    ],
}
FILLED = {
    "s-title": "买车票",
    "s-level": "A2",
    "s-goals": "Buy a ticket\r\n\r\nAsk the time",
    "s-vocabulary": "ticket，platform、 return ticket\ntrain",
    "s-0-flow": "Sell a ticket.",
    "s-0-0-task": "Say where you are going.",
    "s-0-0-words": "to, ticket",
    "s-1-flow": "Say goodbye.",
    "s-1-exit_sentence": "The student has said goodbye.",
    "s-1-0-task": " ",
}


@pytest.fixture
def browse(client_of, teacher):
    return client_of(teacher)


def upload(client, content, encoding="utf-8", **more):
    file = SimpleUploadedFile("shop.json", json.dumps(content, ensure_ascii=False).encode(encoding))
    return client.post("/admin/tutor/import/", {"file": file, **more}, follow=True)


@pytest.mark.parametrize("scenario_id", [*shipped_scenarios(), "shop"])
def test_saving_untouched_changes_nothing(scenario_id, browse, teacher, typed):
    save_scenario(SHOP, teacher)
    before, address = find_scenario(scenario_id), f"/admin/tutor/scenarios/{scenario_id}/edit/"
    assert browse.post(address, typed(browse.get(address))).status_code == 302
    after = SchoolScenario.objects.get(scenario_id=scenario_id).scenario
    assert after == before
    assert after.content.get("source") == before.content.get("source")


def test_a_new_scenario_gets_ids_and_never_replaces_another(browse):
    assert [browse.post(NEW, FILLED).url.split("/")[-2] for _twice in "12"] == ["scenario", "scenario_2"]
    scenario = find_scenario("scenario")
    assert scenario.goals == ("Buy a ticket", "Ask the time")
    assert scenario.vocabulary == ("ticket", "platform", "return ticket", "train")
    assert [(one.id, len(one.exit_condition.tasks)) for one in scenario.stages] == [
        ("stage", 1),
        ("stage_2", 0),
    ]


@pytest.mark.parametrize("language", ["en", "zh-hans"])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("s-title", ""),
        ("s-goals", "x" * 401),
        ("s-0-flow", "x" * 1501),
        ("s-0-0-words", "ticket, 车票"),
        ("s-0-0-min_words", "many"),
        ("s-0-entry_words", "hello"),
        ("s-1-exit_sentence", ""),
    ],
)
def test_an_error_stands_beside_its_field_and_loses_nothing(name, value, language, browse, typed):
    sent = {key: text for key, text in FILLED.items() if text.strip()} | {name: value}
    response = browse.post(NEW, sent, headers={"accept-language": language})
    assert f'id="id_{name}_error"' in response.text
    assert "stages[" not in response.text
    shown = typed(response)
    assert {key: shown.get(key, "").split() for key in sent} == {
        key: one.split() for key, one in sent.items()
    }
    assert not SchoolScenario.objects.exists()


def test_stages_and_tasks_are_rearranged_without_saving(browse, typed):
    fields = FILLED | {"s-title": ""}
    for order in ("add s", "add s-0", "raise s-1", "remove s-0-0", "remove s", "add s-1-0", "nonsense"):
        response = browse.post(NEW, fields | {"do": order})
        assert "errorlist" not in response.text
        fields = typed(response)
    assert [fields.get(f"s-{at}-flow") for at in range(4)] == ["Say goodbye.", "Sell a ticket.", "", None]
    assert [fields.get(f"s-{at}-words") for at in ("0-0", "1-0", "1-1")] == [None, "to, ticket", ""]
    assert not SchoolScenario.objects.exists()


def test_a_copy_leaves_the_original_alone(browse, typed):
    browse.post(NEW, typed(browse.get(NEW, {"copy": "hotel_checkin"})))
    copy, original = SchoolScenario.objects.get().scenario, find_scenario("hotel_checkin")
    assert copy.id == "checking_in_at_a_hotel_copy"
    assert replace(copy, id=original.id, title=original.title, title_zh=original.title_zh) == original


def test_a_colleagues_edit_is_not_overwritten_unawares(browse, teacher, colleague, typed):
    save_scenario(SHOP, teacher)
    address = "/admin/tutor/scenarios/shop/edit/"
    mine = typed(browse.get(address)) | {"s-title": "Mine"}
    save_scenario(SHOP | {"title": "Theirs"}, colleague)
    warned = browse.post(address, mine)
    assert "Someone changed" in warned.text
    assert find_scenario("shop").title == "Theirs"
    browse.post(address, typed(warned))
    assert find_scenario("shop").title == "Mine"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_import_warns_of_hard_words_and_downloads_as_it_came(encoding, browse):
    assert "negotiate (B" in upload(browse, SHOP, encoding).text
    assert browse.get("/admin/tutor/scenarios/shop/download/").json() == SHOP


def test_import_replaces_only_when_asked(browse):
    assert "stages[1]" in upload(browse, SHOP | {"stages": [SHOP["stages"][0], {}]}).text
    hotel = SHOP | {"id": "hotel_checkin"}
    assert "already has the id" in upload(browse, hotel).text
    assert not SchoolScenario.objects.exists()
    upload(browse, hotel, replace="on")
    assert find_scenario("hotel_checkin").title == SHOP["title"]
    browse.post("/admin/tutor/scenarios/hotel_checkin/delete/")
    assert find_scenario("hotel_checkin") == shipped_scenarios()["hotel_checkin"]


def test_the_editor_checks_words_without_saving(browse):
    assert (
        "negotiate (B" in browse.post(NEW, FILLED | {"s-0-0-cue": "Shall we negotiate?", "do": "check"}).text
    )
    assert not SchoolScenario.objects.exists()


def test_assigning_withdrawing_and_deleting(browse, client_of, teacher, colleague, student, school_class):
    save_scenario(SHOP, teacher)
    address, today, other = "/admin/tutor/scenarios/shop/", timezone.localdate(), client_of(colleague)
    asked = {"classes": school_class.pk, "style": "rigorous", "due_on": today}
    other.post(address, asked)
    assert "in the past" in browse.post(address, asked | {"due_on": today - timedelta(1)}).text
    assert not ScenarioAssignment.objects.exists()

    browse.post(address, asked | {"style": ""})
    browse.post(address, asked)
    assignment = ScenarioAssignment.objects.get()
    assert (assignment.style, assignment.due_on) == ("rigorous", today)
    assert next_conversation(student).scenario.id == "shop"

    withdrawal = f"/admin/tutor/assigned/{assignment.pk}/withdraw/"
    assert other.post(withdrawal).status_code == 404
    assert "It is assigned to 4B" in other.post(f"{address}delete/", follow=True).text
    browse.post(withdrawal)
    assert not next_conversation(student).is_assigned

    browse.post(address, asked)
    browse.post(f"{address}delete/")
    assert not ScenarioAssignment.objects.exists()
    assert browse.get(address).status_code == 404
