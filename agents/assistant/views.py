from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_GET, require_POST

from agents.assistant import conversations
from agents.assistant.shown_turns import shown_turns
from agents.assistant.undo import undo_change
from agents.generation.model_note import writes_with_embedded
from agents.models import Change, Conversation, Turn
from exams.models import Exam
from exams.sharing.access import exam_to_read
from schools.access import SchoolRequest, staff_page
from schools.forms import errors_on
from textio.errors import BadInput

CONVERSATIONS_LISTED = 30


class MessageForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Your message"),
        help_text=gettext_lazy("Enter sends it. Shift+Enter starts a new line."),
        widget=forms.Textarea({"rows": 3, "autofocus": True, "data-enter-sends": True}),
    )


@staff_page
def home(request: SchoolRequest) -> HttpResponse:
    """The teacher's latest conversation, or with `?exam=` the latest about that exam."""
    exam = _exam_asked_about(request)
    mine = conversations.conversations_of(request.membership)
    latest = (mine.filter(exam=exam) if exam else mine).first()
    if latest and request.method == "GET":
        return redirect(latest)
    return _page(request, None, exam)


@staff_page
def new(request: SchoolRequest) -> HttpResponse:
    return _page(request, None, _exam_asked_about(request))


@staff_page
def conversation(request: SchoolRequest, conversation_id: UUID) -> HttpResponse:
    found = get_object_or_404(Conversation, pk=conversation_id, teacher=request.membership)
    return _page(request, found, found.exam)


@staff_page
@require_GET
def turn(request: SchoolRequest, turn_id: UUID) -> HttpResponse:
    found = _turn(request, turn_id)
    [shown] = shown_turns(Turn.objects.filter(pk=found.pk))
    if shown.state == request.GET.get("state"):
        return HttpResponse(status=204)
    return render(request, "assistant/turn_update.html", {"shown": shown, "exam": found.conversation.exam})


@staff_page
@require_POST
def stop(request: SchoolRequest, turn_id: UUID) -> HttpResponse:
    found = _turn(request, turn_id)
    conversations.stop_answering(found)
    return redirect(found.conversation)


@staff_page
@require_POST
def undo(request: SchoolRequest, change_id: UUID) -> HttpResponse:
    change = get_object_or_404(Change, pk=change_id, turn__conversation__teacher=request.membership)
    try:
        undo_change(change)
    except BadInput as error:
        return _page(request, change.turn.conversation, change.turn.conversation.exam, (change, str(error)))
    return redirect(change.turn.conversation)


@staff_page
@require_POST
def delete(request: SchoolRequest, conversation_id: UUID) -> HttpResponse:
    found = get_object_or_404(Conversation, pk=conversation_id, teacher=request.membership)
    conversations.delete_conversation(found)
    messages.success(request, _("The conversation has been deleted."))
    return redirect("assistant:new")


def _page(
    request: SchoolRequest,
    current: Conversation | None,
    exam: Exam | None,
    refusal: tuple[Change, str] | None = None,
) -> HttpResponse:
    form = MessageForm(request.POST if request.method == "POST" and not refusal else None)
    if form.is_valid():
        with errors_on(form, "text"):
            text, teacher = form.cleaned_data["text"], request.membership
            asked = conversations.ask_assistant(text, teacher=teacher, conversation=current, exam=exam)
            return redirect(asked.conversation)
    context = {
        "form": form,
        "conversation": current,
        "exam": exam,
        "turns": shown_turns(current.turns.all()) if current else [],
        "refused_change": refusal and refusal[0],
        "refusal": refusal and refusal[1],
        "conversations": conversations.conversations_of(request.membership)[:CONVERSATIONS_LISTED],
        "is_embedded": writes_with_embedded(),
    }
    return render(request, "assistant/conversation.html", context)


def _turn(request: SchoolRequest, turn_id: UUID) -> Turn:
    return get_object_or_404(Turn, pk=turn_id, conversation__teacher=request.membership)


def _exam_asked_about(request: SchoolRequest) -> Exam | None:
    try:
        return exam_to_read(request.membership, UUID(named)) if (named := request.GET.get("exam")) else None
    except ValueError:
        raise Http404 from None
