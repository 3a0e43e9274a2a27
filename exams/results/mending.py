"""Carry a corrected key back to the exam and the bank, so that the next class doesn't meet the old one."""

from django.db import transaction
from django.utils.translation import gettext as _

from exams.authoring.editing import edit_question
from exams.authoring.versions import approve
from exams.models import AssignmentItem
from exams.questions import Verdict
from exams.results.regrading import Decision, rekeyed
from schools.models import Membership
from textio.errors import BadInput


@transaction.atomic
def mend_exam(item: AssignmentItem, decision: Decision, *, by: Membership) -> None:
    """Only while the exam holds the version that was sat: a key chosen for it may not fit a later wording."""
    corrected = rekeyed(item.as_question(), decision)
    in_exam = item.assignment.exam.items.filter(version__question=item.version.question_id).first()
    if in_exam is None or in_exam.version_id != item.version_id:
        raise BadInput(
            _("The exam's question has been edited since it was sat, so check its key there yourself.")
        )
    version = edit_question(in_exam, corrected, by=by).version
    if version.pk != item.version_id and version.verdict != Verdict.REJECTED:
        approve(version, by, _("The key was corrected in a regrade."))
