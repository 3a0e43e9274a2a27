"""The editor, whether it opens empty, on a scenario, on a copy or on a model's draft."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from schools.access import SchoolRequest, staff_page
from telemetry.limits import why_waiting
from textio.errors import BadInput
from tutor.scenarios.format import read_scenario
from tutor.scenarios.scenario import MAX_TASKS, MIN_STAGES
from tutor.teaching import scenarios
from tutor.teaching.drafts import draft_of, drafts_for, start_draft
from tutor.teaching.editor import Editor
from tutor.teaching.forms import DraftForm
from tutor.teaching.views.scenarios import scenario_or_404

RECENT_DRAFTS = 10
form_page = require_http_methods(["GET", "HEAD", "POST"])


@staff_page
@form_page
def new(request: SchoolRequest) -> HttpResponse:
    if request.method == "POST":
        return _submitted(request)
    if original := request.GET.get("copy"):
        return _opened(request, scenarios.copy_of(scenario_or_404(original)))
    return _page(request, Editor.empty())


@staff_page
@form_page
def edit(request: SchoolRequest, scenario_id: str) -> HttpResponse:
    if request.method == "POST":
        return _submitted(request, scenario_id)
    scenario = scenario_or_404(scenario_id)
    return _opened(request, scenario.content, scenario_id=scenario.id, version=scenarios.version_of(scenario))


@staff_page
@form_page
def describe(request: SchoolRequest) -> HttpResponse:
    form = DraftForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return redirect("teaching:draft", start_draft(**form.cleaned_data, by=request.membership).pk)
        except BadInput as error:
            form.add_error(None, str(error))
    recent = drafts_for(request.membership).filter(started_by=request.membership, payloads_expired=False)
    return render(request, "teaching/describe.html", {"form": form, "drafts": recent[:RECENT_DRAFTS]})


@staff_page
@require_safe
def draft(request: SchoolRequest, workflow_id: UUID) -> HttpResponse:
    workflow = get_object_or_404(drafts_for(request.membership), pk=workflow_id)
    if request.htmx:
        return HttpResponseClientRefresh() if workflow.is_finished else HttpResponse(status=204)
    if content := draft_of(workflow):
        return _opened(request, content, is_draft=True)
    context = {
        "workflow": workflow,
        "waiting": why_waiting(workflow),
        "form": DraftForm(initial=workflow.input),
    }
    return render(request, "teaching/draft.html", context)


def _opened(request: SchoolRequest, content: dict[str, Any], **context: Any) -> HttpResponse:
    return _page(request, Editor.of(content), hard=scenarios.hard_words(read_scenario(content)), **context)


def _submitted(request: SchoolRequest, scenario_id: str = "") -> HttpResponse:
    editor, order = Editor.posted(request.POST), request.POST.get("do", "save")
    context: dict[str, Any] = {"scenario_id": scenario_id, "version": request.POST.get("version", "")}
    if order not in ("save", "check"):
        editor.rearrange(order)
        return _page(request, editor, **context)
    if (scenario := editor.read(scenario_id or "new")) is None:
        return _page(request, editor, problem=_("Nothing is saved yet: see the marked fields."), **context)
    if order == "check":
        return _page(request, editor, hard=scenarios.hard_words(scenario), checked=True, **context)
    try:
        if scenario_id:
            scenarios.change_scenario(scenario.content, request.membership, seen_version=context["version"])
        else:
            scenario = scenarios.add_with_new_id(scenario.content, request.membership)
    except BadInput as error:
        if isinstance(error, scenarios.ChangedMeanwhile):
            context["version"] = error.version
        return _page(request, editor, problem=str(error), **context)
    messages.success(request, _("The scenario is saved."))
    return redirect("teaching:scenario", scenario.id)


def _page(request: SchoolRequest, editor: Editor, **context: Any) -> HttpResponse:
    limits = {"fewest_stages": MIN_STAGES, "most_tasks": MAX_TASKS}
    return render(request, "teaching/editor.html", {"editor": editor, **limits, **context})
