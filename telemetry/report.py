"""What a workflow did, in figures. A rate or a mean of nothing is null, never 0 or 1."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean
from typing import Any
from uuid import UUID

from django.db.models import Prefetch, QuerySet

from schools.tenancy import every_school
from telemetry.costs import tallies_by_model
from telemetry.models import ModelCall, Status, Step, Timed, ToolCall, Workflow
from telemetry.timing import ToolTime, end_at_cancel, tool_times
from telemetry.totals.tallies import GAVE_WAY, merged

BATCH = 100


def reports(workflows: QuerySet[Workflow]) -> Iterator[dict[str, Any]]:
    return map(_report, _with_their_calls(workflows))


def _with_their_calls(workflows: QuerySet[Workflow]) -> Iterator[Workflow]:
    lean = workflows.select_related("school").prefetch_related(
        Prefetch("steps", Step.objects.defer("output")),
        Prefetch("toolcalls", ToolCall.objects.defer("input", "output")),
        Prefetch("modelcalls", ModelCall.objects.defer("input", "output")),
    )
    return lean.iterator(chunk_size=BATCH)


def streamed_reports(workflows: QuerySet[Workflow]) -> Iterator[dict[str, Any]]:
    """For a reply that is sent after its request's scope has closed. `workflows` keeps its own school.

    These reach the operator and S3, so they lack the errors of students' workflows, which may quote a child.
    """
    with every_school():
        waiting = map(_without_students_words, _with_their_calls(workflows))
    while True:
        with every_school():  # never held across a yield, where other code runs
            batch = list(islice(waiting, BATCH))
        if not batch:
            return
        yield from batch


def _without_students_words(workflow: Workflow) -> dict[str, Any]:
    report = _report(workflow)
    for part in (report, *report["steps"]) if workflow.by_student else ():
        part["error"] = None
    return report


def _report(workflow: Workflow) -> dict[str, Any]:
    steps, tool_calls = list(workflow.steps.all()), list(workflow.toolcalls.all())
    model_calls = list(workflow.modelcalls.all())
    end_at_cancel(workflow, steps, [*tool_calls, *model_calls])
    times = tool_times(tool_calls, model_calls)
    answered = [call for call in model_calls if call.cause != GAVE_WAY]
    by_tool = defaultdict(list)
    for call in tool_calls:
        by_tool[call.name].append(call)
    return {
        "workflow_id": str(workflow.pk),
        "workflow_name": workflow.name,
        "school": workflow.school.slug,
        "status": workflow.status,
        "error": workflow.error or None,
        "timestamp": workflow.created_at,
        "execution_time": workflow.seconds,
        "tool_call_statistics": _tally(tool_calls),
        "tool_distribution": {
            name: _tally(calls) | _tool_means(calls, times) for name, calls in by_tool.items()
        },
        "step_statistics": _tally(steps, good="completed", rate="completion_rate"),
        "model_call_statistics": _tally(answered)
        | {
            "input_tokens": _sum_known([call.input_tokens for call in model_calls]),
            "output_tokens": _sum_known([call.output_tokens for call in model_calls]),
            "calls_without_tokens": merged(tallies_by_model(model_calls).values()).unmetered,
            "average_execution_time": _mean_seconds(answered),
        },
        "performance_metrics": {
            "average_tool_execution_time": _tool_means(tool_calls, times)["average_execution_time"]
        },
        "steps": [
            {
                "name": step.name,
                "status": step.status,
                "execution_time": step.seconds,
                "error": step.error or None,
            }
            for step in steps
        ],
    }


def _tally(rows: Sequence[Timed], good: str = "successful", rate: str = "success_rate") -> dict[str, Any]:
    succeeded = sum(row.status == Status.COMPLETED for row in rows)
    failed = sum(row.status == Status.FAILED for row in rows)
    ended = sum(row.is_finished for row in rows)
    return {
        "total": len(rows),
        good: succeeded,
        "failed": failed,
        rate: succeeded / ended if ended else None,
    }


def _tool_means(calls: Sequence[ToolCall], times: dict[UUID, ToolTime]) -> dict[str, float | None]:
    """A tool's time is its own. What it spent waiting for models stands beside it."""
    ended = [times[call.pk] for call in calls if call.pk in times]
    return {
        "average_execution_time": fmean(time.own.total_seconds() for time in ended) if ended else None,
        "average_model_time": fmean(time.in_models.total_seconds() for time in ended) if ended else None,
    }


def _mean_seconds(rows: Sequence[Timed]) -> float | None:
    times = [row.seconds for row in rows if row.is_finished and row.seconds is not None]
    return fmean(times) if times else None


def _sum_known(counts: list[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known or not counts else None
