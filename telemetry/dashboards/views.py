"""The dashboards that sum up many workflows."""

from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from schools.access import SchoolRequest
from schools.models import School
from telemetry.access import dashboard_page
from telemetry.alerts import dismiss_alert
from telemetry.costs import cost_of
from telemetry.dashboards import lists
from telemetry.dashboards import overview as summing
from telemetry.dashboards.charts import outcome_chart, time_chart, token_chart
from telemetry.dashboards.filters import FilterForm, filtered_page
from telemetry.dashboards.wording import OUTCOMES
from telemetry.models import Alert, ModelCall, Status, ToolCall, Workflow
from telemetry.totals.tallies import Tally, merged

RECENT_WORKFLOWS = 8


@filtered_page("telemetry/overview.html")
def overview(request: SchoolRequest, form: FilterForm) -> dict[str, Any]:
    filters = form.filters
    found = Workflow.objects.filter(filters.in_period(), filters.of_workflows())
    ids, _older = lists.newest(found, count=RECENT_WORKFLOWS)
    budgeted = [filters.school] if filters.school else School.objects.exclude(monthly_token_budget=None)
    return summing.overview(filters) | {"rows": lists.workflow_rows(ids), "budgeted": budgeted}


@filtered_page("telemetry/workflows.html")
def workflows(request: SchoolRequest, form: FilterForm) -> dict[str, Any]:
    filters, outcome = form.filters, request.GET.get("status", "")
    tally = merged(filters.history(["workflows"]).whole.workflows.values())
    found = Workflow.objects.filter(filters.in_period(), filters.of_workflows())
    if outcome := outcome if outcome in OUTCOMES else "":
        # The totals say at once when there is none, where the table would be searched to its end.
        found = found.filter(status=outcome) if tally.outcomes[outcome] else found.none()
    ids, older = lists.newest(found, request.GET.get("before", ""))
    return {
        "rows": lists.workflow_rows(ids),
        "older": older,
        "outcome": outcome,
        "outcomes": [(each, tally.outcomes[each]) for each in OUTCOMES],
        "total": tally.count,
    }


@filtered_page("telemetry/tools.html")
def tools(request: SchoolRequest, form: FilterForm) -> dict[str, Any]:
    return {"rows": summing.by_count(form.filters.history(["tools"]).whole.tools)}


@filtered_page("telemetry/models.html")
def models(request: SchoolRequest, form: FilterForm) -> dict[str, Any]:
    return {"rows": summing.priced(form.filters.history(["models"]).whole.models)}


@filtered_page("telemetry/calls.html")
def tool(request: SchoolRequest, form: FilterForm) -> dict[str, Any]:
    filters, name = form.filters, _text(request, "name", 100)
    trend = summing.trend(filters.history(["tools"]), "tools", name)
    tally = merged(each for _label, each in trend)
    wanted = Q(filters.in_period(), filters.of_workflows("workflow__"), name=name)
    charts = [outcome_chart(_("Calls"), trend), time_chart(_("Own time"), trend)]
    return _calls(request, ToolCall, wanted, tally) | {"name": name, "is_tool": True, "charts": charts}


@filtered_page("telemetry/calls.html")
def model(request: SchoolRequest, form: FilterForm) -> dict[str, Any]:
    filters, name = form.filters, _text(request, "name", 255)
    trend = summing.trend(filters.history(["models"]), "models", name)
    tally = merged(each for _label, each in trend)
    wanted = Q(filters.in_period(), filters.of_workflows("workflow__", by_model=False), model=name)
    charts = [outcome_chart(_("Calls"), trend), time_chart(_("Duration"), trend), token_chart(trend)]
    shown = {"name": name, "charts": charts, "cost": cost_of({name: tally})}
    return _calls(request, ModelCall, wanted, tally) | shown


def _calls(
    request: SchoolRequest, table: type[ToolCall | ModelCall], wanted: Q, tally: Tally
) -> dict[str, Any]:
    if cause := _text(request, "cause", 50):
        wanted &= Q(status=Status.FAILED, cause__in=[cause, ""] if cause == "error" else [cause])
    has_any = tally.causes[cause] if cause else tally.count
    found = table.objects.filter(wanted) if has_any else table.objects.none()
    ids, older = lists.newest(found, request.GET.get("before", ""))
    return {
        "tally": tally,
        "causes": [(each, count, count / tally.ended) for each, count in tally.causes.most_common()],
        "cause": cause,
        "rows": lists.call_rows(table, ids),
        "older": older,
    }


def _text(request: SchoolRequest, name: str, limit: int) -> str:
    """Names travel in the query, as a tool or a model may be called anything, slashes and dots included."""
    return request.GET.get(name, "").replace("\0", "")[:limit]


@dashboard_page
@require_POST
def dismiss(request: SchoolRequest, alert_id: UUID) -> HttpResponse:
    dismiss_alert(get_object_or_404(Alert, pk=alert_id))
    return redirect(f"{reverse('dashboards:overview')}?{request.GET.urlencode()}")
