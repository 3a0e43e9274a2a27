"""The bank as a cache: checked questions answer a repeated request without a model."""

import hashlib
import json
from collections.abc import Sequence
from functools import cache

from django.db.models import QuerySet

from agents.generation.brief import PROMPTS
from agents.generation.duplicates import QuestionsSoFar
from agents.generation.request import ExamRequest
from agents.generation.type_writers import FOLDERS
from agents.models import Generation, Slot
from agents.providers import model_for
from exams.models import AssignmentItem, CheckStage, QuestionVersion
from exams.questions import Verdict
from exams.sharing.questions import in_bank_of, versions_open_to
from sources.models import Source

MOST_SEEN = 2_000
MOST_CANDIDATES = 1_000


def set_cache_keys(slots: Sequence[Slot], request: ExamRequest, source: Source | None) -> None:
    """Everything that shapes a question, and nothing that doesn't, such as the count or the title."""
    library = Source.objects.filter(in_library=True) if request.use_library else Source.objects.none()
    shared = [
        *(request.subject.casefold(), request.grade, request.language, request.notes, request.focus),
        source.digest if source else "",
        sorted(library.values_list("digest", flat=True)),
        *(model_for("writer").name, model_for("check").name, _prompts_digest()),
    ]
    for slot in slots:
        shaping = json.dumps([*shared, slot.type, slot.topic.casefold(), slot.difficulty, str(slot.worth)])
        slot.cache_key = hashlib.sha256(shaping.encode()).hexdigest()


@cache
def _prompts_digest() -> str:
    prompts = sorted([*PROMPTS.glob("*.txt"), *FOLDERS.glob("*/prompts/*.txt")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in prompts)).hexdigest()


def fill_from_bank(slots: Sequence[Slot], generation: Generation) -> None:
    """Gives slots the checked questions that were written for their like, oldest first."""
    asked = QuestionsSoFar(item.as_question() for item in generation.exam.items.select_related("version"))
    stored = QuestionVersion.objects.filter(
        in_bank_of(generation.started_by),
        cache_key__in={slot.cache_key for slot in slots},
        verdict=Verdict.CHECKED,
        check_stage=CheckStage.DONE,
        is_latest=True,
        is_malformed=False,
        question__is_retired=False,
    )
    # So one exam's questions stay together: they were spread over the source and key positions as a set.
    offered = list(stored.order_by("created_at")[:MOST_CANDIDATES])
    for slot in slots:
        for version in [each for each in offered if each.cache_key == slot.cache_key]:
            offered.remove(version)
            if asked.claim(slot.pk, version.as_question()) is None:
                slot.version, slot.reused = version, True
                slot.topic, slot.objective, slot.level = version.topic, version.objective, version.level
                break


def seen_by_class(generation: Generation) -> QuerySet[QuestionVersion]:
    """What fresh questions must differ from, the latest first."""
    if generation.school_class_id is None or generation.request.reuse:
        return QuestionVersion.objects.none()
    sat = AssignmentItem.objects.filter(assignment__assigned__school_class=generation.school_class_id)
    person = generation.started_by
    versions = versions_open_to(person) if person else QuestionVersion.objects.all()
    return versions.filter(pk__in=sat.values("version")).order_by("-created_at")[:MOST_SEEN]
