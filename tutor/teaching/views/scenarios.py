"""The list of scenarios, one scenario's page, and what is done from there."""

import json
from collections import defaultdict
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from schools.access import SchoolRequest, current_classes_of, staff_page
from schools.forms import errors_on
from textio.errors import BadInput
from tutor.catalogue import all_scenarios, find_scenario, shipped_scenarios
from tutor.models import ScenarioAssignment, SchoolScenario
from tutor.scenarios.format import MAX_BYTES, read_scenario_file
from tutor.scenarios.scenario import Scenario
from tutor.teaching.forms import AssignForm, ChangeTermsForm, ImportForm
from tutor.teaching.reports import progress_of
from tutor.teaching.scenarios import (
    assign_scenario,
    change_assignment,
    delete_scenario,
    hard_words,
    import_scenario,
    version_of,
)


def scenario_or_404(scenario_id: str) -> Scenario:
    try:
        return find_scenario(scenario_id)
    except BadInput:
        raise Http404 from None


def assignments_for(request: SchoolRequest) -> QuerySet[ScenarioAssignment]:
    return ScenarioAssignment.objects.filter(school_class__in=current_classes_of(request.membership))


@staff_page
@require_safe
def scenario_list(request: SchoolRequest) -> HttpResponse:
    own = set(SchoolScenario.objects.values_list("scenario_id", flat=True))
    classes = defaultdict(list)
    for scenario_id, name in assignments_for(request).values_list("scenario_id", "school_class__name"):
        classes[scenario_id].append(name)
    rows = [(scenario, scenario.id in own, classes[scenario.id]) for scenario in all_scenarios()]
    return render(request, "teaching/scenarios.html", {"rows": rows, "tab": "scenarios"})


@staff_page
@require_http_methods(["GET", "HEAD", "POST"])
def scenario_page(request: SchoolRequest, scenario_id: str) -> HttpResponse:
    """Posting to it assigns the scenario."""
    scenario = scenario_or_404(scenario_id)
    form = AssignForm(request.POST if request.method == "POST" else None, request.membership)
    if form.is_valid():
        classes, style, due_on = (form.cleaned_data[name] for name in ("classes", "style", "due_on"))
        try:
            with transaction.atomic():
                for school_class in classes:
                    assign_scenario(scenario, school_class, request.membership, style, due_on)
        except BadInput as error:
            form.add_error("due_on", str(error))
        else:
            names = ", ".join(one.name for one in classes)
            messages.success(request, _("Assigned to {classes}.").format(classes=names))
            return redirect("teaching:scenario", scenario.id)
    context = {
        "scenario": scenario,
        "version": version_of(scenario),
        "form": form,
        "hard": hard_words(scenario),
        "own": SchoolScenario.objects.filter(scenario_id=scenario.id).select_related("author").first(),
        "ships": scenario.id in shipped_scenarios(),
        "assigned": progress_of(
            assignments_for(request).filter(scenario_id=scenario.id), {scenario.id: scenario}
        ),
    }
    return render(request, "teaching/scenario.html", context)


@staff_page
@require_http_methods(["GET", "HEAD", "POST"])
def assignment_page(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    if request.method != "POST":
        return _assignment_page(request, get_object_or_404(assignments_for(request), pk=assignment_id), None)
    with transaction.atomic():
        assignment = get_object_or_404(assignments_for(request).select_for_update(), pk=assignment_id)
        return _assignment_page(request, assignment, request.POST)


def _assignment_page(
    request: SchoolRequest, assignment: ScenarioAssignment, sent: QueryDict | None
) -> HttpResponse:
    form = ChangeTermsForm(sent, initial={"style": assignment.style, "due_on": assignment.due_on})
    if form.is_valid():
        with errors_on(form, "due_on"):
            change_assignment(assignment, **form.cleaned_data)
            messages.success(request, _("Saved."))
            return redirect("teaching:scenario", assignment.scenario_id)
    context = {"scenario": scenario_or_404(assignment.scenario_id), "assignment": assignment, "form": form}
    return render(request, "teaching/assignment.html", context)


@staff_page
@require_POST
def withdraw(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = get_object_or_404(assignments_for(request), pk=assignment_id)
    assignment.delete()
    messages.success(request, _("Withdrawn from {name}.").format(name=assignment.school_class.name))
    return redirect("teaching:scenario", assignment.scenario_id)


@staff_page
@require_POST
def delete(request: SchoolRequest, scenario_id: str) -> HttpResponse:
    scenario = scenario_or_404(scenario_id)
    try:
        delete_scenario(scenario.id, request.membership, seen_version=request.POST.get("version", ""))
    except BadInput as error:
        messages.error(request, str(error))
        return redirect("teaching:scenario", scenario.id)
    if scenario.id in shipped_scenarios():
        messages.success(request, _("The built-in version is back."))
        return redirect("teaching:scenario", scenario.id)
    messages.success(request, _("The scenario is deleted. Its conversations are kept."))
    return redirect("teaching:scenarios")


@staff_page
@require_safe
def download(request: SchoolRequest, scenario_id: str) -> HttpResponse:
    scenario = scenario_or_404(scenario_id)
    text = json.dumps(scenario.content, ensure_ascii=False, indent=2)
    if len(text.encode()) > MAX_BYTES:  # it must import again
        text = json.dumps(scenario.content, ensure_ascii=False)
    disposition = content_disposition_header(True, f"{scenario.id}.json")
    return HttpResponse(text, "application/json; charset=utf-8", headers={"Content-Disposition": disposition})


@staff_page
@require_http_methods(["GET", "HEAD", "POST"])
def import_file(request: SchoolRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        file = form.cleaned_data["file"]
        try:
            content = read_scenario_file(file.read(MAX_BYTES + 1), file.name).content
            scenario = import_scenario(content, request.membership, replace=form.cleaned_data["replace"])
        except BadInput as error:
            form.add_error("file", str(error))
        else:
            messages.success(request, _("The scenario is saved."))
            return redirect("teaching:scenario", scenario.id)
    return render(request, "teaching/import.html", {"form": form})
