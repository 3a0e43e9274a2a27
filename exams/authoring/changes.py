"""One change to an exam at a time, and only on what its teacher saw."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.models import Exam, ExamItem
from textio.errors import BadInput


class ChangedMeanwhile(BadInput):
    """Someone else changed or removed the question after this person last saw it."""


@contextmanager
def changing(exam: Exam) -> Iterator[None]:
    """The update holds the exam's row until the transaction ends."""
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


def order_changed() -> ChangedMeanwhile:
    return ChangedMeanwhile(_("The order of the questions has just changed, so nothing was moved."))
