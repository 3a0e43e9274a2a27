"""What becomes of a teacher's own mark when the student changes the answer."""

from collections.abc import Sequence
from itertools import zip_longest

from django.utils.translation import gettext as _

from exams.assignments.marks import derive_mark, worth
from exams.models import Answer, MarkChange, Regrade


def end_override(answer: Answer, value: Sequence[str]) -> None:
    """A mark set by hand judged the stored answer, so a different `value` ends it. Call it under locked()."""
    if answer.override is None or all(
        old == new for old, new in zip_longest(answer.value, value, fillvalue="")
    ):
        return
    item, assignment = answer.item, answer.attempt.assignment
    old = derive_mark(item, answer.value, answer.override, assignment.marking_rule, answer.variant)
    new = derive_mark(item, value, None, assignment.marking_rule, answer.variant)
    summary = _("A mark set by hand was removed, because the student changed the answer.")
    MarkChange.objects.create(
        regrade=Regrade.objects.create(assignment=assignment, item=item, summary=summary),
        answer=answer,
        old_mark=old.fraction * worth(item),
        old_status=old.status,
        new_mark=new.fraction * worth(item),
        new_status=new.status,
    )
    Answer.objects.filter(pk=answer.pk).update(override=None)
