"""Lists of recent workflows and calls, newest first. They read a page's worth, however many there are."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Count, QuerySet
from django.db.models.functions import Left

from telemetry.models import Call, ModelCall, Status, ToolCall, Workflow
from telemetry.timing import CALL_FIELDS, MODEL_CALL_FIELDS, ToolTime, tool_times
from telemetry.totals.tallies import GAVE_WAY

PAGE = 25
ERROR_SHOWN = 200


@dataclass(frozen=True)
class WorkflowRow:
    workflow: Workflow
    failed_calls: int
    calls: int


@dataclass(frozen=True)
class CallRow:
    call: Call
    time: ToolTime | None


def newest(rows: QuerySet[Any], before: str = "", count: int = PAGE) -> tuple[list[Any], UUID | None]:
    """Those older than the row with the id `before`, and the id that leads on to the next page."""
    try:
        last = rows.model.objects.filter(pk=UUID(before)).values_list("created_at", "pk").first()
    except ValueError:
        last = None
    if last:
        rows = rows.filter(created_at__lte=last[0]).exclude(created_at=last[0], pk__gte=last[1])
    ids = list(rows.order_by("-created_at", "-pk").values_list("pk", flat=True)[: count + 1])
    return ids[:count], ids[count - 1] if len(ids) > count else None


def workflow_rows(ids: Sequence[UUID]) -> list[WorkflowRow]:
    tools, models = _statuses(ToolCall, ids), _statuses(ModelCall, ids)
    workflows = Workflow.objects.filter(pk__in=ids).select_related("started_by", "school").defer("input")
    rows = []
    for workflow in workflows.order_by("-created_at", "-pk"):
        calls = tools[workflow.pk] + models[workflow.pk]
        rows.append(
            WorkflowRow(workflow, calls[Status.FAILED], calls[Status.FAILED] + calls[Status.COMPLETED])
        )
    return rows


def _statuses(table: type[ToolCall | ModelCall], ids: Sequence[UUID]) -> dict[UUID, Counter[str]]:
    found: dict[UUID, Counter[str]] = defaultdict(Counter)
    groups = table.objects.filter(workflow__in=ids).order_by().values_list("workflow", "status", "cause")
    for workflow, status, cause, count in groups.annotate(Count("pk")):
        found[workflow][cause if cause in (GAVE_WAY, Status.CANCELLED) else status] += count
    return found


def call_rows(table: type[ToolCall | ModelCall], ids: Sequence[UUID]) -> list[CallRow]:
    lean = table.objects.filter(pk__in=ids).defer("input", "output", "error", "workflow__input")
    lean = lean.annotate(error_start=Left("error", ERROR_SHOWN)).select_related("workflow")
    calls = list(lean.order_by("-created_at", "-pk"))
    times = times_in_steps({call.step_id for call in calls}) if table is ToolCall else {}
    return [CallRow(call, times.get(call.pk)) for call in calls]


def times_in_steps(step_ids: set[UUID]) -> dict[UUID, ToolTime]:
    return tool_times(
        list(ToolCall.objects.filter(step__in=step_ids).values_list(*CALL_FIELDS, named=True)),
        list(ModelCall.objects.filter(step__in=step_ids).values_list(*MODEL_CALL_FIELDS, named=True)),
    )
