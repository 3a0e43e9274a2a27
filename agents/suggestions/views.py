"""The buttons above a question's answers on the marking page."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from agents.suggestions import workflow
from exams.assignments.access import assignments_of
from exams.assignments.roster import assigned_classes, attempts_in
from exams.authoring.views.exam_page import refusal_shown
from exams.hand_marks.marks import answers_of
from exams.hand_marks.suggestions import accept_sure, lines_to_judge, suggestion_counts
from exams.models import Answer, AssignmentItem
from schools.access import SchoolRequest, View, staff_page
from telemetry.models import UNFINISHED
from telemetry.workflows import cancel_workflow


def bar_context(item: AssignmentItem, request: SchoolRequest, class_id: str, page: str) -> dict[str, Any]:
    last = workflow.workflows_of(item, request.membership).first()
    running = last if last and not last.is_finished else None
    return {
        "item": item,
        "class_id": class_id,
        "page": page,
        "has_scheme": bool(lines_to_judge(item.keys()[0])),
        **suggestion_counts(item, _answers(request, item, class_id)),
        "running": running,
        "progress": workflow.progress(running) if running else None,
        "error": last.error if last else "",
    }


def _action(act: Callable[[SchoolRequest, AssignmentItem, QuerySet[Answer]], None]) -> View:
    @staff_page
    @require_POST
    @wraps(act)
    def view(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> HttpResponse:
        item = _item(request, assignment_id, item_id)
        with refusal_shown(request):
            act(request, item, _answers(request, item, request.POST.get("class", "")))
        return redirect(_page(item, request.POST.get("next", "")))

    return view


@_action
def start(request: SchoolRequest, item: AssignmentItem, answers: QuerySet[Answer]) -> None:
    workflow.start_suggesting(item, answers, by=request.membership)


@_action
def stop(request: SchoolRequest, item: AssignmentItem, answers: QuerySet[Answer]) -> None:
    for running in workflow.workflows_of(item, request.membership).filter(status__in=UNFINISHED):
        cancel_workflow(running)


@_action
def accept(request: SchoolRequest, item: AssignmentItem, answers: QuerySet[Answer]) -> None:
    count = accept_sure(item, answers, by=request.membership)
    messages.success(request, _("Suggestions accepted: {count}.").format(count=count))


@staff_page
@require_safe
def bar(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> HttpResponse:
    """Polled while the model works. It never reloads the page, on which a teacher may be typing."""
    item = _item(request, assignment_id, item_id)
    shown = bar_context(item, request, request.GET.get("class", ""), _page(item, request.GET.get("next", "")))
    return render(request, "agents/suggestion_bar.html", shown | {"is_poll": True})


def _item(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> AssignmentItem:
    assignment = get_object_or_404(assignments_of(request.membership), pk=assignment_id)
    return get_object_or_404(assignment.items.select_related("version"), pk=item_id)


def _answers(request: SchoolRequest, item: AssignmentItem, class_id: str) -> QuerySet[Answer]:
    answers = answers_of(item.assignment, request.membership)
    if not class_id:
        return answers
    classes = assigned_classes(item.assignment, request.membership)
    if not (chosen := [each for each in classes if str(each.school_class_id) == class_id]):
        raise Http404
    return answers.filter(attempt__in=attempts_in(item.assignment, chosen))


def _page(item: AssignmentItem, wanted: str) -> str:
    """The question's marking page, with the filters that it had."""
    page = reverse("hand_marks:question", args=[item.assignment_id, item.pk])
    return wanted if wanted.startswith(f"{page}?") and wanted.isprintable() else page
