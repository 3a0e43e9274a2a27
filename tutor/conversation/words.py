"""Tapping a word."""

from contextlib import suppress

from agents.local.turns import someone_waiting
from agents.providers import model_for
from telemetry.limits import refuse_if_budget_spent
from textio.errors import BadInput
from tutor.conversation.directions import identity_of
from tutor.conversation.messages import MAX_CHARACTERS, tidied
from tutor.conversation.recording import Recording
from tutor.conversation.waiting import on_a_web_thread
from tutor.language.meanings import Meaning, look_up
from tutor.models import Conversation
from tutor.profile.words import add_word
from tutor.safety.redaction import Person, redact


def tap_word(conversation: Conversation, word: str) -> Meaning:
    """Its meaning where the tutor last used it. It joins the student's words to learn."""
    refuse_if_budget_spent(conversation.school)
    word = redact(tidied(word[:MAX_CHARACTERS]), Person.of(conversation.student), identity_of(conversation))
    said = [conversation.opening, *conversation.turns.values_list("reply", flat=True)]
    sentence = next((line for line in reversed(said) if word.casefold() in line.casefold()), "")
    recording = Recording(conversation, "tutor_word", "meaning")
    with on_a_web_thread(), recording.calls(), someone_waiting():
        meaning = look_up(word, model_for("simple"), sentence=sentence)
    recording.store_if_used()
    with suppress(BadInput):  # the list is full
        add_word(
            conversation.student, meaning.word, f"{meaning.english} {meaning.chinese}", meaning.level or ""
        )
    return meaning
