"""Long-term memory: what is worth recalling when a student takes a scenario again."""

import logging
import threading
from datetime import timedelta
from functools import lru_cache
from typing import TYPE_CHECKING

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from schools.models import Membership
from sources.search.embeddings import EmbeddingsUnavailable, fetch_encoder
from telemetry.connections import release_connection
from tutor.models import Conversation, Note
from tutor.scenarios.scenario import Scenario

if TYPE_CHECKING:
    from sources.search.encoder import Encoder

logger = logging.getLogger(__name__)

MOST_NOTES = 5
MOST_TOKENS = 600
# The embedded model must have read them before the student's first message.
MOST_TOKENS_EMBEDDED = 100
KEPT_FOR = timedelta(days=30)
LONGEST_NOTE = 300
SAME_NOTE = 0.95  # cosine
# A class finishes together, and embedding for all at once would take the cores from those still talking.
_one_at_a_time = threading.Lock()


def add_note(conversation: Conversation, text: str) -> None:
    Note.objects.create(
        student_id=conversation.student_id, scenario_id=conversation.scenario_id, text=text[:LONGEST_NOTE]
    )


def notes_for(student: Membership, scenario: Scenario, most_tokens: int = MOST_TOKENS) -> list[str]:
    """The nearest in meaning to the scenario; without an embedding model, the newest."""
    recent = Note.objects.filter(
        student=student, scenario_id=scenario.id, created_at__gte=timezone.now() - KEPT_FOR
    )
    ranked = recent.order_by(F("relevance").desc(nulls_last=True), "-created_at").values_list(
        "text", flat=True
    )
    chosen: list[str] = []
    for text in dict.fromkeys(ranked[: 10 * MOST_NOTES]):
        if len(chosen) < MOST_NOTES and sum(map(tokens_in, [*chosen, text])) <= most_tokens:
            chosen.append(text)
    return chosen


def tokens_in(text: str) -> int:
    """On the high side for any tokenizer: English runs at about four bytes to a token."""
    wide = sum(not character.isascii() for character in text)
    return (len(text) - wide) // 3 + 2 * wide + 2


def embed_notes(conversation: Conversation) -> int:
    """Ranks the student's new notes on this scenario, and drops those that are old or said again."""
    release_connection()
    with _one_at_a_time:
        return _embed(conversation)


def _embed(conversation: Conversation) -> int:
    notes = Note.objects.filter(student=conversation.student_id, scenario_id=conversation.scenario_id)
    notes.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()
    new = list(notes.filter(vector=None).order_by("created_at"))
    if not new or not settings.EXAMGEN_EMBEDDING_MODEL:
        return 0
    import numpy as np

    scenario = conversation.scenario
    about = " ".join([scenario.title, *scenario.goals, *scenario.common_mistake_foci, *scenario.vocabulary])
    try:
        encoder = fetch_encoder()
    except EmbeddingsUnavailable as error:
        logger.warning("%s", error)
        return 0
    subject, vectors = _scenario_vector(encoder, about), encoder.encode([note.text for note in new])

    def cosine(first: bytes, second: bytes) -> float:
        same_model = len(first) == len(second)
        return float(np.frombuffer(first, "<f4") @ np.frombuffer(second, "<f4")) if same_model else 0

    kept = dict(
        notes.exclude(vector=None).exclude(pk__in=[note.pk for note in new]).values_list("pk", "vector")
    )
    said_again = set()
    for note, vector in zip(new, vectors, strict=True):
        said_again |= {
            pk for pk, other in kept.items() if other and cosine(vector, bytes(other)) >= SAME_NOTE
        }
        note.vector = kept[note.pk] = vector
        note.relevance = cosine(vector, subject)
    with transaction.atomic():
        for note in new:
            notes.filter(pk=note.pk).update(vector=note.vector, relevance=note.relevance)
        notes.filter(pk__in=said_again).delete()
    return len(new)


@lru_cache(maxsize=64)
def _scenario_vector(encoder: "Encoder", about: str) -> bytes:
    return encoder.encode([about])[0]
