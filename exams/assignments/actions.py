"""The buttons of the live view. Each does one thing and goes back with a message."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from exams.assignments import clock
from exams.assignments.access import assignments_of
from exams.assignments.forms import MinutesForm
from exams.assignments.holds import holds_on
from exams.assignments.keys_seen import having_seen_keys, require_warned
from exams.assignments.late_answers import accept_late_answers
from exams.assignments.progress import students_of
from exams.assignments.publication import change_settings, delete_assignment
from exams.assignments.release import RELEASE_FIELDS
from exams.models import Assignment, Release
from schools.access import SchoolRequest, View, staff_page
from textio.errors import BadInput


def _action(act: Callable[..., str]) -> View:
    @staff_page
    @require_POST
    @wraps(act)
    def view(request: SchoolRequest, assignment_id: UUID, **ids: Any) -> HttpResponse:
        assignment = get_object_or_404(assignments_of(request.membership), pk=assignment_id)
        try:
            messages.success(request, act(request, assignment, **ids))
        except BadInput as error:
            messages.error(request, str(error))
        return redirect(assignment)

    return view


@_action
def open_now(request: SchoolRequest, assignment: Assignment) -> str:
    clock.open_assignment(assignment)
    return _("It is open.")


@_action
def extend(request: SchoolRequest, assignment: Assignment) -> str:
    minutes = _minutes(request)
    clock.extend_assignment(assignment, minutes)
    say_who_gains_no_time(request, assignment)
    return _("Extended by {minutes} min.").format(minutes=minutes)


@_action
def close(request: SchoolRequest, assignment: Assignment) -> str:
    clock.close_assignment(assignment)
    return _("It is closed, and everything saved has been marked.")


@_action
def reopen(request: SchoolRequest, assignment: Assignment) -> str:
    minutes = _minutes(request)
    require_warned(having_seen_keys(assignment, students_of(assignment)), request.POST.get("keys_seen"))
    clock.reopen_assignment(assignment, minutes, resume="resume" in request.POST)
    return _("Reopened for {minutes} min.").format(minutes=minutes)


@_action
def reopen_for_student(request: SchoolRequest, assignment: Assignment, student_id: UUID) -> str:
    student, minutes = get_object_or_404(students_of(assignment), pk=student_id), _minutes(request)
    seen = having_seen_keys(assignment, students_of(assignment).filter(pk=student_id))
    require_warned(seen, request.POST.get("keys_seen"))
    clock.reopen_for_student(assignment, student, minutes)
    return _("{name} has at least {minutes} min from now.").format(name=student, minutes=minutes)


@_action
def accept_late(request: SchoolRequest, assignment: Assignment, student_id: UUID) -> str:
    student = get_object_or_404(students_of(assignment), pk=student_id)
    accept_late_answers(assignment, student, request.POST.get("shown", ""), by=request.membership)
    return _("The late answers of {name} are accepted and marked.").format(name=student)


@_action
def release(request: SchoolRequest, assignment: Assignment) -> str:
    settings: dict[str, Any] = {name: request.POST[name] for name in RELEASE_FIELDS if name in request.POST}
    change_settings(assignment, by=request.membership, **settings)
    if Release.RELEASED not in settings.values():
        return _("Hidden from students.")
    if settings.keys() == {"release_scores"}:
        return _("Released to students.")
    if holds_on([assignment.pk]):
        return _("They will be shown once nobody else has to sit the same questions.")
    return _("Released. A student who can still answer sees them after their last attempt.")


@staff_page
@require_POST
def delete(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = get_object_or_404(assignments_of(request.membership), pk=assignment_id)
    agreed = request.POST.get("with_attempts", "")[:9]
    try:
        delete_assignment(
            assignment, with_attempts=bool(agreed), at_most=int(agreed) if agreed.isdecimal() else None
        )
    except BadInput as error:
        messages.error(request, str(error))
        return redirect("assignments:settings", assignment.pk)
    messages.success(request, _("The assignment is deleted."))
    return redirect("assignments:list")


def say_who_gains_no_time(request: SchoolRequest, assignment: Assignment) -> None:
    if count := len(clock.timed_out(assignment)):
        message = ngettext(
            "{count} student's time had already run out. Reopen it for them to carry on.",
            "{count} students' time had already run out. Reopen it for them to carry on.",
            count,
        )
        messages.warning(request, message.format(count=count))


def _minutes(request: SchoolRequest) -> int:
    form = MinutesForm(request.POST)
    if not form.is_valid():
        raise BadInput(f"{form['minutes'].label}: {form.errors['minutes'][0]}")
    return form.cleaned_data["minutes"]
