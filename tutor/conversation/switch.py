"""A school can switch the tutor off. Students then reach none of it; teachers still read what was said."""

from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _

from schools.access import SchoolRequest, View, student_page
from schools.models import School


class SwitchedOff(PermissionDenied):
    def __init__(self) -> None:
        super().__init__(_("Your school has switched the English tutor off."))


def require_tutor(school: School) -> None:
    if not school.tutor_is_on:
        raise SwitchedOff


def tutor_page(view: View) -> View:
    """A student's page that exists only while the tutor is on."""

    @student_page
    @wraps(view)
    def guarded(request: SchoolRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        return view(request, *args, **kwargs) if request.school.tutor_is_on else switched_off(request)

    return guarded


def switched_off(request: SchoolRequest) -> HttpResponse:
    reason = str(SwitchedOff())
    if request.headers.get("X-Requested-With") == "chat" or request.content_type == "audio/wav":
        return JsonResponse({"detail": reason, "error": reason}, status=403)  # for the chat and the recorder
    return render(request, "conversation/off.html", {"reason": reason}, status=403)
