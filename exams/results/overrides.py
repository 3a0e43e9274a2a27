"""A teacher's own mark for one answer. It outlasts regrades, and follows a change of points."""

from decimal import Decimal
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.marks import regrade_attempts, worth
from exams.marking import show_score
from exams.models import Answer
from schools.models import Membership
from textio.errors import BadInput

MAX_COMMENT = 2000


def override_mark(answer: Answer, points: Decimal | None, comment: str, *, by: Membership) -> None:
    """With `points` None, the key marks it again."""
    with locked(answer.attempt.assignment_id) as assignment:
        answer = Answer.objects.select_related("item").get(pk=answer.pk)
        most = worth(answer.item)
        if not answer.status:
            raise BadInput(_("This attempt is still open. Mark it once it is handed in."))
        if points is not None and not (most and 0 <= points <= most):
            raise BadInput(_("Give a mark from 0 to {most}.").format(most=show_score(most)))
        before = answer.override
        answer.override, answer.comment = None if points is None else Fraction(points) / most, comment
        answer.save(update_fields=["override", "comment"])
        if answer.override != before:
            # The summary names nobody, so erasing a student leaves no trace of them in the log.
            summary = _("A mark set by hand was removed.") if points is None else _("A mark was set by hand.")
            regrade_attempts(assignment, summary, by=by, item=answer.item)
