from urllib.parse import parse_qs, urlsplit
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from schools.access import SchoolRequest, admin_page, safe_next, staff_page
from schools.audit import acting
from schools.forms import errors_on
from schools.logins import links, second_factor
from schools.logins.forms import CodeForm
from schools.models import Membership
from schools.secrets import Secret
from schools.tenancy import school_scope
from textio.qr_codes import qr_address

NEW_KEY = "new_second_factor"  # in the session, so that nobody else who has the password sees it


@never_cache
@login_required
@require_http_methods(["GET", "POST"])
def ask(request: SchoolRequest) -> HttpResponse:
    """Until it is passed, the session has no school."""
    if (person := request.unproven) is None:
        return redirect(safe_next(request))
    with school_scope(person.school), acting(person):
        if (factor := second_factor.factor_of(person)) is None:
            return _set_up(request, person)
        form = CodeForm(request.POST or None)
        if form.is_valid():
            with errors_on(form, "code"):
                second_factor.prove(factor, form.cleaned_data["code"], request.session)
                return redirect(safe_next(request))
    return render(request, "schools/second_factor.html", {"form": form, "person": person})


@staff_page
@require_http_methods(["GET", "POST"])
def set_up(request: SchoolRequest) -> HttpResponse:
    return _set_up(request, request.membership)


def _set_up(request: SchoolRequest, person: Membership) -> HttpResponse:
    key = Secret(request.session.setdefault(NEW_KEY, Secret.of(second_factor.new_key()).encrypted)).reveal()
    form = CodeForm(request.POST or None)
    if form.is_valid():
        with errors_on(form, "code"):
            codes = second_factor.turn_on(person, key, form.cleaned_data["code"], request.session)
            del request.session[NEW_KEY]
            return render(
                request, "schools/recovery_codes.html", {"codes": codes, "next": safe_next(request)}
            )
    address = second_factor.setup_address(key, person)
    context = {"form": form, "person": person, "address": address, "picture": qr_address(address)}
    context["typed"] = parse_qs(urlsplit(address).query)["secret"][0]
    return render(request, "schools/second_factor.html", context)


@staff_page
@require_POST
def turn_off(request: SchoolRequest) -> HttpResponse:
    second_factor.turn_off(request.membership)
    return redirect("account")


@admin_page
@require_POST
def reset(request: SchoolRequest, person_id: UUID) -> HttpResponse:
    person = get_object_or_404(Membership.objects, pk=person_id)
    (links.unlink if "unlink" in request.POST else second_factor.turn_off)(person)
    messages.success(request, _("Saved."))
    return redirect("schools:person", person_id)
