"""Storing a long exam in short transactions, so that nobody's save waits for it.

Until the last of them the exam is unlisted, and its questions aren't in the bank.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.authoring.edits import valid_points
from exams.authoring.images import store_images
from exams.authoring.versions import Provenance, draft_version
from exams.formats.exam_json import with_ids
from exams.models import BankQuestion, Exam, ExamItem, Origin, QuestionVersion
from exams.questions import ExamContent, Question
from exams.sharing.access import owned_by
from schools.models import Membership
from textio.errors import BadInput

BATCH = 200
ABANDONED_AFTER = timedelta(hours=1)
_UNFINISHED = {"is_practice": True, "title": "(unfinished import)"}
Transaction = Callable[[], AbstractContextManager[object]]


def store_in_batches(
    content: ExamContent,
    doubts: Sequence[Sequence[str]],
    exam_id: UUID,
    by: Membership | None,
    held: Transaction = transaction.atomic,
) -> Exam:
    """Carries on where an earlier call with this id was interrupted. After an error nothing is left.

    `doubts` are each question's. One that has any awaits a teacher's approval.
    """
    for abandoned in _unfinished().filter(updated_at__lt=timezone.now() - ABANDONED_AFTER):
        discard_unfinished(abandoned.pk)
    questions = with_ids(content.questions)
    about = {"subject": content.subject, "grade": content.grade, "language": content.language}
    try:
        with held():
            exam, _new = Exam.objects.get_or_create(pk=exam_id, defaults=about | owned_by(by) | _UNFINISHED)
        for first in range(count_stored(exam_id), len(questions), BATCH):
            _store_batch(exam, questions[first : first + BATCH], first, doubts, by, held)
        with held():
            if QuestionVersion.objects.filter(items__exam=exam).update(is_latest=True) != len(questions):
                raise BadInput(_("The import was interrupted. Choose the file again."))
            exam.title, exam.is_practice = content.title, False
            exam.instructions, exam.target_points = content.instructions, content.target_points
            exam.sections, exam.updated_at = content.sections, timezone.now()
            exam.save()
    except Exception:
        discard_unfinished(exam_id)
        raise
    return exam


def count_stored(exam_id: UUID) -> int:
    return ExamItem.objects.filter(exam=exam_id).count()


def discard_unfinished(exam_id: UUID) -> None:
    """From the end, so that whatever an interruption leaves is still the start of the file."""
    exam = _unfinished().filter(pk=exam_id)
    items = ExamItem.objects.filter(exam=exam_id, exam__in=exam).order_by("-position")
    while last := dict(items.values_list("pk", "version__question")[:BATCH]):
        with transaction.atomic():
            ExamItem.objects.filter(pk__in=last).delete()
            BankQuestion.objects.filter(pk__in=last.values()).delete()
    exam.delete()


def _unfinished() -> QuerySet[Exam]:
    return Exam.objects.filter(**_UNFINISHED)


def _store_batch(
    exam: Exam,
    questions: Sequence[Question],
    first: int,
    doubts: Sequence[Sequence[str]],
    by: Membership | None,
    held: Transaction,
) -> None:
    items = []
    for position, question in enumerate(questions, first):
        for image in question.all_images:
            store_images([image])
        owner = BankQuestion(subject=exam.subject, grade=exam.grade, language=exam.language)
        provenance = Provenance(Origin.IMPORTED, doubts="\n".join(doubts[position]))
        version = draft_version(owner, question, provenance, by, keeper_id=exam.keeper_id)
        version.is_latest = False
        place = {"label": question.id, "section": question.section, "part": question.part}
        points = valid_points(question.points)
        items.append(ExamItem(exam=exam, version=version, position=position, points=points, **place))
    with held():
        Exam.objects.filter(pk=exam.pk).update(updated_at=timezone.now())
        BankQuestion.objects.bulk_create([item.version.question for item in items])
        QuestionVersion.objects.bulk_create([item.version for item in items])
        ExamItem.objects.bulk_create(items)
