"""The Models page. A button's reply replaces a part of the form, so a typed key stays in the browser."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from agents.model_choice.changes import change_model
from agents.model_choice.forms import ModelChoiceForm
from agents.model_choice.overview import RoleOverview
from agents.model_choice.presets import PRESETS
from agents.model_choice.probes import is_usable, try_model, without_key
from agents.models import ModelRole
from agents.providers import quirks
from agents.providers.errors import ModelError
from agents.providers.handles import model_at
from agents.providers.school_choices import endpoint_of
from schools.access import SchoolRequest, admin_page
from textio.errors import BadInput

MOST_LISTED = 1_000


def role_named(name: str) -> ModelRole:
    if name not in ModelRole.values:
        raise Http404
    return ModelRole(name)


@admin_page
@require_safe
def overview(request: SchoolRequest) -> HttpResponse:
    return render(request, "model_choice/overview.html", {"roles": list(map(RoleOverview, ModelRole))})


@admin_page
@sensitive_post_parameters("api_key")
def edit(request: SchoolRequest, role: str) -> HttpResponse:
    form = ModelChoiceForm(role_named(role), request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return form_reply(request, form)
    if request.POST.get("shown", _stamp(form.role)) != _stamp(form.role):
        message = _("This was changed to “%(value)s” after you opened the page. Save again to replace that.")
        form.add_error(None, message % {"value": RoleOverview(form.role).model})
        return form_reply(request, form, shown=_stamp(form.role))
    with transaction.atomic():
        for each in form.roles:
            change_model(each, form.choice, request.membership)
    return saved(request)


@admin_page
@require_POST
@sensitive_post_parameters("api_key")
def test(request: SchoolRequest, role: str) -> HttpResponse:
    form = ModelChoiceForm(role_named(role), request.POST)
    if form.is_valid():
        try:
            results = try_model(form.roles[0], form.choice)
            lacks = quirks.lacks(model_at(endpoint_of(form.choice)))
            return form_reply(request, form, results=results, is_usable=is_usable(results), lacks=lacks)
        except (BadInput, ModelError) as error:
            form.add_error(None, str(error))
    return form_reply(request, form)


@admin_page
@require_POST
@sensitive_post_parameters("api_key")
def listing(request: SchoolRequest, role: str) -> HttpResponse:
    from agents.providers.listing import list_models

    form, names = ModelChoiceForm(role_named(role), request.POST, needs_model=False), []
    if form.is_valid():
        try:
            names = list_models(endpoint_of(form.choice))[:MOST_LISTED]
        except ModelError as error:
            form.add_error(None, without_key(error, form.choice.api_key.reveal()))
    return render(request, "model_choice/listed.html", {"form": form, "names": names})


@admin_page
@require_POST
def test_present(request: SchoolRequest, role: str) -> HttpResponse:
    try_model(role_named(role))
    return redirect(f"{resolve_url('model_choice:overview')}#{role}")


@admin_page
@require_POST
def reset(request: SchoolRequest, role: str) -> HttpResponse:
    if request.POST.get("shown") != _stamp(named := role_named(role)):
        messages.error(request, _("This model was changed after you opened the page. Look at it again."))
        return redirect("model_choice:overview")
    change_model(named, None, request.membership)
    return saved(request)


def saved(request: SchoolRequest) -> HttpResponse:
    messages.success(request, _("Saved. All work that starts from now on uses this model."))
    address = resolve_url("model_choice:overview")
    return HttpResponseClientRedirect(address) if request.htmx else redirect(address)


def form_reply(request: SchoolRequest, form: ModelChoiceForm, **outcome: Any) -> HttpResponse:
    context = {
        "form": form,
        "present": RoleOverview(form.role),
        "others": [RoleOverview(role) for role in ModelRole if role != form.role],
        "presets": PRESETS,
        "shown": request.POST.get("shown", _stamp(form.role)),
    }
    page = "outcome" if request.htmx else "edit"
    return render(request, f"model_choice/{page}.html", context | outcome)


def _stamp(role: ModelRole) -> str:
    return RoleOverview(role).stamp
