"""Undoing what the assistant did, but never a teacher's later work."""

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.generation.actions import cancel_generation
from agents.models import Change, ChangeKind
from exams.authoring import edits
from exams.authoring.places import put_back
from exams.authoring.states import State, exam_state
from exams.models import Exam, QuestionVersion
from exams.sharing.access import may_edit, may_share
from telemetry.models import UNFINISHED
from textio.errors import BadInput


@transaction.atomic
def undo_change(change: Change) -> None:
    """Safe to repeat. Raises BadInput, and changes nothing, unless things are as the change left them."""
    change.refresh_from_db(from_queryset=Change.objects.select_for_update())
    if change.undone_at:
        return
    if (exam := change.exam) is None or not change.can_undo:
        raise BadInput(_("There is nothing to undo."))
    allowed = may_share if change.kind == ChangeKind.NEW_EXAM else may_edit
    if not allowed(change.turn.conversation.teacher, exam):
        raise BadInput(_("You can no longer change this exam."))
    # First, so that no question is added between reading the exam and undoing.
    if change.generation:
        cancel_generation(change.generation)
    with edits.changing(exam):
        exam.refresh_from_db()
        left = left_by(change)
        if not _still_holds(change, exam, left):
            raise BadInput(
                _("The exam has been changed since. Undo those changes first, or use the exam's own page.")
            )
        _take_back(change, exam, left)
    Change.objects.filter(pk=change.pk).update(undone_at=timezone.now())
    change.refresh_from_db()


def left_by(change: Change) -> State:
    left = dict(change.left or {})
    if change.generation:
        for written in change.generation.slots.exclude(version=None).values_list("left", flat=True):
            left |= written
    return left


def versions_put_in(change: Change) -> list[QuestionVersion]:
    if change.generation is None:
        return [change.after] if change.after else []
    return [slot.version for slot in change.generation.slots.select_related("version") if slot.version]


def _still_holds(change: Change, exam: Exam, left: State) -> bool:
    now = exam_state(exam)
    if change.kind == ChangeKind.NEW_EXAM:
        others = exam.generations.exclude(pk__in=[change.generation_id] if change.generation_id else [])
        is_awaited = others.filter(Q(workflow__status__in=UNFINISHED) | Q(awaits_teacher=True)).exists()
        return now == left and not is_awaited
    # A rewrite leaves the place and the points alone, and so does its undoing.
    ignored = ("position", "points") if change.kind == ChangeKind.REWRITE else ()
    return all(
        now[name][fact] == value
        for name in left.keys() & now.keys()
        for fact, value in left[name].items()
        if fact not in ignored
    )


def _take_back(change: Change, exam: Exam, left: State) -> None:
    if change.kind == ChangeKind.NEW_EXAM:
        edits.delete_exam(exam)
    elif change.kind in (ChangeKind.REWRITE, ChangeKind.REMOVE):
        _put_back(change, exam)
    else:
        exam.items.filter(label__in=left).delete()
        if change.generation:  # or the exam's page would offer to write the rest
            change.generation.delete()


def _put_back(change: Change, exam: Exam) -> None:
    place, version = dict(change.place), change.before
    if version is None:
        raise BadInput(_("There is nothing to undo."))
    namesake = exam.items.filter(label=place["label"]).first()
    if change.kind == ChangeKind.REWRITE:
        if (item := namesake) is None:
            raise BadInput(_("This question has been removed from the exam."))
        edits.restore_version(item, version)
        place = {"own_approval_id": place["own_approval_id"]}
    elif added := edits.add_from_bank(exam, [version]):
        [item] = added
        if namesake:
            del place["label"]
    else:
        raise BadInput(_("The exam has this question already."))
    put_back(item, place)
