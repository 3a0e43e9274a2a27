"""Pages about the signed-in person."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import PasswordChangeForm
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from schools.access import SchoolRequest, member_page, staff_page
from schools.audit import record
from schools.middleware import CHOSEN_SCHOOL
from schools.models import Action
from schools.tokens import issue_token


@login_required
def home(request: SchoolRequest) -> HttpResponse:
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
    form = PasswordChangeForm(request.user, request.POST or None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, _("Your password was changed."))
        return redirect("home")
    return render(request, "schools/account.html", {"form": form})


@staff_page
@require_POST
def api_token(request: SchoolRequest) -> HttpResponse:
    request.membership.tokens.all().delete()
    if "revoke" in request.POST:
        messages.success(request, _("Your API tokens were revoked."))
        return redirect("account")
    record(Action.MADE_TOKEN)
    return render(request, "schools/token.html", {"token": issue_token(request.membership)})
