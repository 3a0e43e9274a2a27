"""What to do next. It reads a student's whole record, so the home page asks for it after it has shown."""

import threading

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from schools.access import SchoolRequest, student_page
from tutor.profile.learner import Learner
from tutor.profile.next_steps import next_steps

# For each process. A whole year may open the home page together, and their exams come first.
_unasked_places = threading.Semaphore(2)


@student_page
@require_safe
def advice(request: SchoolRequest) -> HttpResponse:
    if not request.htmx:
        return _steps(request, "practice/next.html")
    if not _unasked_places.acquire(blocking=False):
        return HttpResponse(status=204)  # the home page keeps its link to here
    try:
        return _steps(request, "practice/next_steps.html")
    finally:
        _unasked_places.release()


def _steps(request: SchoolRequest, template: str) -> HttpResponse:
    return render(request, template, {"steps": list(next_steps(Learner(request.membership)))})
