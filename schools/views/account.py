"""Pages about the signed-in person."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from schools.access import SchoolRequest, member_page
from schools.middleware import CHOSEN_SCHOOL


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
