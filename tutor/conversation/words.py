"""Tapping a word."""

import re
from contextlib import suppress

from django.db import transaction

from agents.local.turns import someone_waiting
from agents.providers import model_for
from telemetry.limits import refuse_if_budget_spent
from textio.errors import BadInput
from tutor.conversation.claims import locked
from tutor.conversation.lifecycle import close
from tutor.conversation.meanings import Meaning, look_up
from tutor.conversation.messages import MessageKind
from tutor.conversation.web_threads import on_a_web_thread
from tutor.conversation.workflow_record import Recording
from tutor.language.lines import MAX_CHARACTERS, tidied
from tutor.models import Conversation
from tutor.models.conversation import Place
from tutor.profile.words import add_word
from tutor.safety.alerts import Stopped, guard, without_details
from tutor.safety.second_reading import read_later


def tap_word(conversation: Conversation, word: str) -> Meaning:
    """Its meaning where the tutor last used it. It joins the student's words to learn."""
    said = [
        conversation.opening,
        *conversation.turns.exclude(kind=MessageKind.UNSAFE).values_list("reply", flat=True),
    ]
    used = re.compile(rf"(?<!\w){re.escape(tidied(word[:MAX_CHARACTERS]))}(?!\w)", re.IGNORECASE)
    sentence = next((line for line in reversed(said) if used.search(line)), "")
    word = tidied(word[:MAX_CHARACTERS]) if sentence and word.isalpha() else _guarded(conversation, word)
    refuse_if_budget_spent(conversation.school)
    recording = Recording(conversation, "tutor_word", "meaning")
    with on_a_web_thread(), recording.calls(), someone_waiting():
        meaning = look_up(word, model_for("simple"), sentence=sentence)
    recording.store_if_used()
    with suppress(BadInput):  # the list is full
        add_word(
            conversation.student, meaning.word, f"{meaning.english} {meaning.chinese}", meaning.level or ""
        )
    return meaning


def _guarded(conversation: Conversation, text: str) -> str:
    """For anything but one of the tutor's own words."""
    student = conversation.student
    try:
        doubt = guard(student, text, Place.LOOK_UP, conversation)
    except Stopped:
        with transaction.atomic():
            if not (conversation := locked(conversation)).ended:
                close(conversation, Conversation.Status.STOPPED)
        raise
    text = without_details(tidied(text[:MAX_CHARACTERS]), student, conversation)
    if not doubt:
        read_later(student, text, Place.LOOK_UP, conversation)
    return text
