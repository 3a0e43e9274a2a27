"""Copy a corrected key to the exam and the bank, so that the next class doesn't get the old one."""

from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from exams.authoring.edits import edit_question
from exams.authoring.versions import approve, revise
from exams.models import AssignmentItem, ExamItem, QuestionVersion
from exams.question_types import mark_scheme
from exams.question_types.results import key_in_words, key_of
from exams.questions import Question, Verdict
from exams.results.regrades import Decision, Remedy, rekeyed, same_wording
from exams.sharing.access import may_edit
from exams.sharing.questions import may_change
from schools.models import Membership
from textio.errors import BadInput


def key_to_correct(item: AssignmentItem, decision: Decision, by: Membership) -> str:
    """The key that the exam has now, if the decision would give it another."""
    if not _may_correct(item, decision, by):
        return ""
    version = _current(item)[1]
    return key_in_words(version.as_question()) if _corrected(item, decision, version) else ""


@transaction.atomic
def correct_exam(item: AssignmentItem, decision: Decision, *, by: Membership) -> None:
    if not _may_correct(item, decision, by):
        return
    in_exam, version = _current(item)
    if corrected := _corrected(item, decision, version):
        version = (
            edit_question(in_exam, corrected, by=by, in_bank_too=may_change(by, version)).version
            if in_exam
            else revise(version, corrected, by=by)
        )
        if version.verdict != Verdict.REJECTED:
            approve(version, by, _("The key was corrected in a regrade."))


def _may_correct(item: AssignmentItem, decision: Decision, by: Membership) -> bool:
    if decision.remedy not in (Remedy.NEW_KEY, Remedy.RESTORE) or mark_scheme(item.as_question()):
        return False
    exam, (in_exam, version) = item.assignment.exam, _current(item)
    if not (may_edit(by, exam) if in_exam else may_change(by, version)):
        message = _("You can't edit the exam's question, so its key stays as it is there. Tell {owner}.")
        raise BadInput(message.format(owner=exam.owner if in_exam else version.keeper))
    return True


def _current(item: AssignmentItem) -> tuple[ExamItem | None, QuestionVersion]:
    """The question as the exam has it or, once it has left the exam, as the bank does."""
    question = item.version.question
    in_exam = item.assignment.exam.items.filter(version__question=question).first()
    return in_exam, in_exam.version if in_exam else question.versions.latest("is_latest", "number")


def _corrected(item: AssignmentItem, decision: Decision, version: QuestionVersion) -> Question | None:
    """Only while it asks what was sat: a key chosen for that may not fit a later wording."""
    published, current = item.as_question(), version.as_question()
    if not same_wording(published, current):
        raise BadInput(
            _("The exam's question has been edited since it was sat, so check its key there yourself.")
        )
    key = published if decision.remedy == Remedy.RESTORE else rekeyed(published, decision)
    if key_of(key) == key_of(current):
        return None
    corrected = rekeyed(current, Decision(Remedy.NEW_KEY, key_of(key)))
    return replace(corrected, explanation=corrected.explanation or key.explanation)
