"""Questions like those of an existing exam: a whole parallel paper, or one more."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from agents.generation.actions import queue_generation
from agents.generation.planning.blueprint import LEVELS, slot_in_place_of, store_slots
from agents.generation.planning.earlier_request import earlier_request
from agents.generation.planning.skill_choice import Rotation, SkillFinder
from agents.generation.request import MAX_COUNT, BadField, ExamRequest, in_language, read_request
from agents.generation.skill_questions import another_from_skill, parts_of, skill_of
from agents.generation.type_writers import type_writers
from agents.generation.words import is_chinese
from agents.models import Generation, Slot
from exams.authoring.edits import create_exam, exam_content
from exams.formats.exam_json import question_to_json
from exams.limits import MAX_NAME
from exams.models import Exam, ExamItem
from exams.outline import runs
from exams.questions import Difficulty, ExamContent, Language, Question
from schools.models import Membership
from sources.models import Source

_HEADING = ("subject", "grade", "language")


@transaction.atomic
def start_parallel_paper(
    model: ExamContent,
    *,
    title: str = "",
    started_by: Membership | None = None,
    handout: Source | None = None,
    enqueue: bool = True,
) -> Generation:
    """The same sections, types, points, pools and skills as `model`, with other questions."""
    numbered = [
        [model.questions[at] for at in parts] for run in runs(model.questions) for parts in run.numbered
    ]
    if not 1 <= len(numbered) <= MAX_COUNT:
        message = _("A parallel paper needs an exam of 1 to {limit} questions. This one has {count}.")
        raise BadField("like", message.format(limit=MAX_COUNT, count=len(numbered)))
    request = _request(model, [parts[0] for parts in numbered], len(numbered))
    with in_language(request.language):
        usual = (
            _("{title} (parallel paper)").format(title=model.title) if model.title else _("Parallel paper")
        )
    heading = replace(model, questions=(), title=(title or usual)[:MAX_NAME], language=request.language)
    exam = create_exam(heading, by=started_by)
    generation = Generation(exam=exam, started_by=started_by, request_json=request.to_json(), source=handout)
    queue_generation(generation, started_by, enqueue)
    slots, finder, rotation = list(map(_slot_like, numbered)), SkillFinder(request), Rotation(str(exam.pk))
    for slot, parts in zip(slots, numbered, strict=True):
        rotation.give(slot, finder.like(parts))
    store_slots(generation, slots)
    return generation


def start_parallel_to(
    exam: Exam, given: Mapping[str, Any] | None = None, *, started_by: Membership | None = None
) -> Generation:
    model, title = described(exam_content(exam), given or {}), (given or {}).get("title", "")
    return start_parallel_paper(
        model, title=title, started_by=started_by, handout=earlier_request(exam).handout
    )


def described(model: ExamContent, given: Mapping[str, Any]) -> ExamContent:
    """`given` is the rest of a request. It may say what an exam file doesn't, but not change the paper."""
    if others := [name for name in given if name not in (*_HEADING, "title")]:
        message = _("A parallel paper follows its exam, so leave out: {names}.")
        raise BadField("like", message.format(names=", ".join(others)))
    read = read_request(**{"subject": "?", "grade": 1, "count": 1} | dict(given))
    return replace(model, **{name: getattr(read, name) for name in _HEADING if name in given})


@transaction.atomic
def add_one_like(item: ExamItem, *, started_by: Membership | None = None) -> Generation | list[ExamItem]:
    """After its question. A skill gives the new items at once, and a model's are waited for."""
    if skill := skill_of(item):
        return another_from_skill(item, skill, in_its_place=False, by=started_by)
    exam, parts = item.exam, parts_of(item)
    questions = [part.as_question() for part in parts]
    heading = ExamContent((), language=exam.language, subject=exam.subject, grade=exam.grade)
    earlier = earlier_request(exam)
    request = replace(earlier.request, count=1, plan=(), reuse=False, plan_first=False)
    own = _request(heading, questions, 1)
    generation = Generation(
        exam=exam,
        started_by=started_by,
        request_json=replace(request, types=own.types, language=own.language, topics=()).to_json(),
        school_class=earlier.school_class,
        source=Source.objects.filter(pk__in=[item.version.source_id], in_library=False).first(),
    )
    queue_generation(generation, started_by, enqueue=True)
    slot, old = _slot_like(questions), slot_in_place_of(parts[-1], generation)
    slot.generation, slot.position, slot.start, slot.end = generation, old.position, old.start, old.end
    slot.key_order = next(type_writers()[slot.type].key_orders(str(slot.pk)))
    slot.save()
    return generation


def _request(heading: ExamContent, questions: Sequence[Question], count: int) -> ExamRequest:
    said = " ".join(question.passage + question.stem for question in questions)
    return ExamRequest(
        heading.subject,
        heading.grade or 0,
        count,
        types=tuple(dict.fromkeys(question.type for question in questions)),
        language=heading.language or (Language.CHINESE if is_chinese(said) else Language.ENGLISH).value,
        use_library=False,
    )


def _slot_like(parts: Sequence[Question]) -> Slot:
    first = parts[0]
    difficulty = first.difficulty or Difficulty.MEDIUM.value
    return Slot(
        type=first.type,
        topic=first.topic,
        difficulty=difficulty,
        level=LEVELS[difficulty][-1],
        section=first.section,
        points=sum((part.points for part in parts), Decimal(0)),
        like=[
            question_to_json(part.with_check(None), stored=True)
            | {"points": str(part.points), "part": part.part}
            for part in parts
        ],
    )
