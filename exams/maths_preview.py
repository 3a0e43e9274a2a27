"""Tells a page how a typed answer is read. It is given no question, so it can't say what is right."""

from dataclasses import asdict

from django.http import HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.http import require_POST

from exams.marking.previews import preview
from schools.access import SchoolRequest, member_page
from schools.submissions import repeatable


@repeatable
@member_page
@require_POST
def maths_preview(request: SchoolRequest) -> HttpResponse:
    return JsonResponse(asdict(preview(request.POST.get("text", ""))))


urlpatterns = [path("maths/preview/", maths_preview, name="maths_preview")]
