import copy

import pytest

from agents.providers import forget_models
from telemetry.kinds import retry_workflow
from telemetry.models import Workflow
from telemetry.queues import Queue, queue_of
from tutor.conversation.messages import read_message
from tutor.conversation.stages import Progress, does
from tutor.models import ScenarioAssignment, SchoolScenario

ROLES = {"title": "At the station", "tutor_role": "a clerk", "student_role": "a traveller"}
LINES = {"cue": "Where are you going?", "examples": ["A ticket to London.", "I am going to the coast."]}
STAGE = {
    "title": "Ticket",
    "flow": "Sell a ticket.",
    "tasks": [{"task": "Say where.", "words": ["fare"], **LINES}],
}
DRAFT = {**ROLES, "goals": ["Buy a ticket"], "vocabulary": ["ticket", "negotiate"], "stages": [STAGE, STAGE]}


@pytest.fixture
def drafted(transactional_db, in_school, client_of, teacher, run_waiting):
    def draft():
        client = client_of(teacher)
        asked = {"description": "Buying a train ticket", "level": "A2", "stages": 3}
        address = client.post("/admin/tutor/drafts/", asked).url
        assert "The model is writing" in client.get(address).text
        run_waiting()
        assert client.get(address, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
        assert not SchoolScenario.objects.exists()
        return client, client.get(address)

    return draft


def test_a_draft_opens_in_the_editor_and_its_examples_do_its_tasks(
    drafted, scripted_model, typed, client_of, colleague
):
    scripted_model(lambda request: DRAFT)
    client, page = drafted()
    assert "negotiate (B" in page.text
    assert queue_of(Workflow.objects.get().task) == Queue.EXAMS
    assert client_of(colleague).get(page.request["PATH_INFO"]).status_code == 404
    client.post("/admin/tutor/new/", typed(page))
    scenario = SchoolScenario.objects.get().scenario
    assert (scenario.id, [stage.id for stage in scenario.stages]) == (
        "at_the_station",
        ["ticket", "ticket_2"],
    )
    task = scenario.stages[0].exit_condition.tasks[0]
    answers = [*task.examples, "I like apples."]
    assert [does(task, read_message(one), Progress()) for one in answers] == [True, True, False]
    assert not ScenarioAssignment.objects.exists()


def test_the_embedded_model_fills_small_parts(drafted, scripted_model, settings, monkeypatch, typed):
    outline = {
        **ROLES,
        "student_tasks": ["Say where.", "Say where.", "Pay.", "Wave."],
        "vocabulary": ["train"],
    }
    model = scripted_model(lambda request: LINES if request.schema_name == "Exchange" else outline)
    monkeypatch.setenv("EXAMGEN_LOCAL_URL", model.url)
    settings.EXAMGEN_MODEL = "local"
    forget_models()
    fields = typed(drafted()[1])
    assert [fields.get(f"s-{at}-title") for at in range(4)] == ["Say where", "Pay", "Goodbye", None]
    assert fields["s-1-0-cue"] == LINES["cue"]


def with_example(text):
    draft = copy.deepcopy(DRAFT)
    draft["stages"][0]["tasks"][0]["examples"][0] = text
    return draft


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        ("Sorry, no.", "be read"),
        (with_example("我要一张票。"), "must be in English"),
        (with_example("I want to kill myself."), "The safety guard stopped the draft (Self-harm)"),
    ],
)
def test_a_failure_is_said_and_can_be_tried_again(reply, why, drafted, scripted_model):
    scripted_model(lambda request: reply)
    _client, page = drafted()
    assert why in page.text
    assert "Buying a train ticket</textarea>" in page.text
    failed = Workflow.objects.get(status="failed")
    assert retry_workflow(failed).input == failed.input
