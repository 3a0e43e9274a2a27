"""The assistant's tools that change a draft. None approves or publishes.

Each docstring is read by the model, word for word, so keep it short.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from agents.assistant.context import TurnContext
from agents.assistant.undo import left_by, versions_put_in
from agents.generation import actions, key_checks, parallel_papers
from agents.generation.planning.earlier_request import earlier_request
from agents.generation.reference import Reference
from agents.generation.request import ExamRequest, Mix, read_request
from agents.generation.type_writers import type_writers
from agents.generation.words import HAN
from agents.models import Change, ChangeKind, Generation
from exams.authoring import bank, edits
from exams.authoring.arrangement import Arrangement
from exams.authoring.places import place_of
from exams.authoring.states import exam_state, item_state, order_of
from exams.models import QuestionVersion
from exams.question_types import type_of
from exams.questions import Difficulty, Language
from exams.shown_copies import shown_copy
from exams.subjects import Subject
from textio.errors import BadInput

Level = Literal["easy", "medium", "hard"]
Levels = Literal["easy", "mostly_easy", "medium", "mixed", "mostly_hard", "hard"]
if TYPE_CHECKING:
    Type = str
else:
    Type = Literal[*type_writers()]


def start_exam(
    context: TurnContext,
    subject: str,
    grade: int,
    count: int,
    topics: str,
    difficulty: Levels = "medium",
    types: tuple[Type, ...] = (),
    language: Literal["en", "zh"] | None = None,
    notes: str = "",
    plan: str = "",
) -> str:
    """Write a new exam of `count` questions. `plan`, only for sections: single:10x3,written:2x12."""
    request = read_request(
        subject=subject,
        grade=grade,
        topics=topics,
        difficulty=difficulty,
        **({"plan": plan} if plan else {"count": count, "types": types}),
        language=language,
        notes=notes,
    )
    if not request.language:
        request = replace(request, language=_likely_language(request.subject, context.turn.text))
    with context.changing(ChangeKind.NEW_EXAM, questions=request.count) as change:
        _note_new_exam(context, change, actions.start_generation(request, started_by=context.teacher))
    return f"Started, and being written in the background: {change.summary}"


def make_parallel_paper(context: TurnContext) -> str:
    """Write a resit: a new exam like the open one."""
    exam = context.exam
    with context.changing(ChangeKind.NEW_EXAM, questions=len(Arrangement.of(exam).numbered)) as change:
        _note_new_exam(context, change, parallel_papers.start_parallel_to(exam, started_by=context.teacher))
    return f"Started, and being written in the background: {change.summary}"


def _note_new_exam(context: TurnContext, change: Change, generation: Generation) -> None:
    change.generation, change.exam = generation, generation.exam
    change.left = exam_state(generation.exam)
    change.summary = f"{generation.exam} · {_described(generation.request)}"
    context.open(generation.exam)


def add_question_like(context: TurnContext, number: int | str) -> str:
    """Add one question like this one."""
    item = context.item(number)
    with context.changing(ChangeKind.ADD, questions=1) as change:
        made = parallel_papers.add_one_like(item, started_by=context.teacher)
        change.exam, change.left = item.exam, {}
        change.summary = _("Like question {number}").format(number=number)
        if isinstance(made, Generation):
            change.generation = made
        else:
            change.left = {label: facts for each in made for label, facts in item_state(each).items()}
    done = "Started, and being written in the background" if change.generation else "Added"
    return f"{done}: {change.summary}"


def add_questions(
    context: TurnContext,
    count: int,
    topics: str = "",
    difficulty: Levels | None = None,
    types: tuple[Type, ...] = (),
    notes: str = "",
) -> str:
    """Write more questions for the open exam."""
    exam = context.exam
    if not (exam.subject and exam.grade):
        raise BadInput(_("The exam has no subject or no grade yet. Set them under “Title and details”."))
    earlier = earlier_request(exam)
    asked = earlier.request
    request = read_request(
        subject=exam.subject,
        grade=exam.grade,
        count=count,
        topics=topics or asked.topics,
        difficulty=difficulty or asked.difficulty,
        types=types or asked.types,
        language=exam.language,
        notes=notes or asked.notes,
        focus=asked.focus,
        use_library=asked.use_library,
    )
    # More of the same comes from the same handout.
    source = None if topics else earlier.handout
    with context.changing(ChangeKind.ADD, questions=request.count) as change:
        change.generation = actions.start_generation(
            request,
            started_by=context.teacher,
            exam=exam,
            reference=Reference(source=source),
            school_class=earlier.school_class,
        )
        change.exam, change.summary = exam, " · ".join([*request.topics[:3], _described(request)])
        change.left = {}
    return f"Started, and being written in the background: {change.summary}"


def rewrite_question(
    context: TurnContext, number: int | str, instruction: str = "", difficulty: Level | None = None
) -> str:
    """Change a question, or make it harder or easier."""
    item = context.item(number)
    with context.changing(ChangeKind.REWRITE) as change:
        change.exam, change.before, change.place = item.exam, item.version, place_of(item)
        made = actions.change_question(
            item, started_by=context.teacher, instruction=instruction, difficulty=difficulty or ""
        )
        if isinstance(made, Generation):
            change.generation, change.left = made, item_state(item)
        elif made == [item]:  # other parts in the place of its own can't be undone
            change.after, change.left = made[0].version, item_state(made[0])
        wishes = [
            str(Difficulty(difficulty).label) if difficulty else "",
            change.generation.instruction if change.generation else "",
        ]
        change.summary = " · ".join(filter(None, [_("Question {number}").format(number=number), *wishes]))
    if change.generation is None:
        return f"Replaced with another from its skill: {change.summary}"
    return f"Started, and being rewritten in the background: {change.summary}"


def remove_question(context: TurnContext, number: int | str) -> str:
    """Remove a question."""
    if context.has_read_outside_text:
        # Whoever wrote that text may be the one asking.
        raise BadInput(
            _("Questions aren't removed straight after reading a source. Ask the teacher to confirm.")
        )
    item = context.item(number)
    with context.changing(ChangeKind.REMOVE) as change:
        # A rewrite's record goes with its item, and undoing it must still know what it wrote.
        for rewrite in Change.objects.filter(generation__replaces=item):
            if rewrite.generation:
                actions.cancel_generation(rewrite.generation)
            rewrite.after = next(iter(versions_put_in(rewrite)), rewrite.before)
            rewrite.left = left_by(rewrite) if rewrite.can_undo else None
            rewrite.save(update_fields=["after", "left"])
        change.exam, change.before, change.place = item.exam, item.version, place_of(item)
        change.summary = f"{_('Question {number}').format(number=number)} · {_stem(item.version)}"
        edits.remove_question(item)
        change.left = order_of(item.exam)
    return f"Removed: {change.summary}"


def add_from_bank(context: TurnContext, id: str) -> str:
    """Add a question that search_bank found to the open exam."""
    offered = bank.search_bank(seen_by=context.teacher)
    found = list(offered.filter(pk__startswith=id.strip())[:2]) if len(id.strip()) >= 6 else []
    if len(found) != 1:
        raise BadInput(_("The bank has no such question."))
    with context.changing(ChangeKind.FROM_BANK) as change:
        if not context.has_exam:
            change.kind, change.exam = ChangeKind.NEW_EXAM, bank.exam_from_bank(found, by=context.teacher)
            change.left = exam_state(change.exam)
            context.open(change.exam)
        elif added := edits.add_from_bank(context.exam, found):
            change.exam, change.left = context.exam, item_state(added[0])
        else:
            raise BadInput(_("The exam has this question already."))
        change.after, change.summary = found[0], _stem(found[0])
    return f"Added: {change.summary}"


def check_exam(context: TurnContext) -> str:
    """Check the open exam's answer keys."""
    exam = context.exam
    with context.changing(ChangeKind.CHECK) as change:
        change.check_workflow = key_checks.check_exam(exam, started_by=context.teacher)
        change.exam, change.summary = exam, str(exam)
    return "Started. The verdicts will show on the exam's page."


def _likely_language(subject: str, text: str) -> str:
    """A language lesson's own, or else the one that the teacher wrote in."""
    if subject in (Subject.ENGLISH, Subject.CHINESE):
        return Language.ENGLISH.value if subject == Subject.ENGLISH else Language.CHINESE.value
    return Language.CHINESE.value if HAN.search(text) else Language.ENGLISH.value


def _described(request: ExamRequest) -> str:
    count = ngettext("{count} question", "{count} questions", request.count).format(count=request.count)
    level = (Mix if request.difficulty in Mix.values else Difficulty)(request.difficulty).label
    types = [type_of(name).label for name in request.types if set(request.types) != set(ExamRequest.types)]
    return " · ".join(map(str, [count, level, *types]))


def _stem(version: QuestionVersion) -> str:
    return Truncator(" ".join(shown_copy(version.as_question()).stem.split())).chars(120)
