"""The exam workflow: prepare, write every slot as a step of its own, and validate."""

from collections.abc import Callable
from functools import partial
from threading import Semaphore
from typing import Any

from django.utils.translation import gettext as _

from agents.generation.brief import Draft
from agents.generation.drafts.briefer import Briefer, is_revision
from agents.generation.drafts.rounds import NoQuestion, Refiner
from agents.generation.drafts.warm_up import freeze_libraries
from agents.generation.duplicates import QuestionsSoFar
from agents.generation.planning.reuse import seen_by_class
from agents.generation.preparation import prepare
from agents.generation.tools import validate_exam_format
from agents.models import Generation, Slot, SlotState
from agents.parallel import in_parallel
from agents.providers import model_for
from agents.providers.errors import FatalModelError, ModelError, ModelUnavailable
from agents.providers.tool_calls import call_tool
from exams.authoring.edits import (
    ChangedMeanwhile,
    add_from_bank,
    add_question,
    edit_question,
    items_of,
    remove_question,
    restore_version,
)
from exams.authoring.states import item_state
from exams.authoring.versions import Provenance
from exams.models import Origin
from exams.questions import Check
from telemetry.models import Status
from telemetry.workflows import Outcome, Run

# After this many slots in a row found the model away, the rest aren't kept waiting to learn the same.
MOST_OUTAGES = 3


def run_generation(run: Run) -> Outcome | None:
    generation = Generation.objects.filter(pk=run.workflow.input["generation"]).first()
    if generation is None:
        return Outcome(Status.FAILED, _("This exam has been deleted."))
    freeze_libraries()
    try:
        prepare(run, generation)
        if generation.awaits_teacher:
            return None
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
        open_slots = generation.slots.filter(state__in=[SlotState.WAITING, SlotState.WRITING])
        self._slots = list(open_slots.select_related("version"))
        held = [item.version for item in items_of(generation.exam)]
        if is_revision(generation):  # a changed question may well resemble what it was
            held = [version for version in held if version != generation.replaced_version]
        held += [slot.version for slot in self._slots if slot.version]
        seen = list(seen_by_class(generation))
        self._asked = QuestionsSoFar(
            (each.as_question() for each in held), (each.as_question() for each in seen)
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
        self._run.step(f"question {slot.position + 1}", work, save)

    def _write(self, slot: Slot) -> None:
        refiner = Refiner(slot, self._briefer, self._asked, self._second_chances)
        try:
            self._step(slot, partial(self._refine, refiner), partial(self._keep, refiner))
        except FatalModelError:
            raise
        except (NoQuestion, ModelError) as error:
            if isinstance(error, ModelUnavailable):
                self._outages.append(error)
            with self._run.held():
                rounds = [each.to_json() for each in refiner.rounds]
                _update(slot, state=SlotState.MISSING, error=str(error), rounds=rounds)
        else:
            self._outages.clear()

    def _refine(self, refiner: Refiner) -> tuple[Draft, Check]:
        if len(outages := list(self._outages)) >= MOST_OUTAGES:
            raise NoQuestion(outages[-1])
        self._begin([refiner.slot])
        return refiner.refine()

    def _keep(self, refiner: Refiner, kept: tuple[Draft, Check]) -> dict[str, Any]:
        (draft, check), slot, generation = kept, refiner.slot, self._generation
        rounds = [each.to_json() for each in refiner.rounds]
        provenance = Provenance(
            origin=Origin.GENERATED,
            model=model_for("writer").name,
            prompt_version=draft.prompt_version,
            quote=draft.quote,
            objective=slot.objective,
            level=slot.level,
            rounds=rounds,
            cache_key=slot.cache_key,
            **self._source_of(draft),
        )
        by = generation.started_by
        if (item := generation.replaces) and generation.replaced_version:
            item.version = generation.replaced_version  # an edit made meanwhile is never overwritten
            item = edit_question(item, draft.question, by=by, provenance=provenance, check=check)
        else:
            item = add_question(
                generation.exam,
                draft.question,
                by=by,
                provenance=provenance,
                check=check,
                position=slot.position,
            )
        _update(
            slot,
            state=SlotState.DONE,
            version=item.version,
            left=item_state(item),
            reused=False,
            rounds=rounds,
            error="",
        )
        return {"version": str(item.version_id), "verdict": check.verdict, "rounds": len(rounds)}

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
        add_from_bank(self._generation.exam, [slot.version] if slot.version else [], slot.position)
        _update(slot, state=SlotState.DONE)
        return {"version": str(slot.version_id), "reused": True}


def _update(slot: Slot, **fields: Any) -> None:
    Slot.objects.filter(pk=slot.pk).update(**fields)


def _drop_invalid(generation: Generation, slots: list[Slot], bars: list[list[str]]) -> dict[str, Any]:
    invalid = {slot: " ".join(found) for slot, found in zip(slots, bars, strict=True) if found}
    for slot, error in invalid.items():
        for item in generation.exam.items.filter(version=slot.version_id):
            if generation.replaced_version:
                restore_version(item, generation.replaced_version)
            else:
                remove_question(item)
        _update(slot, state=SlotState.MISSING, error=error, version=None, reused=False)
    return {"valid": len(slots) - len(invalid), "invalid": list(invalid.values())}


def _outcome(generation: Generation) -> Outcome | None:
    missing = list(generation.slots.exclude(state=SlotState.DONE))
    if not missing:
        return None
    progress = generation.progress
    by_cause: dict[str, list[str]] = {}
    for slot in missing:
        by_cause.setdefault(slot.error, []).append(str(slot.position + 1))
    lines = [_("{done} of {total} questions were written.").format(done=progress.done, total=progress.total)]
    lines += [
        _("Question {numbers} is missing. {cause}").format(numbers=", ".join(numbers), cause=cause)
        for cause, numbers in by_cause.items()
    ]
    return Outcome(Status.PARTIAL if progress.done else Status.FAILED, "\n".join(lines))
