"""Pages about the signed-in person."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from schools.access import SchoolRequest, member_page, staff_page, to_sign_in
from schools.audit import record
from schools.logins.links import unlink
from schools.logins.second_factor import factor_of
from schools.middleware import CHOSEN_SCHOOL
from schools.models import Action, LinkedLogin, SignInProvider
from schools.tokens import issue_token
from schools.views.providers import link_token


@login_required
def home(request: SchoolRequest) -> HttpResponse:
    if request.unproven:
        return to_sign_in(request)
    if request.memberships:
        return redirect("authoring:home" if request.membership.is_staff else "sitting:home")
    if request.user.is_superuser:
        return redirect("admin:schools_school_changelist")
    return render(request, "schools/no_school.html")


@member_page
@require_POST
def switch_school(request: SchoolRequest) -> HttpResponse:
    chosen = request.POST.get("school")
    if chosen not in [str(membership.school_id) for membership in request.memberships]:
        raise Http404
    request.session[CHOSEN_SCHOOL] = chosen
    return redirect("home")


@login_required
def account(request: SchoolRequest) -> HttpResponse:
    if request.unproven:
        return to_sign_in(request)
    form = PasswordChangeForm(request.user, request.POST or None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, _("Your password was changed."))
        return redirect("home")
    context: dict[str, Any] = {"form": form}
    if request.memberships:
        provider = SignInProvider.objects.first()
        own = LinkedLogin.objects.filter(membership=request.membership)
        context |= {
            "provider": provider,
            "is_linked": provider and own.filter(issuer=provider.issuer).exists(),
            "link_token": link_token(request),
            "second_factor": factor_of(request.membership),
        }
    return render(request, "schools/account.html", context)


@member_page
@require_POST
def unlink_account(request: SchoolRequest) -> HttpResponse:
    unlink(request.membership)
    return redirect("account")


@staff_page
@require_POST
def api_token(request: SchoolRequest) -> HttpResponse:
    request.membership.tokens.all().delete()
    if "revoke" in request.POST:
        messages.success(request, _("Your API tokens were revoked."))
        return redirect("account")
    record(Action.MADE_TOKEN)
    return render(request, "schools/token.html", {"token": issue_token(request.membership)})
