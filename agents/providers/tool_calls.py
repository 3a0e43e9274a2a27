"""Every Strands tool call becomes a tool call of the current step."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

from opentelemetry.trace import NoOpTracer
from pydantic_core import to_jsonable_python
from strands import Agent
from strands.hooks import AfterToolCallEvent, BeforeToolCallEvent, HookProvider, HookRegistry
from strands.models import Model
from strands.telemetry.tracer import get_tracer
from strands.tools.tools import PythonAgentTool
from strands.types.tools import AgentTool, ToolResult, ToolUse

from agents.parallel import carried
from agents.providers.base import PlainModel
from telemetry.calls import OpenCall, begin_tool_call

T = TypeVar("T")

# Strands' spans quote prompts, and would reach any global tracer that an operator's tooling set up.
get_tracer().tracer = NoOpTracer()


class ToolRecorder(HookProvider):
    def __init__(self) -> None:
        self._open: dict[str, OpenCall] = {}

    def register_hooks(self, registry: HookRegistry, **kwargs: Any) -> None:
        registry.add_callback(BeforeToolCallEvent, self._begin)
        registry.add_callback(AfterToolCallEvent, self._end)

    def _begin(self, event: BeforeToolCallEvent) -> None:
        use = event.tool_use
        self._open[use["toolUseId"]] = begin_tool_call(use["name"], use["input"])

    def _end(self, event: AfterToolCallEvent) -> None:
        call = self._open.pop(event.tool_use["toolUseId"], None)
        if call is None:
            return
        # A tool that returns an error raises nothing, so the status decides.
        if event.result["status"] == "success":
            call.succeed(result_text(event.result))
        else:
            cause = getattr(event.exception, "cause", None)
            call.fail(result_text(event.result), cause=cause if isinstance(cause, str) else "tool_error")


def recorded_agent(model: Model, *, hooks: Sequence[HookProvider] = (), **options: Any) -> Agent:
    """An agent that prints nothing, drops no message and leaves retrying to the model."""
    return Agent(
        model=model,
        hooks=[*hooks, ToolRecorder()],
        callback_handler=None,
        context_manager=False,
        retry_strategy=None,
        record_direct_tool_call=False,
        **options,
    )


def call_tool(tool: Callable[..., T], /, **arguments: Any) -> T:
    """Call a `@tool` function through Strands, and give back its own result or raise its own exception."""
    results: list[T] = []
    errors: list[BaseException] = []

    # Strands passes JSON in and out of a tool; the Python values travel beside it.
    def run(use: ToolUse, **state: Any) -> ToolResult:
        try:
            results.append(tool(**arguments))
        except BaseException as error:
            errors.append(error)
            if isinstance(error, Exception):
                raise
            return {"toolUseId": use["toolUseId"], "status": "error", "content": [{"text": repr(error)}]}
        content: Any = [{"json": _as_json(results[0])}]
        return {"toolUseId": use["toolUseId"], "status": "success", "content": content}

    spec = cast(AgentTool, tool).tool_spec
    agent = recorded_agent(PlainModel(), tools=[PythonAgentTool(spec["name"], spec, carried(run))])
    outcome = getattr(agent.tool, spec["name"])(**_as_json(arguments))
    if errors:
        raise errors[0]
    if not results:
        raise RuntimeError(result_text(outcome))
    return results[0]


def result_text(result: ToolResult) -> str:
    """Pictures and files are left out."""
    parts = [part for part in result["content"] if "text" in part or "json" in part]
    return "\n".join(part["text"] if "text" in part else _json_text(part["json"]) for part in parts)


def _json_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _as_json(value: Any) -> Any:
    return to_jsonable_python(value, fallback=str, bytes_mode="base64", inf_nan_mode="strings")
