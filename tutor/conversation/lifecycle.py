"""Starting a conversation, changing how it is tutored, and ending it."""

from dataclasses import asdict

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from schools.models import Membership
from telemetry.limits import refuse_if_budget_spent
from telemetry.workflows import start_workflow
from textio.errors import BadInput
from tutor.catalogue import assignments_of, find_scenario
from tutor.conversation.claims import locked
from tutor.conversation.model_warm_up import is_embedded, load_tutor, prepare_next_turn
from tutor.conversation.notes import MOST_TOKENS, MOST_TOKENS_EMBEDDED, notes_for
from tutor.conversation.reviews import queue_scoring
from tutor.models import Conversation, CorrectionTime, PendingTurn, ScenarioAssignment
from tutor.models.conversation import about
from tutor.profile.preferences import profile_of, set_preferences
from tutor.safety.identity import Person, made_up_identity

# For a scenario whose first stage has no line of its own.
OPENING = "Hello! Today's role-play is “{title}”. You begin, please."


def start_conversation(
    student: Membership, scenario_id: str, style: str = "", corrections: str = ""
) -> Conversation:
    """What the student picks is kept as their preference. A style that the teacher set comes first."""
    scenario = find_scenario(scenario_id)
    refuse_if_budget_spent(student.school)
    load_tutor()
    picked = style or corrections
    profile = (
        set_preferences(student, style=style, corrections=corrections) if picked else profile_of(student)
    )
    assignment = assignment_for(student, scenario.id)
    first = scenario.stages[0]
    conversation = Conversation.objects.create(
        student=student,
        scenario_id=scenario.id,
        content=scenario.content,
        assignment=assignment,
        style=(assignment and assignment.style) or profile.style,
        corrects_at_once=profile.corrections == CorrectionTime.AT_ONCE,
        identity=asdict(made_up_identity(str(student.pk), Person.of(student))),
        notes=notes_for(student, scenario, MOST_TOKENS_EMBEDDED if is_embedded(first) else MOST_TOKENS),
        opening=first.first_line or OPENING.format(title=scenario.title),
        stage=first.id,
    )
    prepare_next_turn(conversation)
    return conversation


def assignment_for(student: Membership, scenario_id: str) -> ScenarioAssignment | None:
    """Its class's teachers read the conversation, so a class that only took the student in comes last."""
    taken_into = student.taken_into.all()
    return min(
        assignments_of(student, scenario_id), key=lambda one: one.school_class in taken_into, default=None
    )


def style_is_set(conversation: Conversation) -> bool:
    return bool(conversation.assignment and conversation.assignment.style)


def change_tutoring(conversation: Conversation, style: str = "", corrections: str = "") -> None:
    if style and style != conversation.style and style_is_set(conversation):
        raise BadInput(_("Your teacher has chosen the style for this scenario."))
    set_preferences(
        conversation.student, style="" if style_is_set(conversation) else style, corrections=corrections
    )
    conversation.style = style or conversation.style
    if corrections:
        conversation.corrects_at_once = corrections == CorrectionTime.AT_ONCE
    conversation.save(update_fields=["style", "corrects_at_once"])
    prepare_next_turn(conversation)


@transaction.atomic
def end_conversation(conversation: Conversation) -> Conversation:
    """Safe to repeat. A turn that is still waiting for its reply is dropped."""
    conversation = locked(conversation)
    if not conversation.ended:
        close(conversation, Conversation.Status.LEFT)
    return conversation


def close(conversation: Conversation, status: str) -> None:
    """Call it with the conversation locked."""
    conversation.status, conversation.ended_at = status, timezone.now()
    conversation.save(update_fields=["status", "ended_at"])
    PendingTurn.objects.filter(conversation=conversation).delete()
    if conversation.turn_count and status != Conversation.Status.STOPPED:
        queue_scoring(conversation)
        start_workflow(
            conversation.school,
            "tutor_notes",
            "tutor.tasks.write_notes",
            started_by=conversation.student,
            input=about(conversation),
            uses_model=False,
        )
