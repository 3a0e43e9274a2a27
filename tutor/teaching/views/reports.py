"""Reports, transcripts and safety alerts, for the students that the reader teaches."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from schools.access import SchoolRequest, current_classes_of, staff_page
from tutor.catalogue import all_scenarios
from tutor.conversation.oversight import (
    alerts_for,
    alerts_to_answer,
    close_as_false_alarm,
    conversations_for,
    mark_seen,
    unread_for,
    unseen_count,
)
from tutor.teaching import reports
from tutor.teaching.transcripts import transcript_of
from tutor.teaching.views.scenarios import assignments_for

PER_PAGE = 30
HARDEST_STAGES = 10


def _narrowed(request: SchoolRequest) -> tuple[reports.Conversations, dict[str, Any]]:
    """The conversations in the chosen class and scenario, and what the page needs to offer that choice."""
    conversations = conversations_for(request.membership)
    classes = {str(one.pk): one for one in current_classes_of(request.membership)}
    class_id, scenario_id = request.GET.get("class", ""), request.GET.get("scenario", "")
    if (class_id and class_id not in classes) or not scenario_id.isprintable():
        raise Http404
    if class_id:
        conversations = conversations.filter(student__classes=classes[class_id])
    if scenario_id:
        conversations = conversations.filter(scenario_id=scenario_id)
    scenarios = {one.id: one for one in all_scenarios()}
    return conversations, {
        "classes": classes,
        "class_id": class_id,
        "scenarios": scenarios,
        "scenario_id": scenario_id,
        "titles": [(one, reports.title_of(one, scenarios)) for one in {**scenarios, scenario_id: ""} if one],
    }


@staff_page
@require_safe
def overview(request: SchoolRequest) -> HttpResponse:
    conversations, context = _narrowed(request)
    scenarios, assignments = context["scenarios"], assignments_for(request)
    if context["class_id"]:
        assignments = assignments.filter(school_class=context["class_id"])
    stages = reports.stalls(conversations, scenarios)
    if context["scenario_id"]:
        assignments = assignments.filter(scenario_id=context["scenario_id"])
        stages.sort(key=lambda row: row.position)
    context |= {
        "tab": "reports",
        "assigned": reports.progress_of(assignments, scenarios),
        "completion": reports.completion(conversations, scenarios),
        "stages": stages[:HARDEST_STAGES],
        "help": reports.help_used(conversations),
        "mistakes": reports.common_mistakes(conversations),
    }
    return render(request, "teaching/reports.html", context)


@staff_page
@require_safe
def conversation_list(request: SchoolRequest) -> HttpResponse:
    conversations, context = _narrowed(request)
    if name := request.GET.get("q", "").replace("\x00", "").strip()[:200]:
        conversations = conversations.filter(student__name__icontains=name)
    newest = conversations.select_related("student").order_by("-updated_at", "pk")
    page = Paginator(newest, PER_PAGE).get_page(request.GET.get("page"))
    context |= {"tab": "conversations", "page": page, "name": name}
    return render(request, "teaching/conversations.html", context)


@staff_page
@require_safe
def transcript(request: SchoolRequest, conversation_id: UUID) -> HttpResponse:
    conversations = conversations_for(request.membership).select_related("student")
    conversation = get_object_or_404(conversations, pk=conversation_id)
    only_reads = not alerts_to_answer(request.membership).filter(conversation=conversation).exists()
    context = transcript_of(conversation) | {"only_reads": only_reads}
    return render(request, "teaching/transcript.html", context)


@staff_page
@require_safe
def alert_list(request: SchoolRequest) -> HttpResponse:
    alerts = alerts_for(request.membership).select_related("conversation__student", "author", "seen_by")
    listed = alerts.prefetch_related("conversation__student__classes", "author__classes")
    page = Paginator(listed, PER_PAGE).get_page(request.GET.get("page"))
    unread = Paginator(unread_for(request.membership), PER_PAGE).page(1)
    return render(request, "teaching/alerts.html", {"tab": "alerts", "page": page, "unread": unread})


@staff_page
@require_safe
def banner(request: SchoolRequest) -> HttpResponse:
    """An unchanged banner isn't sent again, or a screen reader would read it out at every poll."""
    unseen = unseen_count(request.membership)
    if request.GET.get("shown") == str(unseen):
        return HttpResponse(status=204)
    return render(request, "teaching/banner.html", {"is_staff": True, "unseen": unseen})


@staff_page
@require_POST
def seen(request: SchoolRequest, alert_id: UUID) -> HttpResponse:
    mark_seen(get_object_or_404(alerts_to_answer(request.membership), pk=alert_id), request.membership)
    messages.success(request, _("The alert is marked as seen."))
    return redirect("teaching:alerts")


@staff_page
@require_POST
def false_alarm(request: SchoolRequest, alert_id: UUID) -> HttpResponse:
    alert = get_object_or_404(alerts_to_answer(request.membership), pk=alert_id)
    if close_as_false_alarm(alert, request.membership):
        messages.success(request, _("The alert is closed as a false alarm, and the student can carry on."))
    else:
        messages.success(request, _("The alert is closed as a false alarm."))
    return redirect("teaching:alerts")
