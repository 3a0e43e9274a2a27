"""The steps before any question is written: read the reference and the request, then plan."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from agents.generation import tools
from agents.generation.actions import default_title
from agents.generation.drafts.briefer import nearest_stems
from agents.generation.drafts.warm_up import warm_up
from agents.generation.planning.blueprint import outline, section_title, store_slots
from agents.generation.planning.excerpts import Part, spread
from agents.generation.planning.objectives import Row
from agents.generation.planning.reuse import fill_from_bank, seen_by_class, set_cache_keys
from agents.generation.planning.skill_choice import Rotation, SkillFinder, choose_skills, give_skill
from agents.generation.request import ExamRequest
from agents.generation.skill_slots import write_from_skills
from agents.models import Generation, Slot, SlotState
from agents.providers.errors import FatalModelError, ModelError
from agents.providers.tool_calls import call_tool
from exams.authoring.arrangement import rearranging
from exams.models import Exam
from exams.shown_copies import shown_copies
from sources.documents import Document
from sources.long_files import finish_reading
from sources.storage import load_document, store_source
from telemetry.calls import storable
from telemetry.workflows import Run

OPENING = 4_000
MOST_TO_AVOID = 30


def prepare(run: Run, generation: Generation) -> None:
    """Each step is skipped if this workflow, or an earlier one for the same request, has done it."""
    if generation.reference_url and generation.source is None:
        fetch = partial(call_tool, tools.fetch_url_content, url=generation.reference_url)
        run.step("fetch reference", fetch, partial(_save_source, generation))
    if generation.source:
        finish_reading(run, generation.source)
    is_planned = generation.slots.exists()
    if is_planned and not generation.replaces_id:
        _place_added_slots(run, generation)
        return
    document = load_document(generation.source) if generation.source else None
    read = partial(
        call_tool,
        tools.extract_exam_metadata,
        request=generation.request,
        opening=_opening(generation, document),
    )
    run.step("read request", read, partial(_save_request, generation))
    if is_planned:
        return
    parts = []
    if generation.source_id:
        split = partial(
            call_tool,
            tools.process_reference,
            source_id=str(generation.source_id),
            request=generation.request,
        )
        parts = [
            Part(**each) for each in run.step("split reference", split, partial(_save_parts, generation))
        ]
    slots = _outline(generation, document, parts)
    for_model = [slot for slot in slots if not slot.skill]
    if len(for_model) < len(slots) and not generation.awaits_teacher:
        # These don't wait for the planner, whose model may be slow or not there yet.
        run.step("choose skills", lambda: slots, partial(_save_plan, generation))
        write_from_skills(run, generation)
        if not for_model:
            return
    run.step("plan", partial(_plan, generation, document, slots), partial(_save_plan, generation))


def _opening(generation: Generation, document: Document | None) -> str:
    if document:
        return document.text[:OPENING]
    return generation.replaced_version.as_question().stem if generation.replaced_version else ""


def _save_source(generation: Generation, document: Document) -> dict[str, Any]:
    generation.source = store_source(
        generation.school, document, url=generation.reference_url, uploaded_by=generation.started_by
    )
    generation.save(update_fields=["source"])
    return {"name": storable(document.name), "characters": len(document.text)}


def _save_request(generation: Generation, request: ExamRequest) -> dict[str, Any]:
    exam = Exam.objects.filter(pk=generation.exam_id)
    exam.filter(language="").update(language=request.language)
    exam.filter(title=default_title(generation.request)).update(title=default_title(request))
    if request.plan:
        _retitle_sections(generation, request.language)
    generation.request_json = request.to_json()
    generation.save(update_fields=["request_json"])
    return generation.request_json


def _retitle_sections(generation: Generation, language: str) -> None:
    """They were made before the language was known."""
    asked = generation.request
    planned = {each.id: each for each in asked.plan}
    with rearranging(generation.exam) as arrangement:
        for block in arrangement.blocks:
            each = planned.get(block.id)
            if each and block.section and block.section.title == section_title(each, asked.language):
                block.section = replace(block.section, title=section_title(each, language))


def _save_parts(generation: Generation, processed: tools.ProcessedReference) -> list[dict[str, Any]]:
    generation.warnings = processed.warnings
    generation.save(update_fields=["warnings"])
    return [asdict(part) for part in processed.parts]


def _outline(generation: Generation, document: Document | None, parts: list[Part]) -> list[Slot]:
    slots, finder = outline(generation.request), SkillFinder(generation.request)
    _give_parts(slots, parts)
    if finder.skills:
        held = generation.exam.items.filter(part__in=("", "(1)"))
        rotation = Rotation(str(generation.pk), held.values_list("version__content__skill", flat=True))
        choose_skills(slots, finder, document.text if document else None, rotation)
    return slots


def _plan(generation: Generation, document: Document | None, slots: list[Slot]) -> list[Slot]:
    request = generation.request
    if not (for_model := [slot for slot in slots if not slot.skill]):
        return slots
    set_cache_keys(for_model, request, generation.source)
    if request.reuse:
        fill_from_bank(for_model, generation)
    text = document.text if document else ""
    rows = [
        Row(
            number,
            slot.type,
            slot.difficulty,
            slot.level,
            slot.topic,
            slot.objective,
            text[slot.start : slot.end],
        )
        for number, slot in enumerate(slots, 1)
        if not (slot.reused or slot.skill)
    ]
    earlier = [item.version for item in generation.exam.items.select_related("version")]
    asked = shown_copies([version.as_question() for version in (*earlier, *seen_by_class(generation))])
    avoid = nearest_stems(asked, " ".join([*request.topics, text[:OPENING]]), MOST_TO_AVOID)
    warm_up(request)
    try:
        rows = call_tool(tools.plan_exam_content, request=request, rows=rows, avoid=avoid)
    except FatalModelError:
        raise
    except ModelError as error:
        message = _("The planner failed, so the questions have no objectives. {error}")
        generation.warnings = [*generation.warnings, message.format(error=error)]
    for row in rows:
        slot = slots[row.number - 1]
        slot.topic, slot.objective, slot.level = row.topic, row.objective, row.level
        if row.skill:
            give_skill(slot, SkillFinder(request).skills[row.skill])
    return slots


def _save_plan(generation: Generation, slots: list[Slot]) -> list[dict[str, Any]]:
    if slots[0].generation_id is None:
        store_slots(generation, slots)
    else:
        planned = ["topic", "objective", "level", "skill", "cache_key", "version", "reused"]
        generation.slots.filter(state=SlotState.WAITING).bulk_update(slots, planned)
    generation.save(update_fields=["warnings"])
    shown = ("type", "topic", "objective", "level", "difficulty", "place", "reused", "skill")
    return [{name: getattr(slot, name) for name in shown} for slot in slots]


def _give_parts(slots: list[Slot], parts: list[Part]) -> None:
    for slot, part in zip(slots, parts, strict=False):
        slot.start, slot.end, slot.place = part.start, part.end, part.place


def _place_added_slots(run: Run, generation: Generation) -> None:
    """Rows that the teacher added to the blueprint have no part of the reference yet."""
    added = list(generation.slots.filter(end=0))
    if added and generation.source:
        about = [Slot(type=slot.type, topic=f"{slot.topic} {slot.objective}".strip()) for slot in added]
        _give_parts(added, spread(load_document(generation.source), about))
        with run.held():
            Slot.objects.bulk_update(added, ["start", "end", "place"])
