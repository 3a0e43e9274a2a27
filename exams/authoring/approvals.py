"""Approving a question in one exam. No other exam changes; the bank follows the exam that had it first."""

from django.utils.translation import gettext as _

from exams.authoring.changes import ChangedMeanwhile, changing, require_unchanged
from exams.authoring.edits import is_borrowed
from exams.authoring.versions import new_approval
from exams.models import ExamItem, QuestionVersion
from exams.models.exam import Approval, approval_in
from schools.models import Membership


def approve_question(item: ExamItem, by: Membership, note: str = "") -> None:
    """`item.version` is what the teacher saw, with its verdict."""
    _record(item, Approval(**new_approval(item.version, by, note)))


def withdraw_approval(item: ExamItem) -> None:
    _record(item, Approval())


def _record(item: ExamItem, approval: Approval) -> None:
    with changing(item.exam):
        require_unchanged(item)
        row = QuestionVersion.objects.filter(pk=item.version_id)
        version = row.select_for_update(no_key=True).get()
        if approval.approved_at and version.verdict != item.version.verdict:
            raise ChangedMeanwhile(
                _("The question or its verdict has just changed. Read it again before you approve.")
            )
        if is_borrowed(item):
            approval.save()
            item.own_approval = approval
        else:
            if (others := version.items.filter(own_approval=None).exclude(pk=item.pk)).exists():
                others.update(own_approval=Approval.objects.create(**approval_in(version)))
            row.update(**approval_in(approval))
            item.version, item.own_approval = row.get(), None
        item.save(update_fields=["own_approval"])
