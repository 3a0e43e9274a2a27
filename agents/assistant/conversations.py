"""What a teacher does with the assistant. Call these inside the school's scope."""

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from agents.models import Conversation, Turn
from exams.models import Exam
from schools.models import Membership
from sources.documents import UNPRINTABLE
from telemetry.models import UNFINISHED
from telemetry.workflows import cancel_workflow, start_workflow
from textio.errors import BadInput

WORKFLOW_NAME = "assistant"
TASK = "agents.assistant.tasks.answer_teacher"
MAX_TEXT = 4_000
MAX_TURNS = 100


@transaction.atomic
def ask_assistant(
    text: str, *, teacher: Membership, conversation: Conversation | None = None, exam: Exam | None = None
) -> Turn:
    """Queues the reply. Without a conversation it begins one, about `exam` if that is given."""
    text = _read_message(text)
    if conversation is None:
        title = Truncator(" ".join(text[:200].split())).chars(60)[:100]
        conversation = Conversation.objects.create(teacher=teacher, exam=exam, title=title)
    # Locked, so that a double click asks once.
    conversation = Conversation.objects.select_for_update().get(pk=conversation.pk, teacher=teacher)
    if conversation.turns.filter(workflow__status__in=UNFINISHED).exists():
        raise BadInput(_("The assistant is still answering. Wait for it, or stop it."))
    if conversation.turns.count() >= MAX_TURNS:
        message = _("A conversation holds at most {limit} messages. Start a new one.")
        raise BadInput(message.format(limit=MAX_TURNS))
    turn = Turn(conversation=conversation, text=text)
    turn.workflow = start_workflow(
        teacher.school, WORKFLOW_NAME, TASK, started_by=teacher, input={"turn": str(turn.pk)}
    )
    turn.save()
    return turn


def conversations_of(teacher: Membership) -> QuerySet[Conversation]:
    """The one last spoken in comes first."""
    mine = Conversation.objects.filter(teacher=teacher)
    return mine.alias(spoken_at=Max("turns__created_at")).order_by("-spoken_at")


def stop_answering(turn: Turn) -> None:
    """Changes made so far stay, and can be undone."""
    if turn.workflow:
        cancel_workflow(turn.workflow)


@transaction.atomic
def delete_conversation(conversation: Conversation) -> None:
    """The exams stay as they are."""
    for turn in conversation.turns.filter(workflow__status__in=UNFINISHED):
        stop_answering(turn)
    conversation.delete()


def _read_message(text: str) -> str:
    text = UNPRINTABLE.sub("", text).replace("\r\n", "\n").strip()
    if not text:
        raise BadInput(_("Write what you would like the assistant to do."))
    if len(text) > MAX_TEXT:
        message = _(
            "The message is too long: the limit is {limit} characters. Put a long text in the library, "
            "or give it as a new exam's reference."
        )
        raise BadInput(message.format(limit=MAX_TEXT))
    return text
