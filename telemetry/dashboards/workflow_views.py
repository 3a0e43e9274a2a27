"""One workflow: watching it, reading its calls, stopping it and trying it again."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from schools.access import SchoolRequest
from schools.tenancy import school_scope
from telemetry.access import may_read, workflow_page, workflows_for
from telemetry.dashboards.waterfall import Waterfall, step_output_text
from telemetry.kinds import kind_named, retry_workflow, stop_workflow
from telemetry.models import Status, Step, Workflow
from textio.errors import BadInput

STEPS_PER_PAGE = 60


@workflow_page
@require_safe
def workflow(request: SchoolRequest, workflow_id: UUID) -> HttpResponse:
    found = _workflow(request, workflow_id)
    waterfall, readable = Waterfall(found), may_read(request, found)
    places = {str(step.pk): place for place, step in enumerate(waterfall.steps)}
    number = request.GET.get("page") or places.get(request.GET.get("step", ""), 0) // STEPS_PER_PAGE + 1
    page = Paginator(waterfall.steps, STEPS_PER_PAGE).get_page(number)
    retry = found.retries.first()
    went_wrong = found.is_finished and found.status != Status.COMPLETED
    shown = {
        "workflow": found,
        "waterfall": waterfall,
        "page": page,
        "bars": waterfall.bars(page, with_texts=readable),
        "readable": readable,
        "retry": retry,
        "can_retry": went_wrong and not retry and kind_named(found.name).retry is not None,
        "is_live": not found.is_finished and "paused" not in request.GET,
    }
    return render(request, "telemetry/workflow.html", shown)


@workflow_page
@require_safe
def payloads(request: SchoolRequest, workflow_id: UUID, row_id: UUID) -> HttpResponse:
    found = _workflow(request, workflow_id)
    if not may_read(request, found):
        raise PermissionDenied
    tables: list[Any] = [found.toolcalls, found.modelcalls, found.steps]
    if not (row := next(filter(None, (table.filter(pk=row_id).first() for table in tables)), None)):
        raise Http404
    is_step = isinstance(row, Step)
    texts = {
        "error": row.error,
        "input": "" if is_step else row.input,
        "output": step_output_text(row.output) if is_step else row.output,
    }
    step_id = row.pk if is_step else row.step_id
    return render(
        request, "telemetry/call.html", {"workflow": found, "row": row, "texts": texts, "step_id": step_id}
    )


@workflow_page
@require_POST
def cancel(request: SchoolRequest, workflow_id: UUID) -> HttpResponse:
    return _act(request, workflow_id, stop_workflow, _("The workflow was cancelled."))


@workflow_page
@require_POST
def retry(request: SchoolRequest, workflow_id: UUID) -> HttpResponse:
    return _act(request, workflow_id, retry_workflow, _("This is the new try."))


def _act(
    request: SchoolRequest, workflow_id: UUID, action: Callable[[Workflow], Any], done: str
) -> HttpResponse:
    shown = _workflow(request, workflow_id)
    try:
        with school_scope(shown.school):
            shown = action(shown) or shown
    except BadInput as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, done)
    return redirect(shown)


def _workflow(request: SchoolRequest, workflow_id: UUID) -> Workflow:
    return get_object_or_404(workflows_for(request).select_related("school", "started_by"), pk=workflow_id)
