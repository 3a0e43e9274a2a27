"""The exam workflow: prepare, write every slot as a step of its own, and validate."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial
from threading import Semaphore
from typing import Any
from uuid import uuid4

from django.utils.translation import gettext as _

from agents.generation.brief import Draft
from agents.generation.drafts.briefer import Briefer, is_revision
from agents.generation.drafts.rounds import NoQuestion, Refiner
from agents.generation.drafts.warm_up import freeze_libraries
from agents.generation.duplicates import QuestionsSoFar
from agents.generation.placement import fill_slot, note_written, update_slot
from agents.generation.planning.reuse import seen_by_class
from agents.generation.preparation import prepare
from agents.generation.skill_slots import write_from_skills
from agents.generation.tools import validate_exam_format
from agents.generation.type_writers import type_writers
from agents.models import Generation, Slot, SlotState
from agents.parallel import in_parallel
from agents.providers import model_for
from agents.providers.errors import FatalModelError, ModelError, ModelUnavailable
from agents.providers.tool_calls import call_tool
from exams.authoring.edits import (
    ChangedMeanwhile,
    add_from_bank,
    edit_question,
    items_of,
    remove_question,
    restore_version,
    set_points,
)
from exams.authoring.versions import Provenance
from exams.formats.exam_json import question_to_json
from exams.models import Origin
from exams.question_types import mark_scheme
from exams.questions import Check, Question
from exams.shown_copies import shown_copies
from telemetry.models import Status
from telemetry.workflows import Outcome, Run

# After this many slots in a row found the model away, the rest aren't kept waiting to learn the same.
MOST_OUTAGES = 3
_OPEN = (SlotState.WAITING, SlotState.WRITING)


def run_generation(run: Run) -> Outcome | None:
    generation = Generation.objects.filter(pk=run.workflow.input["generation"]).first()
    if generation is None:
        return Outcome(Status.FAILED, _("This exam has been deleted."))
    freeze_libraries()
    try:
        prepare(run, generation)
        if generation.awaits_teacher:
            return None
        write_from_skills(run, generation)
        if generation.slots.filter(state__in=_OPEN).exists():
            Writing(run, generation).write_all()
    except (FatalModelError, ChangedMeanwhile) as error:
        return Outcome(Status.PARTIAL if generation.progress.done else Status.FAILED, str(error))
    written = list(
        generation.slots.filter(state=SlotState.DONE).exclude(version=None).select_related("version")
    )
    if written:
        questions = [slot.version.as_question() for slot in written if slot.version]
        validate = partial(call_tool, validate_exam_format, questions=questions)
        run.step("validate", validate, partial(_drop_invalid, generation, written))
    return _outcome(generation)


class Writing:
    """One worker's turn at the slots that are still open."""

    def __init__(self, run: Run, generation: Generation) -> None:
        self._run, self._generation = run, generation
        open_slots = generation.slots.filter(state__in=_OPEN)
        self._slots = list(open_slots.select_related("version"))
        held = [item.version for item in items_of(generation.exam)]
        if is_revision(generation):  # a changed question may well resemble what it was
            held = [version for version in held if version != generation.replaced_version]
        held += [slot.version for slot in self._slots if slot.version]
        seen = list(seen_by_class(generation))
        originals = [part for slot in self._slots for part in slot.originals]
        self._asked = QuestionsSoFar(
            (each.as_question() for each in held), [*originals, *(each.as_question() for each in seen)]
        )
        self._briefer = Briefer(generation, [*held, *seen])
        share = self._briefer.writer.second_chances
        self._second_chances = Semaphore(max(1, round(share * len(self._slots))))
        self._outages: list[ModelUnavailable] = []

    def write_all(self) -> None:
        for slot in self._slots:
            if slot.version:
                self._step(slot, lambda: None, partial(self._place_reused, slot))
        fresh = [slot for slot in self._slots if not slot.version]
        at_once = self._briefer.writer.questions_at_once
        self._begin(fresh[:at_once])
        try:
            in_parallel([partial(self._write, slot) for slot in fresh], at_once)
        except Exception:
            with self._run.held():
                self._generation.slots.filter(state=SlotState.WRITING).update(state=SlotState.WAITING)
            raise

    def _begin(self, slots: list[Slot]) -> None:
        if waiting := [slot for slot in slots if slot.state != SlotState.WRITING]:
            with self._run.held():
                Slot.objects.filter(pk__in=[slot.pk for slot in waiting]).update(state=SlotState.WRITING)
            for slot in waiting:
                slot.state = SlotState.WRITING

    def _step(self, slot: Slot, work: Callable[[], Any], save: Callable[[Any], Any]) -> None:
        self._run.step(f"question {slot.number}", work, save)

    def _write(self, slot: Slot) -> None:
        refiners = [
            Refiner(each, self._briefer, self._asked, self._second_chances) for each in _by_part(slot)
        ]
        try:
            self._step(slot, partial(self._refine, slot, refiners), partial(self._keep, slot, refiners))
        except FatalModelError:
            raise
        except (NoQuestion, ModelError) as error:
            if isinstance(error, ModelUnavailable):
                self._outages.append(error)
            with self._run.held():
                rounds = [each.to_json() for refiner in refiners for each in refiner.rounds]
                update_slot(slot, state=SlotState.MISSING, error=str(error), rounds=rounds)
        else:
            self._outages.clear()

    def _refine(self, slot: Slot, refiners: list[Refiner]) -> list[tuple[Draft, Check]]:
        if len(outages := list(self._outages)) >= MOST_OUTAGES:
            raise NoQuestion(outages[-1])
        self._begin([slot])
        return [refiner.refine() for refiner in refiners]

    def _keep(self, slot: Slot, refiners: list[Refiner], kept: list[tuple[Draft, Check]]) -> dict[str, Any]:
        generation, made, all_rounds = self._generation, list[tuple[Question, Provenance]](), []
        for refiner, (draft, check) in zip(refiners, kept, strict=True):
            rounds = [each.to_json() for each in refiner.rounds]
            provenance = Provenance(
                origin=Origin.GENERATED,
                model=model_for("writer").name,
                prompt_version=draft.prompt_version,
                quote=draft.quote,
                objective=slot.objective,
                level=draft.level or slot.level,
                rounds=rounds,
                cache_key=slot.cache_key,
                **self._source_of(draft),
            )
            made.append((_in_slot(refiner.slot, draft, check), provenance))
            all_rounds += rounds
        if (item := generation.replaces) and generation.replaced_version:
            item.version = generation.replaced_version  # an edit made meanwhile is never overwritten
            by = generation.started_by
            items = [edit_question(item, draft.question, by=by, provenance=provenance, check=check)]
        else:
            items = fill_slot(slot, made)
        note_written(slot, items, rounds=all_rounds, level=made[0][1].level)
        return {"version": str(items[0].version_id), "verdict": kept[0][1].verdict, "rounds": len(all_rounds)}

    def _source_of(self, draft: Draft) -> dict[str, Any]:
        if (excerpt := draft.excerpt) is None:
            return {}
        return {
            "source_id": excerpt.source_id,
            "source_name": excerpt.document,
            "source_page": excerpt.page,
            "source_text": excerpt.text,
        }

    def _place_reused(self, slot: Slot, nothing: None) -> dict[str, Any]:
        versions = [slot.version] if slot.version else []
        for item in add_from_bank(self._generation.exam, versions, slot.position, slot.section):
            if item.points != slot.points and not mark_scheme(item.as_question()):
                set_points(item, slot.worth)
        update_slot(slot, state=SlotState.DONE)
        return {"version": str(slot.version_id), "reused": True}


def _by_part(slot: Slot) -> list[Slot]:
    """Unsaved slots, one for each part of the question that this one is to resemble."""
    if len(slot.like) < 2:
        slot.points = slot.worth
        return [slot]
    parts = []
    for example in shown_copies(slot.originals):
        part = copy(slot)
        part.pk, part.type, part.points = uuid4(), example.type, example.points
        part.like = [question_to_json(example, stored=True) | {"part": example.part}]
        part.key_order = next(type_writers()[part.type].key_orders(str(part.pk)))
        parts.append(part)
    return parts


def _in_slot(slot: Slot, draft: Draft, check: Check) -> Question:
    question = replace(draft.question, check=check, points=slot.worth)
    if (example := slot.example) and example.part:
        return replace(question, part=example.part, passage=example.passage)
    return question


def _drop_invalid(generation: Generation, slots: list[Slot], bars: list[list[str]]) -> dict[str, Any]:
    invalid = {slot: " ".join(found) for slot, found in zip(slots, bars, strict=True) if found}
    for slot, error in invalid.items():
        versions = [slot.version_id, *(facts["version"] for facts in slot.left.values())]
        for item in generation.exam.items.filter(version__in=versions):
            if generation.replaced_version:
                restore_version(item, generation.replaced_version)
            else:
                remove_question(item)
        update_slot(slot, state=SlotState.MISSING, error=error, version=None, reused=False)
    return {"valid": len(slots) - len(invalid), "invalid": list(invalid.values())}


def _outcome(generation: Generation) -> Outcome | None:
    missing = list(generation.slots.exclude(state=SlotState.DONE))
    if not missing:
        return None
    progress = generation.progress
    by_cause: dict[str, list[str]] = {}
    for slot in missing:
        by_cause.setdefault(slot.error, []).append(str(slot.number))
    lines = [_("{done} of {total} questions were written.").format(done=progress.done, total=progress.total)]
    lines += [
        _("Question {numbers} is missing. {cause}").format(numbers=", ".join(numbers), cause=cause)
        for cause, numbers in by_cause.items()
    ]
    return Outcome(Status.PARTIAL if progress.done else Status.FAILED, "\n".join(lines))
