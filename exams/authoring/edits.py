"""What a teacher does to an exam. Pages, the API, imports and the writing agent all come through here."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count
from typing import Any
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import ProtectedError, Q, RestrictedError
from django.utils.translation import gettext as _

from exams import limits
from exams.authoring.arrangement import BATCH, Arrangement, rearranging
from exams.authoring.changes import ChangedMeanwhile, changing, order_changed, require_unchanged
from exams.authoring.images import store_images, with_image_data
from exams.authoring.signals import questions_changed
from exams.authoring.versions import Provenance, draft_version, revise, says_the_same, separate_copy
from exams.formats.exam_json import with_ids
from exams.models import BankQuestion, CheckStage, Exam, ExamItem, Origin, QuestionVersion
from exams.models.layout import POINT_PLACES
from exams.outline import material
from exams.question_types import points_fault, type_of
from exams.questions import Check, ExamContent, Question
from exams.sharing.access import owned_by
from exams.sharing.questions import keeper_for
from exams.variables import SLOT
from schools.models import Membership
from telemetry.models import UNFINISHED, Workflow
from telemetry.workflows import cancel_workflow
from textio.errors import BadInput


def create_exam(content: ExamContent, *, by: Membership | None = None, origin: str = Origin.TEACHER) -> Exam:
    """Runs the checks by code and no model. A check that comes with a question is ignored."""
    exam = Exam(
        title=content.title,
        language=content.language,
        subject=content.subject,
        grade=content.grade,
        instructions=content.instructions,
        target_points=content.target_points,
        **owned_by(by),
    )
    exam.sections = content.sections
    questions = with_ids(content.questions)
    versions = [
        draft_version(_bank_question(exam), each, Provenance(origin), by, keeper_id=exam.keeper_id)
        for each in questions
    ]
    with transaction.atomic():
        exam.save()
        _store(versions, questions)
        ExamItem.objects.bulk_create(_new_items(exam, versions, questions), BATCH)
    return exam


def describe_exam(
    exam: Exam, *, title: str, subject: str, grade: int | None, language: str, **more: Any
) -> None:
    """Its questions that had no subject, grade or language take these, so that the bank can find them.

    `more` may give `instructions` and `target_points`.
    """
    with changing(exam):
        Exam.objects.filter(pk=exam.pk).update(
            title=title, subject=subject, grade=grade, language=language, **more
        )
        questions = BankQuestion.objects.filter(
            pk__in=exam.items.exclude(_kept_by_another(exam)).values("version__question")
        )
        questions.filter(subject="").update(subject=subject)
        questions.filter(grade=None).update(grade=grade)
        questions.filter(language="").update(language=language)


def items_of(exam: Exam) -> list[ExamItem]:
    return list(exam.items.select_related("version", "own_approval"))


def exam_content(exam: Exam, with_images: bool = False) -> ExamContent:
    questions = tuple(item.as_question() for item in items_of(exam))
    if with_images:
        questions = with_image_data(questions)
    return ExamContent(
        questions,
        exam.title,
        exam.language,
        exam.subject,
        exam.grade,
        exam.instructions,
        exam.sections,
        exam.target_points,
    )


def add_question(
    exam: Exam,
    question: Question,
    *,
    by: Membership | None = None,
    provenance: Provenance | None = None,
    check: Check | None = None,
    position: int | None = None,
) -> ExamItem:
    """Without a finished `check`, code checks it now and the checks by model are asked for.

    It joins the section that it names, or else the one that `position` falls in, or else the last.
    """
    version = draft_version(_bank_question(exam), question, provenance or Provenance(), by, check=check)
    with changing(exam):
        version.keeper_id = keeper_for(exam)
        _store([version], [question])
        [item] = _append(exam, [version], [question], position)
        _ask_for_checks(exam, [version], by)
    return item


def add_from_bank(
    exam: Exam, versions: Sequence[QuestionVersion], position: int | None = None, section: str = ""
) -> list[ExamItem]:
    """Adds those that the exam doesn't hold yet, with their checks and approvals."""
    with changing(exam):
        held = set(exam.items.values_list("version__question", flat=True))
        new = list({v.question_id: v for v in versions if v.question_id not in held}.values())
        return _append(exam, new, [replace(v.as_question(), section=section) for v in new], position)


def edit_question(
    item: ExamItem,
    question: Question,
    *,
    by: Membership | None = None,
    provenance: Provenance | None = None,
    check: Check | None = None,
    passage_alone: bool = False,
    in_bank_too: bool = False,
) -> ExamItem:
    """A new version in this exam alone. `item.version` is what the editor saw.

    The item's points stay, unless a rubric fixes them. A changed passage changes for all that share it, or
    with `passage_alone` only for the question's own parts.

    A model's rewrite (which has a `provenance`) is another question, and so is a new stem for a question
    that came from another exam. The bank then keeps both. A rewrite changes no other question.
    Any edit of a question with another keeper makes a new one too, unless it is meant `in_bank_too`.
    """
    with changing(item.exam):
        require_unchanged(item)
        item.refresh_from_db(fields=["part"])
        before = item.version.as_question()
        if provenance and item.part and not material(question):
            question = with_passage_of(question, before)
        if check is None and says_the_same(item.version, question):
            return item
        is_new = bool(provenance) or (question.stem != before.stem and is_borrowed(item))
        revised = revise(
            item.version,
            question,
            by=by,
            provenance=provenance,
            check=check,
            as_new_question=is_new,
            written_in=None if in_bank_too else item.exam,
        )
        changes_values = (question.variables, question.conditions) != (before.variables, before.conditions)
        if with_passage_of(before, question) != before or (changes_values and not provenance):
            with rearranging(item.exam) as arrangement:
                if provenance:
                    arrangement.separate(item)
                alone = passage_alone or provenance
                others = arrangement.find(item)[1] if alone else arrangement.sharing(item)
                give_passage(arrangement, [each for each in others if each != item], question, by, before)
                arrangement.note_version(item, revised)
        _hold(item, revised)
        _ask_for_checks(item.exam, [revised], by)
    return item


def has_varied_passage(question: Question) -> bool:
    has_figure = any(image.figure for image in question.passage_images)
    return bool(question.variables and (has_figure or SLOT.search(question.passage)))


def with_passage_of(question: Question, other: Question, before: Question | None = None) -> Question:
    """With the variables that they share too. `before` is what `other` was until it was edited."""
    given = replace(question, passage=other.passage, passage_images=other.passage_images)
    before = before or replace(other, variables=(), conditions=())
    if not (has_varied_passage(other) or (before.variables and before.variables == question.variables)):
        return given
    return with_variables_of(given, other, before)


def with_variables_of(question: Question, other: Question, before: Question | None = None) -> Question:
    """It keeps those of its own that `other` never had."""
    sources = (other, before or other)
    names = {variable.name for source in sources for variable in source.variables}
    conditions = {condition for source in sources for condition in source.conditions}
    return replace(
        question,
        variables=(*other.variables, *(own for own in question.variables if own.name not in names)),
        conditions=(*other.conditions, *(own for own in question.conditions if own not in conditions)),
    )


def give_passage(
    arrangement: Arrangement,
    items: Collection[ExamItem],
    source: Question,
    by: Membership | None,
    before: Question | None = None,
) -> None:
    """Each that it changes gets a new version, which differs only in the passage and its variables."""
    revised = []
    for item in arrangement.exam.items.filter(pk__in=[each.pk for each in items]).select_related("version"):
        present = item.version.as_question()
        if (question := with_passage_of(present, source, before)) != present:
            _hold(item, revise(item.version, question, by=by, written_in=arrangement.exam))
            arrangement.note_version(item, item.version)
            revised.append(item.version)
    _ask_for_checks(arrangement.exam, revised, by)


def restore_version(item: ExamItem, version: QuestionVersion, by: Membership | None = None) -> None:
    """Take another version, with its check and approval. The bank follows if no one else has its newest.

    A passage that other questions share stays as it is, which makes this a new version.
    """
    with rearranging(item.exam) as arrangement:
        require_unchanged(item)
        if item.exam.items.exclude(pk=item.pk).filter(version__question=version.question_id).exists():
            raise BadInput(_("The exam has this question already."))
        left = QuestionVersion.objects.filter(
            pk=item.version_id, question=version.question_id, is_latest=True, keeper=keeper_for(item.exam)
        )
        present, wanted = item.version.as_question(), version.as_question()
        _hold(item, version)
        if left.filter(items=None).update(is_latest=False):
            version.is_latest = True
            version.save(update_fields=["is_latest"])
        if material(wanted) != material(present) and arrangement.sharing(item):
            give_passage(arrangement, [item], present, by)
            item.refresh_from_db()
        arrangement.note_version(item, item.version)


def is_borrowed(item: ExamItem) -> bool:
    """Whether another exam held this version first, as the original of a copy does, or another keeps it."""
    is_anothers = item.exam.items.filter(_kept_by_another(item.exam), pk=item.pk).exists()
    return is_anothers or item.version.items.filter(created_at__lt=item.created_at).exists()


def make_questions_its_own(exam: Exam) -> None:
    """Before work that is recorded on the versions themselves, and so would change a colleague's."""
    if (borrowed := exam.items.filter(_kept_by_another(exam)).select_related("version__question")).exists():
        with changing(exam):
            keeper_id = keeper_for(exam)
            for item in borrowed:
                item.version = separate_copy(item.version, keeper_id)
                item.save(update_fields=["version"])


def _kept_by_another(exam: Exam) -> Q:
    return Q(version__keeper__isnull=False) & ~Q(version__keeper=exam.owner_id)


def move_question(item: ExamItem, number: int, past: UUID | None = None) -> None:
    """Moves it, with its other parts, to the place and section of the exam's `number`th question.

    `past` is the neighbour that was shown there.
    """
    with rearranging(item.exam) as arrangement:
        (block, parts), numbered = arrangement.find(item), arrangement.numbered
        now, wanted = numbered.index(parts), min(max(number, 1), len(numbered)) - 1
        if now == wanted:
            return
        if past and (abs(now - wanted) > 1 or numbered[wanted][0].pk != past):
            raise order_changed()
        target, neighbour = arrangement.find(numbered[wanted][0])
        block.numbered.remove(parts)
        target.numbered.insert(target.numbered.index(neighbour) + (wanted > now), parts)


def remove_question(item: ExamItem) -> None:
    """The question stays in the bank."""
    with rearranging(item.exam) as arrangement:
        if item in arrangement.items:
            ExamItem.objects.filter(pk=arrangement.take(item).pk).delete()


def set_points(item: ExamItem, points: Decimal, shown: Decimal | None = None) -> None:
    set_points_of(item.exam, {item.pk: shown}, points)
    item.points = valid_points(points)


def set_points_of(exam: Exam, shown: Mapping[UUID, Decimal | None], points: Decimal) -> None:
    """Of all these items or of none. `shown` has, by item, the points that the teacher saw."""
    points = valid_points(points)
    with changing(exam):
        rows = exam.items.filter(pk__in=shown)
        for item in rows.select_related("version"):
            if shown[item.pk] is not None and item.points not in (shown[item.pk], points):
                raise ChangedMeanwhile(
                    _("Someone changed these points in the meantime. Yours weren't saved.")
                )
            if fault := points_fault(replace(item.as_question(), points=points)):
                number = Arrangement.of(exam).numbers()[item]
                raise BadInput(_("Question {number}: {message}").format(number=number, message=fault))
        rows.update(points=points)


def valid_points(points: Decimal) -> Decimal:
    if not points.is_finite() or not 0 <= points <= limits.MAX_POINTS:
        raise BadInput(_("Points must be a number from 0 to {limit}.").format(limit=limits.MAX_POINTS))
    return round(points, POINT_PLACES)


@transaction.atomic
def duplicate_exam(exam: Exam, *, by: Membership | None = None) -> Exam:
    title = _("Copy of {title}").format(title=exam)[: limits.MAX_NAME]
    kept = ("language", "subject", "grade", "instructions", "section_list", "target_points")
    copy = Exam.objects.create(title=title, **owned_by(by), **Exam.objects.values(*kept).get(pk=exam.pk))
    items = items_of(exam)
    for position, item in enumerate(items):
        item.pk, item.exam, item.position, item.created_at = uuid4(), copy, position, copy.created_at
    ExamItem.objects.bulk_create(items, BATCH)
    return copy


@transaction.atomic
def delete_exam(exam: Exam) -> None:
    """Its questions stay in the bank: the school's, or their keeper's."""
    for workflow in Workflow.objects.filter(status__in=UNFINISHED, input__exam=str(exam.pk)):
        cancel_workflow(workflow)
    try:
        exam.delete()
    except (ProtectedError, RestrictedError):
        raise BadInput(_("This exam has been published. Delete its assignments first.")) from None


def _hold(item: ExamItem, version: QuestionVersion) -> None:
    item.version, item.own_approval = version, None
    changed, question = ["version", "own_approval"], version.as_question()
    if (fixed := type_of(question).fixed_points(question.body)) is not None:
        item.points, changed = valid_points(fixed), [*changed, "points"]
    item.save(update_fields=changed)


def _ask_for_checks(exam: Exam, versions: Sequence[QuestionVersion], by: Membership | None) -> None:
    if unchecked := [version for version in versions if version.check_stage == CheckStage.CODE]:
        questions_changed.send(Exam, exam=exam, versions=unchecked, by=by)


def _bank_question(exam: Exam) -> BankQuestion:
    return BankQuestion(subject=exam.subject, grade=exam.grade, language=exam.language)


def _store(versions: Sequence[QuestionVersion], questions: Sequence[Question]) -> None:
    store_images(image for question in questions for image in question.all_images)
    BankQuestion.objects.bulk_create([version.question for version in versions], BATCH)
    QuestionVersion.objects.bulk_create(versions, BATCH)


def _append(
    exam: Exam, versions: Sequence[QuestionVersion], questions: Sequence[Question], position: int | None
) -> list[ExamItem]:
    """Each as a numbered question of its own."""
    whole = [replace(question, part="") for question in questions]
    with rearranging(exam) as arrangement:
        items = ExamItem.objects.bulk_create(_new_items(exam, versions, whole, position), BATCH)
        for item, question in zip(items, whole, strict=True):
            arrangement.add(item, question, question.section)
    return items


def _new_items(
    exam: Exam,
    versions: Sequence[QuestionVersion],
    questions: Sequence[Question],
    position: int | None = None,
) -> list[ExamItem]:
    """A question keeps its id unless the exam already has one by that name."""
    positions = dict(exam.items.values_list("label", "position"))
    if len(positions) + len(versions) > limits.MAX_QUESTIONS:
        raise BadInput(_("An exam holds at most {limit} questions.").format(limit=limits.MAX_QUESTIONS))
    first = max(positions.values(), default=-1) + 1 if position is None else position
    items = []
    for at, (version, question) in enumerate(zip(versions, questions, strict=True), first):
        label = question.id
        if not label or label in positions:
            label = next(f"q{number}" for number in count(at + 1) if f"q{number}" not in positions)
        positions[label] = at
        fixed = type_of(question).fixed_points(question.body)
        points = valid_points(Decimal(question.points) if fixed is None else fixed)
        items.append(
            ExamItem(
                exam=exam,
                version=version,
                label=label,
                position=at,
                points=points,
                section=question.section,
                part=question.part,
            )
        )
    return items
