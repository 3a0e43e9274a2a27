"""The Models page's Measure button, and its results."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from agents.model_choice.changes import change_model, checked_choice
from agents.model_choice.forms import ModelChoiceForm
from agents.model_choice.overview import RoleOverview, destination_of
from agents.model_choice.views import form_reply, role_named, saved
from evals.measurements import MeasurementSummary, discard_measurement, start_measurement
from evals.models import Measurement
from schools.access import SchoolRequest, admin_page
from textio.errors import BadInput


@admin_page
@require_POST
@sensitive_post_parameters("api_key")
def start(request: SchoolRequest, role: str) -> HttpResponse:
    form = ModelChoiceForm(role_named(role), request.POST)
    if form.is_valid():
        try:
            measurement = start_measurement(form.role, form.choice, request.membership, form.prices)
            return form_reply(request, form, measured=MeasurementSummary(measurement))
        except BadInput as error:
            form.add_error(None, str(error))
    return form_reply(request, form)


@admin_page
@require_safe
def page(request: SchoolRequest, measurement_id: UUID) -> HttpResponse:
    if request.htmx and not Measurement.objects.filter(pk=measurement_id).exists():
        return HttpResponse()  # replaced in another tab: the panel goes, and its polling with it
    measurement = get_object_or_404(Measurement, pk=measurement_id)
    measured = MeasurementSummary(measurement)
    if request.GET.get("state") == measured.state:
        return HttpResponse(status=204)
    context = {
        "measured": measured,
        "present": RoleOverview(role_named(measurement.role)),
        "destination": destination_of(measurement),
    }
    return render(request, f"evals/{'measured' if request.htmx else 'measurement'}.html", context)


@admin_page
@require_POST
def use(request: SchoolRequest, measurement_id: UUID) -> HttpResponse:
    found = get_object_or_404(Measurement, pk=measurement_id)
    role = role_named(found.role)
    try:
        choice = checked_choice(role, found.model, found.base_url, found.api_key.reveal(), found.region)
    except BadInput as error:
        messages.error(request, str(error))
        return redirect(found)
    change_model(role, choice, request.membership)
    return saved(request)


@admin_page
@require_POST
def discard(request: SchoolRequest, measurement_id: UUID) -> HttpResponse:
    discard_measurement(get_object_or_404(Measurement, pk=measurement_id).role)
    return redirect("model_choice:overview")
