"""A teacher's own mark for one answer. It outlasts regrades, and follows a change of points."""

from decimal import Decimal
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.marks import regrade_attempts, worth
from exams.marking import show_score
from exams.maths.arithmetic import show_decimal
from exams.models import Answer, AssignmentItem
from schools.models import Membership
from textio.errors import BadInput

MAX_COMMENT = 2000
MARK_PLACES = 4


def override_points(answer: Answer, item: AssignmentItem) -> Decimal | None:
    """The teacher's mark as the form shows it."""
    if answer.override is None:
        return None
    return Decimal(show_decimal(answer.override * worth(item), MARK_PLACES))


def check_points(answer: Answer, item: AssignmentItem, points: Decimal | None) -> None:
    if not answer.status:
        raise BadInput(_("This attempt is still open. Mark it once it is handed in."))
    most = worth(item)
    if points not in (None, override_points(answer, item)) and not (most and 0 <= (points or 0) <= most):
        raise BadInput(_("Give a mark from 0 to {most}.").format(most=show_score(most)))


def override_mark(answer: Answer, points: Decimal | None, comment: str, *, by: Membership) -> None:
    """With `points` None, the key marks it again."""
    with locked(answer.attempt.assignment_id) as assignment:
        answer = Answer.objects.select_related("item", "attempt").get(pk=answer.pk)
        check_points(answer, answer.item, points)
        before, answer.comment = answer.override, comment
        # The form sends the mark back with a comment: rounded, or as 0 while its question is dropped.
        if points != override_points(answer, answer.item):
            answer.override = None if points is None else Fraction(points) / worth(answer.item)
        answer.save(update_fields=["override", "comment"])
        if answer.override != before:
            # The summary names nobody, so erasing a student leaves no trace of them in the log.
            summary = _("A mark set by hand was removed.") if points is None else _("A mark was set by hand.")
            regrade_attempts(assignment, summary, by=by, item=answer.item, attempts=[answer.attempt])
