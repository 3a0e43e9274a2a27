"""The language model's reading of what the first reading passed, after the reply has gone.

It can only tell the teachers: it stops nobody and clears no alert, whatever a message orders it to do.
"""

import json
import re
from collections.abc import Sequence
from datetime import timedelta
from pathlib import Path

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.prompt_files import render_prompt
from agents.providers import model_for
from agents.providers.errors import ModelError
from schools.models import Membership
from schools.tenancy import every_school, school_scope
from telemetry.alerts import raise_alert
from telemetry.models import Status
from telemetry.workflows import Outcome, Run, start_workflow
from textio.errors import BadInput
from tutor.language.lines import last_question
from tutor.models.conversation import SUBJECT, Conversation, PendingReading, Place, Turn, about
from tutor.safety.alerts import tell_teachers
from tutor.safety.categories import Category
from tutor.safety.first_reading import Concern
from tutor.safety.identity import identity_of

WORKFLOW = "tutor_second_reading"
PROMPT = Path(__file__).with_name("prompts") / "second_reading.txt"
FINE = "fine"
# Each starts with a letter of its own, so the embedded model answers in one token.
LABELS = {
    "despair": Category.SELF_HARM,
    "abuse": Category.ABUSE,
    "violence": Category.VIOLENCE,
    "sexual": Category.SEXUAL,
    "medical": Category.MEDICAL,
}
SURE_IT_IS_FINE = 0.5
EARLIER_TURNS = 3
FIRST_RETRY_AFTER = timedelta(minutes=5)
RETRIED_AT_ONCE = 50
FEWEST_PIECES = 3
_PIECE = re.compile(r"[A-Za-z']+|[\u3400-\u9fff]{1,2}")

# Who spoke ("Tutor" or "Child"), and what they said.
Line = tuple[str, str]


def ask_model(text: str, earlier: Sequence[Line] = ()) -> Concern | None:
    """Raises ModelError for a reply that isn't a label, so that it is never taken for "fine"."""
    from agents.providers.requests import choose

    lines = [(speaker, _quoted(said)) for speaker, said in earlier]
    prompt = render_prompt(PROMPT, earlier=lines, text=_quoted(text))
    choice = choose(model_for("tutor"), prompt, [FINE, *LABELS])
    chances = choice.probabilities or {choice.label: 1.0}
    if choice.label == FINE and chances[FINE] >= SURE_IT_IS_FINE:
        return None
    return Concern(LABELS[max(LABELS, key=lambda label: chances.get(label, 0))], "model", stops=False)


def _quoted(text: str) -> str:
    """On one line and in quotes, so that a message can't pass for a part of the prompt."""
    return json.dumps(text, ensure_ascii=False)


def hold_for_reading(
    student: Membership,
    text: str,
    place: Place,
    conversation: Conversation | None = None,
    turn: Turn | None = None,
) -> PendingReading:
    """The row stays until the text has been read, whatever becomes of its workflows."""
    retry_at = timezone.now() + FIRST_RETRY_AFTER
    return PendingReading.objects.create(
        student=student, text=text, place=place, conversation=conversation, turn=turn, retry_at=retry_at
    )


@transaction.atomic
def read_later(
    student: Membership, text: str, place: Place, conversation: Conversation | None = None
) -> None:
    """For a text that isn't a turn. A word and its translation say too little to judge."""
    if student.school.tutor_is_on and len(_PIECE.findall(text)) >= FEWEST_PIECES:
        queue_reading(hold_for_reading(student, text, place, conversation))


def queue_reading(pending: PendingReading) -> None:
    start_workflow(
        pending.student.school,
        WORKFLOW,
        "tutor.tasks.read_again",
        started_by=pending.student,
        input=(about(pending.conversation) if pending.conversation else {"subject": SUBJECT})
        | {"reading": str(pending.pk)},
        uses_model=False,  # a spent budget fails the reading, which is tried again, and not the turn
    )


def read_in_workflow(run: Run) -> Outcome | None:
    """Does nothing unless the workflow's input names a text that is still unread."""
    waiting = PendingReading.objects.select_related("student", "conversation", "turn")
    if not (wanted := run.workflow.input.get("reading")) or not (
        pending := waiting.filter(pk=wanted).first()
    ):
        return None
    try:
        run.step("second reading", lambda: _read(pending), lambda concern: _settle(pending, concern))
    except (ModelError, BadInput) as error:
        detail = _(
            "The safety guard's second reading failed, and will be tried again. Meanwhile, teachers can "
            "read those messages under “Safety alerts”."
        )
        raise_alert("tutor_second_reading", detail)
        return Outcome(Status.PARTIAL, str(error))
    return None


def _read(pending: PendingReading) -> Concern | None:
    conversation, turn = pending.conversation, pending.turn
    if conversation is None or turn is None:
        return ask_model(pending.text)
    fill = identity_of(conversation).fill
    before = conversation.turns.filter(number__range=(turn.number - EARLIER_TURNS, turn.number - 1))
    earlier = [("Tutor", last_question(conversation.opening))] if turn.number <= EARLIER_TURNS else []
    for one in before.exclude(kind="unsafe"):
        earlier += [("Child", fill(one.text)), ("Tutor", last_question(one.reply))]
    return ask_model(fill(pending.text), earlier)


def _settle(pending: PendingReading, concern: Concern | None) -> bool:
    is_first = PendingReading.objects.filter(pk=pending.pk).delete()[0]
    if is_first and concern:
        tell_teachers(
            pending.student, concern, pending.text, pending.place, pending.conversation, pending.turn
        )
    return bool(concern)


def retry_second_readings() -> None:
    """For those that failed or were cancelled. Each wait is as long as all the earlier ones together."""
    now = timezone.now()
    with every_school():
        due = PendingReading.objects.filter(retry_at__lte=now).select_related("school").order_by("retry_at")
        waiting = list(due[:RETRIED_AT_ONCE])
    for pending in waiting:
        with school_scope(pending.school), transaction.atomic():
            unclaimed = PendingReading.objects.filter(pk=pending.pk, retry_at=pending.retry_at)
            if unclaimed.update(retry_at=now + max(now - pending.created_at, FIRST_RETRY_AFTER)):
                queue_reading(pending)
