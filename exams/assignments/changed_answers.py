"""What becomes of a teacher's own mark when the student changes the answer."""

from collections.abc import Sequence
from itertools import zip_longest

from django.db.models import F
from django.utils.translation import gettext as _

from exams.assignments.marks import derive_mark, worth
from exams.models import Answer, MarkChange, Regrade
from exams.models.suggestion import Suggestion


def end_override(answer: Answer, value: Sequence[str]) -> None:
    """A mark set by hand judged the stored answer, so a different `value` ends it. Call it under locked()."""
    if any(old != new for old, new in zip_longest(answer.value, value, fillvalue="")):
        end_mark(answer, value)


def end_mark(answer: Answer, value: Sequence[str] | None = None) -> None:
    """The work has changed, in its photos or to this `value`. A page that showed the old can't mark it."""
    Answer.objects.filter(pk=answer.pk).update(
        override=None, rubric_lines=[], marked_by=None, mark_revision=F("mark_revision") + 1
    )
    Suggestion.objects.filter(answer=answer).delete()
    if answer.override is None:
        return
    item, assignment = answer.item, answer.attempt.assignment
    rule, value = assignment.marking_rule, answer.value if value is None else value
    old = derive_mark(item, answer.value, answer.override, rule, answer.variant)
    new = derive_mark(item, value, None, rule, answer.variant)
    summary = _("A mark set by hand was removed, because the student changed the answer.")
    MarkChange.objects.create(
        regrade=Regrade.objects.create(assignment=assignment, item=item, summary=summary),
        answer=answer,
        old_mark=old.fraction * worth(item),
        old_status=old.status,
        new_mark=new.fraction * worth(item),
        new_status=new.status,
    )
