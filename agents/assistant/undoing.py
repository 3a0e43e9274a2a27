"""Taking back what the assistant did, without ever taking a teacher's later work with it."""

from collections.abc import Callable
from decimal import Decimal

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.generation.starting import cancel_generation
from agents.models import Change, ChangeKind
from exams.authoring import editing
from exams.models import Exam, ExamItem, QuestionVersion
from textio.errors import BadInput


@transaction.atomic
def undo_change(change: Change) -> None:
    """Safe to repeat. Raises BadInput, and changes nothing, if the question has been edited since."""
    change.refresh_from_db(from_queryset=Change.objects.select_for_update())
    if change.undone_at:
        return
    if change.exam is None or change.kind not in _UNDO:
        raise BadInput(_("There is nothing to undo."))
    # First, so that no question lands between the look at the exam and the undoing.
    if change.generation:
        cancel_generation(change.generation)
    _UNDO[change.kind](change, change.exam)
    Change.objects.filter(pk=change.pk).update(undone_at=timezone.now())
    change.refresh_from_db()


def versions_put_in(change: Change) -> list[QuestionVersion]:
    if change.generation is None:
        return [change.after] if change.after else []
    return [slot.version for slot in change.generation.slots.select_related("version") if slot.version]


def _undo_new_exam(change: Change, exam: Exam) -> None:
    if exam.items.exclude(version__in=versions_put_in(change)).exists():
        raise BadInput(
            _("The exam has been changed since. Undo those changes first, or delete it on its own page.")
        )
    editing.delete_exam(exam)


def _undo_adding(change: Change, exam: Exam) -> None:
    for item in _items_as_left(change, exam):
        editing.remove_question(item)
    # Otherwise the exam's page would offer to write the rest.
    if change.generation:
        change.generation.delete()


def _undo_rewrite(change: Change, exam: Exam) -> None:
    items = _items_as_left(change, exam)
    if not items and (change.generation is None or versions_put_in(change)):
        raise BadInput(_("This question has been removed from the exam."))
    if items and change.before:
        editing.restore_version(items[0], change.before)


def _undo_removal(change: Change, exam: Exam) -> None:
    for item in editing.add_from_bank(exam, [change.before] if change.before else []):
        editing.move_question(item, change.place["number"])
        editing.set_points(item, Decimal(change.place["points"]))
        if not exam.items.filter(label=change.place["label"]).exists():
            ExamItem.objects.filter(pk=item.pk).update(label=change.place["label"])


def _items_as_left(change: Change, exam: Exam) -> list[ExamItem]:
    """The exam's items that hold what the change put in."""
    versions = versions_put_in(change)
    items = list(exam.items.filter(version__question__in=[version.question_id for version in versions]))
    if not {item.version_id for item in items} <= {change.before_id, *(version.pk for version in versions)}:
        raise BadInput(
            _("The question has been changed since. Undo that change first, or edit it on the exam's page.")
        )
    return items


_UNDO: dict[str, Callable[[Change, Exam], None]] = {
    ChangeKind.NEW_EXAM: _undo_new_exam,
    ChangeKind.ADD: _undo_adding,
    ChangeKind.FROM_BANK: _undo_adding,
    ChangeKind.REWRITE: _undo_rewrite,
    ChangeKind.REMOVE: _undo_removal,
}
