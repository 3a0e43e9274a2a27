"""Starting, stopping and taking up again the writing of questions. Call these inside the school's scope."""

from dataclasses import replace
from uuid import uuid4

from django.db import transaction
from django.utils.translation import gettext as _
from django_scopes import get_scope

from agents.generation.planning.blueprint import edit_blueprint, section_title, slot_in_place_of
from agents.generation.reference import Reference
from agents.generation.request import MAX_NOTES, BadField, ExamRequest, in_language, read_text
from agents.generation.skill_questions import another_from_skill, skill_of
from agents.generation.type_writers import type_writers
from agents.models import Generation, SlotState
from agents.models.generation import PLANNED
from exams.authoring.edits import create_exam
from exams.authoring.sections import add_section
from exams.limits import MAX_NAME
from exams.models import Exam, ExamItem
from exams.questions import Difficulty, ExamContent, Image, found_in
from exams.sharing.access import open_to
from schools.models import Membership, SchoolClass
from sources.models import Source
from sources.storage import store_source
from telemetry.limits import refuse_if_budget_spent
from telemetry.models import UNFINISHED, Workflow
from telemetry.workflows import cancel_workflow, start_workflow
from textio.errors import BadInput

__all__ = [
    "cancel_generation", "change_question", "continue_generation", "edit_blueprint", "queue_generation",
    "rewrite_question", "start_generation", "try_the_rest",
]  # fmt: skip

WORKFLOW_NAME = "exam_generation"
TASK = "agents.tasks.generate_exam"


@transaction.atomic
def start_generation(
    request: ExamRequest,
    *,
    started_by: Membership | None = None,
    reference: Reference | None = None,
    school_class: SchoolClass | None = None,
    exam: Exam | None = None,
    enqueue: bool = True,
) -> Generation:
    """Makes the draft exam at once, or adds to `exam`. Questions that `school_class` has seen are avoided."""
    refuse_if_budget_spent(get_scope()["school"])  # now, for no rollback would delete a stored upload
    if exam is None:
        title = request.title or default_title(request)
        heading = ExamContent((), title, request.language, request.subject, request.grade)
        exam = create_exam(heading, by=started_by)
    language = request.language or exam.language
    plan = tuple(
        replace(each, id=add_section(exam, section_title(each, language)).id) for each in request.plan
    )
    generation = Generation(
        id=uuid4(),
        exam=exam,
        started_by=started_by,
        request_json=replace(request, language=language, plan=plan).to_json(),
        school_class=school_class,
        awaits_teacher=request.plan_first,
        reference_url=reference.url if reference else "",
        source=reference.source if reference else None,
    )
    if reference and reference.document:
        generation.source = store_source(
            exam.school, reference.document, data=reference.data, uploaded_by=started_by
        )
    queue_generation(generation, started_by, enqueue)
    return generation


def queue_generation(generation: Generation, started_by: Membership | None, enqueue: bool) -> None:
    """Stores a new one."""
    generation.workflow = _queue(generation, started_by, enqueue)
    generation.save()


def change_question(
    item: ExamItem, *, started_by: Membership | None = None, instruction: str = "", difficulty: str = ""
) -> Generation | list[ExamItem]:
    """A skill gives the new items at once. An instruction, or any other question, needs the model."""
    is_plain = not instruction.strip() and difficulty in ("", *Difficulty.values)
    if is_plain and (skill := skill_of(item)):
        return another_from_skill(item, skill, difficulty=difficulty, in_its_place=True, by=started_by)
    return rewrite_question(item, started_by=started_by, instruction=instruction, difficulty=difficulty)


@transaction.atomic
def rewrite_question(
    item: ExamItem,
    *,
    started_by: Membership | None = None,
    instruction: str = "",
    difficulty: str = "",
    enqueue: bool = True,
) -> Generation:
    """Another question in its place or, given an instruction or a difficulty, this one changed.

    The item keeps its question until the new one has passed.
    """
    if difficulty and difficulty not in Difficulty.values:
        message = _("The difficulty must be easy, medium or hard, not “{value}”.")
        raise BadField("difficulty", message.format(value=difficulty[:40]))
    if item.rewrites.filter(workflow__status__in=UNFINISHED).exists():
        raise BadInput(_("This question is being rewritten already."))
    if item.version.type not in type_writers():
        raise BadInput(_("A model can't write this type of question. Edit it instead."))
    if any(found_in(item.as_question().body, Image)):
        raise BadInput(_("A model can't rewrite options that have pictures. Edit this question instead."))
    generation = Generation(
        id=uuid4(),
        exam=item.exam,
        started_by=started_by,
        replaces=item,
        replaced_version=item.version,
        instruction=read_text(instruction, "instruction", MAX_NOTES),
        source=Source.objects.filter(pk__in=[item.version.source_id], in_library=False).first(),
    )
    written = Generation.objects.filter(slots__version__question=item.version.question_id)
    earlier = (written.filter(exam__in=open_to(started_by)) if started_by else written).first()
    generation.school_class = earlier.school_class if earlier else None
    slot = slot_in_place_of(item, generation, difficulty)
    request = (
        earlier.request if earlier else ExamRequest(item.exam.subject, 0, 1, language=item.exam.language)
    )
    generation.request_json = replace(
        request,
        grade=item.exam.grade or request.grade,
        count=1,
        types=(slot.type,),
        difficulty=slot.difficulty,
        reuse=False,
        plan_first=False,
        plan=(),
    ).to_json()
    queue_generation(generation, started_by, enqueue)
    slot.save()
    return generation


@transaction.atomic
def cancel_generation(generation: Generation) -> None:
    """The questions written so far stay in the exam."""
    _lock(generation)
    cancel_workflow(generation.workflow)
    generation.slots.filter(state=SlotState.WRITING).update(state=SlotState.WAITING)
    generation.workflow.refresh_from_db()


@transaction.atomic
def try_the_rest(generation: Generation, started_by: Membership | None = None) -> Generation:
    """Writes the questions that a partial, failed or cancelled run didn't."""
    _lock(generation)
    if not generation.can_try_the_rest:
        raise BadInput(_("No questions are waiting for another try."))
    generation.slots.exclude(state=SlotState.DONE).update(state=SlotState.WAITING, error="")
    return _take_up(generation, started_by)


@transaction.atomic
def continue_generation(generation: Generation, started_by: Membership | None = None) -> Generation:
    """Accepts the blueprint, and writes its questions."""
    _lock(generation)
    if generation.status != PLANNED:
        raise BadInput(_("This blueprint is no longer waiting for you."))
    generation.awaits_teacher = False
    return _take_up(generation, started_by)


def _lock(generation: Generation) -> None:
    """So that a double click starts one workflow."""
    generation.refresh_from_db(from_queryset=Generation.objects.select_for_update())
    generation.workflow.refresh_from_db()


def _take_up(generation: Generation, started_by: Membership | None) -> Generation:
    generation.workflow = _queue(generation, started_by, enqueue=True)
    generation.save(update_fields=["workflow", "awaits_teacher"])
    return generation


def _queue(generation: Generation, started_by: Membership | None, enqueue: bool) -> Workflow:
    about = {"generation": str(generation.pk), "exam": str(generation.exam_id)}
    if generation.replaces_id:
        about["item"] = str(generation.replaces_id)
    workflow = start_workflow(
        generation.exam.school,
        WORKFLOW_NAME,
        TASK,
        started_by=started_by,
        input=generation.request_json | about,
        enqueue=enqueue,
    )
    generation.exam.workflows.add(workflow)
    return workflow


def default_title(request: ExamRequest) -> str:
    with in_language(request.language):
        title = _("{subject}, grade {grade}").format(subject=request.subject_name, grade=request.grade)
        if request.topics:
            title = _("{title}: {topics}").format(title=title, topics=" · ".join(request.topics[:3]))
    return title[:MAX_NAME]
