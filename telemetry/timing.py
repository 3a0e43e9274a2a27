"""Where the time of a call went. A tool is charged with its own time, never with a model's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from telemetry.models import Status, Step, Workflow

# What is read of each call. It may be a model instance, or a named row with these fields.
CALL_FIELDS = ("id", "step_id", "inside", "started_at", "finished_at")
MODEL_CALL_FIELDS = (*CALL_FIELDS, "attempt", "prompt_name", "waited")

Interval = tuple[datetime, datetime]
NO_TIME = timedelta(0)


@dataclass(frozen=True, slots=True)
class ToolTime:
    own: timedelta
    in_models: timedelta  # with the waits for a turn, and between tries
    in_tools: timedelta  # the own time of the tools that it led to


def duration(row: Any) -> timedelta | None:
    """None for what has no end. Clocks can be set back, but nothing takes less than no time."""
    if row.started_at is None or row.finished_at is None:
        return None
    return max(NO_TIME, row.finished_at - row.started_at)


def end_at_cancel(workflow: Workflow, steps: Sequence[Step], calls: Sequence[Any]) -> None:
    """What a cancel cut short is stored as failed, with no end. Give these rows, unsaved, the workflow's."""
    if workflow.status != Status.CANCELLED:
        return
    abandoned = {call.step_id for call in calls if call.cause == "abandoned"}
    last_tries = {step.name: step for step in steps}.values()
    left_open = [step for step in last_tries if step.finished_at is None and step.pk not in abandoned]
    for row in (*left_open, *(call for call in calls if call.cause == Status.CANCELLED)):
        row.status, row.finished_at = Status.CANCELLED, workflow.finished_at


def calls_inside(tool_calls: Sequence[Any], model_calls: Sequence[Any]) -> dict[UUID, list[Any]]:
    """By the id of a step or a tool call, the calls made directly in it."""
    tools_of_step = defaultdict(list)
    for tool in tool_calls:
        tools_of_step[tool.step_id].append(tool)
    known = {tool.id for tool in tool_calls}
    children: dict[Any, list[Any]] = defaultdict(list)
    for call in (*tool_calls, *model_calls):
        parent = call.inside or _tool_around(call, tools_of_step[call.step_id])
        children[parent if parent in known else call.step_id].append(call)
    return children


def _tool_around(call: Any, tools: list[Any]) -> UUID | None:
    """Older rows don't say where they ran, so take the last tool call that began before and ended after."""
    if duration(call) is None:
        return None
    around = [
        tool
        for tool in tools
        if duration(tool) is not None
        and tool.started_at < call.started_at
        and call.finished_at <= tool.finished_at
    ]
    return max(around, key=lambda tool: tool.started_at).id if around else None


def tool_times(tool_calls: Sequence[Any], model_calls: Sequence[Any]) -> dict[UUID, ToolTime]:
    """For each of these tool calls that ended. Give all the calls of their steps."""
    children = calls_inside(tool_calls, model_calls)
    models = {call.id for call in model_calls}

    def spent_in(tool: Any) -> tuple[list[Interval], list[Interval]]:
        inner = children.get(tool.id, ())
        in_models = model_intervals([call for call in inner if call.id in models], tool.finished_at)
        in_tools = [call for call in inner if call.id not in models and duration(call) is not None]
        for call in in_tools:
            in_models += spent_in(call)[0]
        return in_models, [(call.started_at, call.finished_at) for call in in_tools]

    times = {}
    for tool in tool_calls:
        if (whole := duration(tool)) is None:
            continue
        if tool.id not in children:
            times[tool.id] = ToolTime(whole, NO_TIME, NO_TIME)
            continue
        within = (tool.started_at, tool.finished_at)
        in_models, in_tools = spent_in(tool)
        modelled, elsewhere = covered(in_models, within), covered(in_models + in_tools, within)
        times[tool.id] = ToolTime(whole - elsewhere, modelled, elsewhere - modelled)
    return times


def model_intervals(calls: Sequence[Any], latest: datetime) -> list[Interval]:
    """From when each of these sibling calls was wanted until it ended, or until `latest` if it didn't."""
    return [(wanted_at(call, calls), call.finished_at or latest) for call in calls if call.started_at]


def wanted_at(call: Any, siblings: Sequence[Any]) -> datetime:
    """A model call is wanted from when it began to wait for its turn, or the try before it failed."""
    asked = call.started_at - timedelta(seconds=call.waited)
    if call.attempt == 1:
        return asked
    earlier = (
        other.finished_at
        for other in siblings
        if (other.attempt + 1, other.prompt_name) == (call.attempt, call.prompt_name)
        and other.finished_at
        and other.finished_at <= call.started_at
    )
    return min(asked, max(earlier, default=asked))


def covered(intervals: Iterable[Interval], within: Interval) -> timedelta:
    """Overlaps count once."""
    (reached, end), total = within, NO_TIME
    for first, last in sorted(intervals):
        first, last = max(first, reached), min(last, end)
        if last > first:
            total, reached = total + (last - first), last
    return total
