"""The buttons of the live view. Each does one thing and goes back with a message."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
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
from exams.assignments.publication import change_settings, delete_assignment, remove_class
from exams.assignments.release import RELEASE_FIELDS
from exams.assignments.roster import assigned_classes, require_all_classes, students_in, students_of
from exams.models import AssignedClass, Assignment, Release
from schools.access import SchoolRequest, View, staff_page
from textio.errors import BadInput


def chosen_classes(request: SchoolRequest, assignment: Assignment) -> list[AssignedClass]:
    """The one that the address names in `class`, or else all that are this teacher's."""
    classes, named = assigned_classes(assignment, request.membership), request.GET.get("class")
    if not (chosen := [one for one in classes if not named or str(one.school_class_id) == named]):
        raise Http404
    return chosen


def _action(act: Callable[..., str]) -> View:
    @staff_page
    @require_POST
    @wraps(act)
    def view(request: SchoolRequest, assignment_id: UUID, **ids: Any) -> HttpResponse:
        assignment = get_object_or_404(assignments_of(request.membership), pk=assignment_id)
        (first, *_others), is_one = chosen_classes(request, assignment), request.GET.get("class")
        try:
            messages.success(request, act(request, assignment, **ids))
        except BadInput as error:
            messages.error(request, str(error))
        return redirect(assignment.get_absolute_url() + (f"?class={first.school_class_id}" if is_one else ""))

    return view


@_action
def open_now(request: SchoolRequest, assignment: Assignment) -> str:
    clock.open_assignment(assignment, chosen_classes(request, assignment))
    return _("It is open.")


@_action
def extend(request: SchoolRequest, assignment: Assignment) -> str:
    minutes = _minutes(request)
    clock.extend_assignment(assignment, minutes, chosen_classes(request, assignment))
    say_who_gains_no_time(request, assignment)
    return _("Extended by {minutes} min.").format(minutes=minutes)


@_action
def close(request: SchoolRequest, assignment: Assignment) -> str:
    clock.close_assignment(assignment, chosen_classes(request, assignment))
    return _("It is closed, and everything saved has been marked.")


@_action
def reopen(request: SchoolRequest, assignment: Assignment) -> str:
    minutes, classes = _minutes(request), chosen_classes(request, assignment)
    require_warned(
        having_seen_keys(assignment, students_in(assignment, classes)), request.POST.get("keys_seen")
    )
    clock.reopen_assignment(assignment, minutes, classes, resume="resume" in request.POST)
    return _("Reopened for {minutes} min.").format(minutes=minutes)


@_action
def reopen_for_student(request: SchoolRequest, assignment: Assignment, student_id: UUID) -> str:
    student, minutes = (
        get_object_or_404(students_of(assignment, request.membership), pk=student_id),
        _minutes(request),
    )
    seen = having_seen_keys(assignment, students_of(assignment, request.membership).filter(pk=student_id))
    require_warned(seen, request.POST.get("keys_seen"))
    clock.reopen_for_student(assignment, student, minutes)
    return _("{name} has at least {minutes} min from now.").format(name=student, minutes=minutes)


@_action
def accept_late(request: SchoolRequest, assignment: Assignment, student_id: UUID) -> str:
    student = get_object_or_404(students_of(assignment, request.membership), pk=student_id)
    accept_late_answers(assignment, student, request.POST.get("shown", ""), by=request.membership)
    return _("The late answers of {name} are accepted and marked.").format(name=student)


@_action
def release(request: SchoolRequest, assignment: Assignment) -> str:
    settings: dict[str, Any] = {name: request.POST[name] for name in RELEASE_FIELDS if name in request.POST}
    require_all_classes(assignment, request.membership)
    change_settings(assignment, by=request.membership, **settings)
    if Release.RELEASED not in settings.values():
        return _("Hidden from students.")
    if settings.keys() == {"release_scores"}:
        return _("Released to students.")
    if holds_on([assignment]):
        return _("They will be shown once nobody else has to sit the same questions.")
    return _("Released. A student who can still answer sees them after their last attempt.")


@staff_page
@require_POST
def delete(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = get_object_or_404(assignments_of(request.membership), pk=assignment_id)
    agreed = request.POST.get("with_attempts", "")[:9]
    try:
        if request.GET.get("class"):
            (assigned,) = chosen_classes(request, assignment)
            remove_class(assignment, assigned)
            messages.success(request, _("Withdrawn from {name}.").format(name=assigned))
            return redirect("assignments:list")
        require_all_classes(assignment, request.membership)
        delete_assignment(
            assignment, with_attempts=bool(agreed), at_most=int(agreed) if agreed.isdecimal() else None
        )
    except BadInput as error:
        messages.error(request, str(error))
        return redirect("assignments:settings", assignment.pk)
    messages.success(request, _("The assignment is deleted."))
    return redirect("assignments:list")


def say_who_gains_no_time(request: SchoolRequest, assignment: Assignment) -> None:
    if count := len(clock.timed_out(assignment, chosen_classes(request, assignment))):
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
