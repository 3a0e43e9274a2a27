"""Open the scope of a school around each page.

What a page sends names the school that the page shows, and acts on that school or on none. Opening an
address shows the school that the person last chose or acted in.
"""

import re
from collections.abc import Callable

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django_htmx.http import HttpResponseClientRefresh

from schools.access import SchoolRequest
from schools.audit import acting
from schools.logins.second_factor import must_prove
from schools.models import Membership
from schools.sign_in import session_memberships
from schools.tenancy import school_scope
from textio.errors import LimitReached

CHOSEN_SCHOOL = "school"
SCHOOL_FIELD, SCHOOL_HEADER, SCHOOL_IN_LINKS = "page_school", "X-Page-School", "school"
_SCHOOL_ID = re.compile("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class SchoolMiddleware:
    def __init__(self, get_response: Callable[[SchoolRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: SchoolRequest) -> HttpResponse:
        memberships = session_memberships(request)
        membership = _acting_as(request, memberships) if memberships else None
        request.unproven = None
        if membership and must_prove(membership, request.session):
            request.unproven, membership = membership, None
        request.memberships = memberships if membership else []
        if not membership:
            return self.get_response(request)
        request.membership = membership
        request.school = request.membership.school
        with school_scope(request.school), acting(membership), timezone.override(request.school.time_zone):
            return self.get_response(request)

    def process_exception(self, request: SchoolRequest, error: Exception) -> HttpResponse | None:
        """For the pages that have no place of their own for a refusal."""
        if not isinstance(error, LimitReached):
            return None
        if request.htmx:
            messages.error(request, str(error))
            return HttpResponseClientRefresh()
        return render(request, "limits/reached.html", {"reason": str(error)}, status=429)


def _acting_as(request: SchoolRequest, memberships: list[Membership]) -> Membership | None:
    by_school = {str(membership.school_id): membership for membership in memberships}
    chosen = by_school.get(request.session.get(CHOSEN_SCHOOL, ""), memberships[0])
    linked = _SCHOOL_ID.fullmatch(request.GET.get(SCHOOL_IN_LINKS, ""))  # the dashboards also take a slug
    shown = request.headers.get(SCHOOL_HEADER) or request.POST.get(SCHOOL_FIELD) or (linked and linked[0])
    membership = by_school.get(shown) if shown else chosen
    if membership and membership != chosen and request.method == "POST":
        request.session[CHOSEN_SCHOOL] = shown  # so that the page which follows shows the result
    return membership
