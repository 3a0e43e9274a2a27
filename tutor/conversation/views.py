"""The student's pages: choosing a scenario, the chat, and the report."""

from collections.abc import Callable
from uuid import UUID, uuid4

from django.contrib import messages
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from schools.access import SchoolRequest, student_page
from textio.errors import BadInput
from tutor.catalogue import all_scenarios, assignments_of, find_scenario
from tutor.conversation.display import chat_of
from tutor.conversation.hints import ask_for_help
from tutor.conversation.lifecycle import (
    assignment_for,
    change_tutoring,
    end_conversation,
    start_conversation,
    style_is_set,
)
from tutor.conversation.model_warm_up import prepare_next_turn
from tutor.conversation.report import closing_report
from tutor.conversation.suggestions import next_conversation, open_assignments
from tutor.conversation.switch import SwitchedOff, switched_off, tutor_page
from tutor.conversation.turns import accept_message
from tutor.conversation.words import tap_word
from tutor.conversation.workflow_record import off_the_web_thread
from tutor.models import Conversation, CorrectionTime, Style
from tutor.profile.preferences import profile_of
from tutor.safety.categories import SAFETY_NOTICE
from tutor.safety.identity import Person, made_up_identity

PAST_SHOWN = 20
_CHOICES = {"styles": Style.choices, "correction_times": CorrectionTime.choices, "notice": SAFETY_NOTICE}


@tutor_page
def scenarios(request: SchoolRequest) -> HttpResponse:
    student = request.membership
    own = student.tutor_conversations.all()
    context = {
        "suggestion": next_conversation(student),
        "scenarios": all_scenarios(),
        "assigned": {one.scenario_id for one in open_assignments(student)},
        "completed": set(
            own.filter(status=Conversation.Status.COMPLETED).values_list("scenario_id", flat=True)
        ),
        "past": own.filter(turn_count__gt=0)[:PAST_SHOWN],
    }
    return render(request, "conversation/scenarios.html", context)


@tutor_page
def scenario(request: SchoolRequest, scenario_id: str) -> HttpResponse:
    student = request.membership
    try:
        found = find_scenario(scenario_id)
    except BadInput:
        raise Http404 from None
    if request.method == "POST":
        try:
            return redirect("conversation:chat", start_conversation(student, found.id, **_picked(request)).pk)
        except BadInput as error:
            messages.error(request, str(error))
    profile, assignment = profile_of(student), assignment_for(student, found.id)
    latest = student.tutor_conversations.filter(scenario_id=found.id).first()
    context = {
        "scenario": found,
        "assignment": next(iter(assignments_of(student, found.id)), None),  # the soonest due
        "set_style": assignment.get_style_display() if assignment else "",
        "style": profile.style,
        "corrections": profile.corrections,
        "identity": made_up_identity(str(student.pk), Person.of(student)),
        "begun": latest if latest and not latest.ended and latest.turn_count else None,
    }
    return render(request, "conversation/scenario.html", context | _CHOICES)


@tutor_page
def chat(request: SchoolRequest, conversation_id: UUID) -> HttpResponse:
    conversation = _own(request, conversation_id)
    if _is_from_script(request):
        return render(request, "conversation/chat_state.html", chat_of(conversation))
    prepare_next_turn(conversation)
    context = {
        "set_style": conversation.get_style_display() if style_is_set(conversation) else "",
        "style": conversation.style,
        "corrections": CorrectionTime.AT_ONCE if conversation.corrects_at_once else CorrectionTime.AT_END,
        "key": uuid4().hex,
    }
    return render(request, "conversation/chat.html", chat_of(conversation) | context | _CHOICES)


@student_page  # a message is screened even from a page that was open when the tutor was switched off
@require_POST
def say(request: SchoolRequest, conversation_id: UUID) -> HttpResponse:
    def send(conversation: Conversation) -> None:
        text, key = request.POST.get("text", ""), request.POST.get("key", "")
        accepted = accept_message(conversation, text, key, by_voice=request.POST.get("spoken") == "1")
        if accepted.is_new:
            off_the_web_thread(accepted.finish)

    try:
        return _act(request, conversation_id, send)
    except SwitchedOff:
        return switched_off(request)


@tutor_page
@require_POST
def help_me(request: SchoolRequest, conversation_id: UUID) -> HttpResponse:
    seen = request.POST.get("step", "")
    seen_step = int(seen) if seen in tuple("012345") else None
    return _act(
        request, conversation_id, lambda conversation: ask_for_help(conversation, seen_step=seen_step)
    )


@tutor_page
@require_POST
def tutoring(request: SchoolRequest, conversation_id: UUID) -> HttpResponse:
    return _act(
        request, conversation_id, lambda conversation: change_tutoring(conversation, **_picked(request))
    )


@tutor_page
@require_POST
def word(request: SchoolRequest, conversation_id: UUID) -> HttpResponse:
    try:
        meaning = tap_word(_own(request, conversation_id), request.POST.get("word", ""))
    except BadInput as error:
        return JsonResponse({"detail": str(error)}, status=400)
    return render(request, "conversation/meaning.html", {"meaning": meaning})


@tutor_page
@require_POST
def end(request: SchoolRequest, conversation_id: UUID) -> HttpResponse:
    return redirect("conversation:report", end_conversation(_own(request, conversation_id)).pk)


@tutor_page
def report(request: SchoolRequest, conversation_id: UUID) -> HttpResponse:
    conversation = _own(request, conversation_id)
    if conversation.status in (Conversation.Status.OPEN, Conversation.Status.STOPPED):
        return redirect("conversation:chat", conversation.pk)
    found = closing_report(conversation)
    labels = {
        "vocabulary": _("Vocabulary"),
        "grammar": _("Grammar"),
        "fluency": _("Fluency"),
        "task": _("Task"),
    }
    context = {
        "conversation": conversation,
        "report": found,
        "scores": [(labels[name], score) for name, score in (found.scores or {}).items()],
        "suggestion": next_conversation(request.membership),
    }
    return render(request, "conversation/report.html", context)


def _own(request: SchoolRequest, conversation_id: UUID) -> Conversation:
    conversation = get_object_or_404(request.membership.tutor_conversations, pk=conversation_id)
    conversation.school = request.school
    return conversation


def _picked(request: SchoolRequest) -> dict[str, str]:
    return {name: request.POST.get(name, "") for name in ("style", "corrections")}


def _is_from_script(request: SchoolRequest) -> bool:
    return request.headers.get("X-Requested-With") == "chat"


def _act(
    request: SchoolRequest, conversation_id: UUID, action: Callable[[Conversation], object]
) -> HttpResponse:
    conversation = _own(request, conversation_id)
    try:
        action(conversation)
    except BadInput as error:
        if _is_from_script(request):
            return JsonResponse({"detail": str(error)}, status=400)
        messages.error(request, str(error))
    if _is_from_script(request):
        return render(request, "conversation/chat_state.html", chat_of(conversation))
    return redirect("conversation:chat", conversation.pk)
