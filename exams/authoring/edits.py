"""What a teacher does to an exam. Pages, the API, imports and the writing agent all come through here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from itertools import accumulate, count
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import ProtectedError, RestrictedError
from django.utils import timezone
from django.utils.translation import gettext as _

from exams import limits
from exams.authoring.images import store_images, with_image_data
from exams.authoring.signals import questions_changed
from exams.authoring.versions import Provenance, draft_version, revise, says_the_same
from exams.formats.exam_json import with_ids
from exams.models import BankQuestion, Exam, ExamItem, Origin, QuestionVersion
from exams.models.layout import POINT_PLACES
from exams.questions import Check, ExamContent, Question
from schools.models import Membership
from telemetry.models import UNFINISHED, Workflow
from telemetry.workflows import cancel_workflow
from textio.errors import BadInput

BATCH = 200


class ChangedMeanwhile(BadInput):
    """Someone else changed or removed the question after this person last saw it."""


def create_exam(content: ExamContent, *, by: Membership | None = None, origin: str = Origin.TEACHER) -> Exam:
    """Runs the checks by code and no model. A check that comes with a question is ignored."""
    exam = Exam(
        title=content.title,
        language=content.language,
        subject=content.subject,
        grade=content.grade,
        instructions=content.instructions,
        target_points=content.target_points,
        created_by=by,
    )
    exam.sections = content.sections
    questions = with_ids(content.questions)
    versions = [draft_version(_bank_question(exam), each, Provenance(origin), by) for each in questions]
    with transaction.atomic():
        exam.save()
        _store(versions, questions)
        _append(exam, versions, questions)
    return exam


def describe_exam(exam: Exam, *, title: str, subject: str, grade: int | None, language: str) -> None:
    """Its questions that had no subject, grade or language take these, so that the bank can find them."""
    with changing(exam):
        Exam.objects.filter(pk=exam.pk).update(title=title, subject=subject, grade=grade, language=language)
        questions = BankQuestion.objects.filter(versions__items__exam=exam)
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
    """Without a finished `check`, code checks it now and the checks by model are asked for."""
    version = draft_version(_bank_question(exam), question, provenance or Provenance(), by, check=check)
    with changing(exam):
        _store([version], [question])
        [item] = _append(exam, [version], [question], position)
        if check is None:
            questions_changed.send(Exam, exam=exam, versions=[version], by=by)
    return item


def add_from_bank(
    exam: Exam, versions: Sequence[QuestionVersion], position: int | None = None
) -> list[ExamItem]:
    """Adds those that the exam doesn't hold yet, with their checks and approvals."""
    with changing(exam):
        held = set(exam.items.values_list("version__question", flat=True))
        new = list({v.question_id: v for v in versions if v.question_id not in held}.values())
        return _append(exam, new, [version.as_question() for version in new], position)


def edit_question(
    item: ExamItem,
    question: Question,
    *,
    by: Membership | None = None,
    provenance: Provenance | None = None,
    check: Check | None = None,
) -> ExamItem:
    """A new version in this exam alone; the item's points stay. `item.version` is what the editor saw.

    A model's rewrite (which has a `provenance`) is another question, and so is a new stem for a question
    that came from another exam. The bank then keeps both.
    """
    with changing(item.exam):
        require_unchanged(item)
        if check is None and says_the_same(item.version, question):
            return item
        is_new = bool(provenance) or (question.stem != item.version.content["stem"] and is_borrowed(item))
        revised = revise(
            item.version, question, by=by, provenance=provenance, check=check, as_new_question=is_new
        )
        _hold(item, revised)
        if check is None:
            questions_changed.send(Exam, exam=item.exam, versions=[item.version], by=by)
    return item


def restore_version(item: ExamItem, version: QuestionVersion) -> None:
    """Take another version, with its check and approval. The bank follows if no one else has its newest."""
    with changing(item.exam):
        require_unchanged(item)
        if item.exam.items.exclude(pk=item.pk).filter(version__question=version.question_id).exists():
            raise BadInput(_("The exam has this question already."))
        left = QuestionVersion.objects.filter(
            pk=item.version_id, question=version.question_id, is_latest=True
        )
        _hold(item, version)
        if left.filter(items=None).update(is_latest=False):
            version.is_latest = True
            version.save(update_fields=["is_latest"])


def is_borrowed(item: ExamItem) -> bool:
    """Whether another exam held this version first, as the original of a copy does."""
    return item.version.items.filter(created_at__lt=item.created_at).exists()


def move_question(item: ExamItem, number: int, past: UUID | None = None) -> None:
    """Make it the exam's question `number`, counting from 1. `past` is the neighbour that was shown there."""
    with changing(item.exam):
        items = list(item.exam.items.only("position", "exam"))
        if item not in items:
            raise ChangedMeanwhile(_("This question has been removed from the exam."))
        now, wanted = items.index(item), min(max(number, 1), len(items)) - 1
        if past and now != wanted and (abs(now - wanted) > 1 or items[wanted].pk != past):
            raise ChangedMeanwhile(_("The order of the questions has just changed, so nothing was moved."))
        # The gaps stay: a question that is still being written, or is put back, has its place in one.
        places = list(accumulate((each.position for each in items), lambda last, at: max(last + 1, at)))
        items.insert(wanted, items.pop(now))
        moved = [
            ExamItem(pk=each.pk, position=at)
            for at, each in zip(places, items, strict=True)
            if each.position != at
        ]
        ExamItem.objects.bulk_update(moved, ["position"], BATCH)


def remove_question(item: ExamItem) -> None:
    """The question stays in the bank."""
    with changing(item.exam):
        ExamItem.objects.filter(pk=item.pk).delete()


def set_points(item: ExamItem, points: Decimal, shown: Decimal | None = None) -> None:
    item.points = valid_points(points)
    with changing(item.exam):
        row = ExamItem.objects.filter(pk=item.pk)
        if shown is not None and row.exclude(points__in=[shown, item.points]).exists():
            raise ChangedMeanwhile(_("Someone changed these points in the meantime. Yours weren't saved."))
        row.update(points=item.points)


def valid_points(points: Decimal) -> Decimal:
    if not points.is_finite() or not 0 <= points <= limits.MAX_POINTS:
        raise BadInput(_("Points must be a number from 0 to {limit}.").format(limit=limits.MAX_POINTS))
    return round(points, POINT_PLACES)


@transaction.atomic
def duplicate_exam(exam: Exam, *, by: Membership | None = None) -> Exam:
    title = _("Copy of {title}").format(title=exam)[: limits.MAX_NAME]
    copy = Exam.objects.create(
        title=title, language=exam.language, subject=exam.subject, grade=exam.grade, created_by=by
    )
    items = items_of(exam)
    for position, item in enumerate(items):
        item.pk, item.exam, item.position, item.created_at = uuid4(), copy, position, copy.created_at
    ExamItem.objects.bulk_create(items, BATCH)
    return copy


@transaction.atomic
def delete_exam(exam: Exam) -> None:
    """Its questions stay in the bank."""
    for workflow in Workflow.objects.filter(status__in=UNFINISHED, input__exam=str(exam.pk)):
        cancel_workflow(workflow)
    try:
        exam.delete()
    except (ProtectedError, RestrictedError):
        raise BadInput(_("This exam has been published. Delete its assignments first.")) from None


@contextmanager
def changing(exam: Exam) -> Iterator[None]:
    """One change at a time: the update holds the exam's row until the transaction ends."""
    with transaction.atomic():
        exam.updated_at = timezone.now()
        if not Exam.objects.filter(pk=exam.pk).update(updated_at=exam.updated_at):
            raise ChangedMeanwhile(_("This exam has been deleted."))
        yield


def require_unchanged(item: ExamItem) -> None:
    current = ExamItem.objects.filter(pk=item.pk).values_list("version", flat=True).first()
    if current is None:
        raise ChangedMeanwhile(_("This question has been removed from the exam."))
    if current != item.version_id:
        raise ChangedMeanwhile(_("Someone changed this question in the meantime."))


def _hold(item: ExamItem, version: QuestionVersion) -> None:
    item.version, item.own_approval = version, None
    item.save(update_fields=["version", "own_approval"])


def _bank_question(exam: Exam) -> BankQuestion:
    return BankQuestion(subject=exam.subject, grade=exam.grade, language=exam.language)


def _store(versions: Sequence[QuestionVersion], questions: Sequence[Question]) -> None:
    store_images(image for question in questions for image in question.all_images)
    BankQuestion.objects.bulk_create([version.question for version in versions], BATCH)
    QuestionVersion.objects.bulk_create(versions, BATCH)


def _append(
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
        points = valid_points(Decimal(question.points))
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
    return ExamItem.objects.bulk_create(items, BATCH)
