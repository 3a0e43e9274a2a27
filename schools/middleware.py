"""Open the scope of the signed-in person's school around each page."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django_htmx.http import HttpResponseClientRefresh

from schools.access import SchoolRequest
from schools.limits import LimitReached
from schools.models import Membership
from schools.sign_in import memberships_of
from schools.tenancy import school_scope

CHOSEN_SCHOOL = "school"


class SchoolMiddleware:
    def __init__(self, get_response: Callable[[SchoolRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: SchoolRequest) -> HttpResponse:
        request.memberships = _memberships(request)
        if not request.memberships:
            return self.get_response(request)
        chosen = [
            one for one in request.memberships if str(one.school_id) == request.session.get(CHOSEN_SCHOOL)
        ]
        request.membership = (chosen or request.memberships)[0]
        request.school = request.membership.school
        with school_scope(request.school), timezone.override(request.school.time_zone):
            return self.get_response(request)

    def process_exception(self, request: SchoolRequest, error: Exception) -> HttpResponse | None:
        """For the pages that have no place of their own for a refusal."""
        if not isinstance(error, LimitReached):
            return None
        if request.htmx:
            messages.error(request, str(error))
            return HttpResponseClientRefresh()
        return render(request, "limits/reached.html", {"reason": str(error)}, status=429)


def _memberships(request: SchoolRequest) -> list[Membership]:
    if not request.user.is_authenticated:
        return []
    return getattr(request.user, "active_memberships", None) or memberships_of(request.user.pk)
