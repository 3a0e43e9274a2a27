"""Telling a student's teachers, wherever the student wrote what was worrying."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from schools.models import Membership
from textio.errors import BadInput
from tutor.language.lines import MAX_CHARACTERS, tidied
from tutor.models.conversation import Conversation, Place, SafetyAlert, Turn
from tutor.safety.categories import kind_reply
from tutor.safety.first_reading import Concern, screen
from tutor.safety.identity import Person, identity_of
from tutor.safety.redaction import redact

# A message that is too long is still screened, before the child is told to shorten it.
MOST_SCREENED = 10 * MAX_CHARACTERS
# The same words this soon after their alert are a retry, even if a teacher has seen it.
RETRY_WITHIN = timedelta(minutes=5)


class Stopped(BadInput):
    """The text went no further. The message is what the child is told."""

    def __init__(self, concern: Concern) -> None:
        super().__init__(kind_reply(concern.category).replace("\n\n", "\n"))


def first_reading(typed: str, conversation: Conversation | None = None) -> Concern | None:
    if conversation is None:
        return screen(typed[:MOST_SCREENED])
    concern = screen(typed[:MOST_SCREENED], vocabulary=conversation.scenario.vocabulary)
    if concern and not concern.stops and typed in conversation.scenario.lines:
        return None  # the scenario's own help suggested it
    return concern


def without_details(typed: str, student: Membership, conversation: Conversation | None = None) -> str:
    identity = identity_of(conversation) if conversation else None
    return redact(typed, Person.among_others(student), identity)[:MOST_SCREENED]


def guard(
    student: Membership, text: str, place: Place, conversation: Conversation | None = None
) -> Concern | None:
    """For a text that isn't a turn. Raises Stopped, or returns the doubt that the teachers were told of."""
    typed = tidied(text[: 2 * MOST_SCREENED])
    if concern := first_reading(typed, conversation):
        tell_teachers(student, concern, without_details(typed, student, conversation), place, conversation)
        if concern.stops:
            raise Stopped(concern)
    return concern


@transaction.atomic
def tell_teachers(
    student: Membership,
    concern: Concern,
    text: str,
    place: str,
    conversation: Conversation | None = None,
    turn: Turn | None = None,
) -> SafetyAlert:
    """`text` is without personal details. A repeat gets the first alert again."""
    about = {"conversation": conversation, "author": None if conversation else student, "place": place}
    fresh = Q(seen_at=None) | Q(created_at__gt=timezone.now() - RETRY_WITHIN)
    earlier = SafetyAlert.objects.filter(fresh, **about, text=text, stopped=concern.stops).first()
    return earlier or SafetyAlert.objects.create(
        **about,
        turn=turn,
        text=text,
        category=concern.category,
        stopped=concern.stops,
        by_second_reading=concern.by == "model",
    )
