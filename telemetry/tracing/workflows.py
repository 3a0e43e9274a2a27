"""The spans of a workflow, its steps and its calls."""

import re
from contextlib import AbstractContextManager

from telemetry.models import Call, ModelCall, Status, Workflow
from telemetry.tracing.spans import Span, within

# A model can call a tool that doesn't exist, by any name.
TOOL_NAME = re.compile(r"[\w.-]{1,100}", re.ASCII)


def queued_trace(name: str) -> str:
    """The parent of every turn at a new workflow. It is stored, because a re-sent message has no sender."""
    with within(Span(f"queue {name}", {"messaging.system": "celery"}, "PRODUCER")) as span:
        return span.traceparent


def workflow_span(workflow: Workflow) -> AbstractContextManager[Span]:
    about = {
        "messaging.system": "celery",
        "celery.task_name": workflow.task,
        "examgen.workflow.id": str(workflow.pk),
        "examgen.school.id": str(workflow.school_id),
    }
    turn = {"examgen.workflow.turn": workflow.epoch + 1}
    return within(Span(f"workflow {workflow.name}", {**about, **turn}, "CONSUMER", workflow.trace_parent))


def step_span(name: str) -> AbstractContextManager[Span]:
    return within(Span(f"step {name}", {}))


def note_outcome(span: Span, status: str, error: str) -> None:
    span.note({"examgen.workflow.status": str(status)})
    if status == Status.FAILED:
        span.fail("failed", error)


def tool_call_span(name: str) -> Span:
    name = name if TOOL_NAME.fullmatch(name) else "unknown"
    span = Span(f"execute_tool {name}", {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name})
    span.make_current()
    return span


def model_call_span(call: ModelCall) -> Span:
    about = {
        "gen_ai.operation.name": "chat",
        "gen_ai.request.model": call.model,
        "examgen.prompt.name": call.prompt_name,
        "examgen.prompt.version": call.prompt_version,
    }
    return Span(f"chat {call.model}", {**about, "examgen.attempt": call.attempt}, "CLIENT")


def end_call_span(span: Span, call: Call) -> None:
    if isinstance(call, ModelCall):
        span.note(
            {"gen_ai.usage.input_tokens": call.input_tokens, "gen_ai.usage.output_tokens": call.output_tokens}
        )
    span.note_content(input=call.input, output=call.output)
    if call.status == Status.FAILED:
        span.fail(call.cause, call.error)
    span.end()
