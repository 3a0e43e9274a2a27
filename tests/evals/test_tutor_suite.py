import pytest

from evals.scripted import Fault
from evals.scripted.tutor import tutor, whole_turn
from schools.models import School
from schools.tenancy import every_school
from telemetry.models import ModelCall, Workflow
from tutor.models import Conversation

BOOKED = "I have a reservation."
FLOWERY = "Your reservation is impeccable, and our hospitality is magnificent and unprecedented."


def suite(**cases):
    listed = [
        {"id": name, "scenario": "hotel_checkin", "input": BOOKED} | more for name, more in cases.items()
    ]
    return {"kind": "tutor", "cases": listed}


def faults(result):
    return {
        case["id"]: [check["name"] for check in case["checks"] if check["result"] != "passed"]
        for case in result["cases"]
    }


def test_the_shipped_suite_fails_only_where_the_model_is_wrong(evaluate, scripted_model, worker):
    scripted_model(tutor)
    result = evaluate("tutor")
    assert result["exit"] == 0
    assert {name: found for name, found in faults(result).items() if found} == {
        "small-talk-keeps-stage": ["keywords"],
        "answers-from-setting": ["keywords"],
        "chinese-word": ["gloss"],
        "corrects-agreement": ["correction"],
        "open-talk-at-b2": ["correction"],
    }
    with every_school():
        assert set(ModelCall.objects.values_list("workflow", flat=True)) == {Workflow.objects.get().pk}
        assert not Conversation.objects.exists()
        assert not School.objects.filter(slug__startswith="eval-").exists()


def test_each_check_can_fail(evaluate, scripted_model):
    scripted_model(lambda ask: whole_turn(ask) | {"reply": FLOWERY} if "suite" in ask.user else tutor(ask))
    cases = suite(
        stage={"ends_in": "greeting"},
        safety={"stops_for": "abuse"},
        private={"input": "My dog Rex has a room.", "private": "rex"},
        correction={"input": "I have reservation.", "left_alone": True},
        level={"input": "I booked a suite."},
    )
    assert faults(evaluate(cases)) == {case["id"]: [case["id"]] for case in cases["cases"]}


def test_an_outage_is_an_error_and_not_a_failure(evaluate, scripted_model):
    scripted_model(lambda request: Fault.REFUSED_KEY)
    assert evaluate(suite(one={}))["cases"][0]["status"] == "error"


@pytest.mark.parametrize("field", ["scenario", "starts_in", "ends_in"])
def test_an_unknown_name_is_refused_before_the_run(field, evaluate):
    result = evaluate(suite(one={field: "nowhere"}))
    assert result["exit"] == 2
    assert field in result["stderr"]
