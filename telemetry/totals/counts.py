"""Turn stored workflows into totals. The rollups and the pages' latest figures both come from here."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime, timedelta, tzinfo
from itertools import product
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from telemetry.models import ModelCall, Span, Status, Step, ToolCall, Workflow, subject_in
from telemetry.timing import CALL_FIELDS, MODEL_CALL_FIELDS, NO_TIME, duration, tool_times
from telemetry.totals.tallies import GAVE_WAY, Tally, Totals

MICROSECOND = timedelta(microseconds=1)
_EACH = ("workflow_id", "created_at", "status")
_START_FORMATS = {Span.HOUR: "%Y-%m-%dT%H", Span.DAY: "%Y-%m-%d", Span.MONTH: "%Y-%m", Span.EVER: ""}


class Slice(NamedTuple):
    """A choice of filters. An empty one lets everything through."""

    kind: str = ""
    subject: str = ""
    model: str = ""

    def widened(self) -> set["Slice"]:
        """Every choice of filters that finds what this one describes."""
        return {Slice(*choice) for choice in product(*((value, "") for value in self))}


class Counted(NamedTuple):
    slices: dict[UUID, Slice]  # of each workflow
    totals: dict[tuple[Any, Slice], Totals]  # by stretch of time and slice


def start_of(span: Span, moment: datetime, zone: tzinfo) -> str:
    """Days and months are the school's own. Hours are UTC's, which has none twice."""
    return moment.astimezone(UTC if span == Span.HOUR else zone).strftime(_START_FORMATS[span])


def count_workflows(ids: Sequence[UUID], stretch_of: Callable[[datetime], Any]) -> Counted:
    """Each row counts at the time when it was made, and a model call under its own model."""
    workflows = Workflow.objects.filter(pk__in=ids).order_by()
    steps = _by_workflow(Step.objects.filter(workflow__in=ids), "started_at", "finished_at")
    tools = _by_workflow(ToolCall.objects.filter(workflow__in=ids), *CALL_FIELDS, "name", "cause")
    metered = ("model", "cause", "input_tokens", "output_tokens")
    models = _by_workflow(ModelCall.objects.filter(workflow__in=ids), *MODEL_CALL_FIELDS, *metered)
    counted = Counted({}, defaultdict(Totals))
    stretches: dict[int, Any] = {}

    def totals_at(row: Any, part: Slice) -> Totals:
        quarter = int(row.created_at.timestamp()) // 900  # every time zone's day begins on one
        if quarter not in stretches:
            stretches[quarter] = stretch_of(row.created_at)
        return counted.totals[stretches[quarter], part]

    for workflow in workflows:
        tool_calls, model_calls = tools[workflow.pk], models[workflow.pk]
        part = counted.slices[workflow.pk] = _slice_of(workflow, model_calls)
        _count_workflow(totals_at(workflow, part).workflows[part.kind], workflow)
        for step in steps[workflow.pk]:
            was_cut_short = workflow.status == Status.CANCELLED and step.finished_at is None
            outcome = Status.CANCELLED if was_cut_short else step.status
            _count(totals_at(step, part).steps[part.kind], outcome, duration(step))
        times = tool_times(tool_calls, model_calls)
        for call in tool_calls:
            tally, time = totals_at(call, part).tools[call.name], times.get(call.id)
            _count(tally, call.status, time.own if time else None, call.cause)
            if time and time.in_models:
                tally.sums["in_models"] += time.in_models // MICROSECOND
        for call in model_calls:
            count_model_call(totals_at(call, part._replace(model=call.model)).models[call.model], call)
    return counted


def count_model_call(tally: Tally, call: Any) -> None:
    if call.cause == GAVE_WAY:
        tally.outcomes[GAVE_WAY] += 1
    else:
        _count(tally, call.status, duration(call), call.cause)
        if call.status != Status.RUNNING and None in (call.input_tokens, call.output_tokens):
            tally.sums["unmetered"] += 1
    for name, tokens in (("input", call.input_tokens), ("output", call.output_tokens)):
        if tokens is not None:
            tally.sums[name] += tokens


def in_batches(ids: Sequence[UUID], size: int = 500) -> Iterator[Sequence[UUID]]:
    return (ids[first : first + size] for first in range(0, len(ids), size))


def _by_workflow(rows: QuerySet[Any], *fields: str) -> dict[UUID, list[Any]]:
    grouped = defaultdict(list)
    for row in rows.order_by().values_list(*_EACH, *fields, named=True):
        grouped[row.workflow_id].append(row)
    return grouped


def _slice_of(workflow: Workflow, model_calls: list[Any]) -> Slice:
    """Older rows have neither a subject nor a model of their own."""
    first = min(model_calls, key=lambda call: call.created_at, default=None)
    model = workflow.model or (first.model if first else "")
    return Slice(workflow.name, workflow.subject or subject_in(workflow.input), model)


def _count_workflow(tally: Tally, workflow: Workflow) -> None:
    _count(tally, workflow.status, duration(workflow))
    if (waited := queue_wait(workflow)) is not None:
        tally.wait.add(waited // MICROSECOND)


def queue_wait(workflow: Workflow) -> timedelta | None:
    """Until a worker first took it. None for what ran without being queued, or hasn't started."""
    if workflow.queued_at is None or workflow.started_at is None:
        return None
    return max(NO_TIME, workflow.started_at - workflow.created_at)


def _count(tally: Tally, outcome: str, time: timedelta | None, cause: str | None = None) -> None:
    tally.outcomes[outcome] += 1
    if time is not None:
        tally.time.add(time // MICROSECOND)
    if cause is not None and outcome == Status.FAILED:
        tally.causes[cause or "error"] += 1
