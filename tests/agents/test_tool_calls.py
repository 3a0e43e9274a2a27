from dataclasses import dataclass

import pytest
from strands import tool

from agents.prompt_files import Prompt
from agents.providers import model_for
from agents.providers.requests import ask_text
from agents.providers.tool_calls import call_tool
from evals.scripted import Fault, Reply, ToolUse, in_turn
from schools.models import Membership
from telemetry.models import ModelCall, ToolCall
from telemetry.workflows import cancel_workflow, run_workflow, start_workflow

pytestmark = pytest.mark.django_db(transaction=True)

PROMPT = Prompt("greet", "v7", "Say hello.")


@dataclass(frozen=True)
class Slot:
    number: int


@tool
def next_slot(slot: Slot) -> tuple[Slot, int]:
    """The slot after this one, and how many people the school has."""
    if slot.number < 0:
        raise LookupError("No such slot.")
    return Slot(slot.number + 1), Membership.objects.count()


@tool
def refuse() -> dict:
    """Returns an error without raising one."""
    return {"status": "error", "content": [{"text": "Not today."}]}


@pytest.fixture
def in_a_step(in_school):
    def run(work):
        workflow = start_workflow(in_school, "trial", "none", enqueue=False)
        run_workflow(workflow.pk, lambda run: run.step("only", lambda: work(workflow), save=str) and None)
        workflow.refresh_from_db()
        return workflow

    return run


def test_a_direct_call_gives_its_python_result_and_is_recorded(in_a_step, teacher, outsider):
    results = []
    in_a_step(lambda workflow: results.append(call_tool(next_slot, slot=Slot(1))))
    assert results == [(Slot(2), 1)]
    call = ToolCall.objects.get()
    assert (call.name, call.status, call.input) == ("next_slot", "completed", '{"slot": {"number": 1}}')


def test_a_direct_call_raises_its_own_exception(in_a_step):
    with pytest.raises(LookupError, match="No such slot"):
        call_tool(next_slot, slot=Slot(-1))
    assert in_a_step(lambda workflow: call_tool(next_slot, slot=Slot(-1))).status == "failed"
    call = ToolCall.objects.get()
    assert call.status == "failed"
    assert "No such slot." in call.error


def test_a_returned_error_and_an_unknown_tool_are_failures(in_a_step, each_provider):
    each_provider(in_turn(Reply(tool_uses=[ToolUse("refuse"), ToolUse("publish")]), "Hello."))
    in_a_step(lambda workflow: ask_text(model_for("writer"), PROMPT, max_tokens=9, tools=[refuse]))
    assert set(ToolCall.objects.values_list("name", "status")) == {
        ("refuse", "failed"),
        ("publish", "failed"),
    }


def test_every_try_is_a_model_call(in_a_step, each_provider):
    each_provider(in_turn("Hello.")).inject(Fault.THROTTLE, Fault.CUT_STREAM)
    in_a_step(lambda workflow: ask_text(model_for("writer"), PROMPT, max_tokens=9))
    calls = list(ModelCall.objects.order_by("attempt"))
    assert [(call.attempt, call.status, call.cause) for call in calls] == [
        (1, "failed", "throttled"),
        (2, "failed", "cut_short"),
        (3, "completed", ""),
    ]
    last = calls[-1]
    assert (last.prompt_name, last.prompt_version, last.input, last.output) == (
        "greet",
        "v7",
        "Say hello.",
        "Hello.",
    )
    assert last.input_tokens > 0
    assert last.output_tokens > 0


def test_a_cancelled_workflow_makes_no_more_calls(in_a_step, scripted_model):
    server = scripted_model(in_turn("Hello."), delay=0.05)

    def chatter(workflow):
        cancel_workflow(workflow)
        for _ in range(200):
            ask_text(model_for("writer"), PROMPT, max_tokens=9)

    assert in_a_step(chatter).status == "cancelled"
    assert server.calls < 200
