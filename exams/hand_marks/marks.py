"""A teacher's own mark for an answer. It outlasts regrades, and follows a change of points."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from uuid import UUID

from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.marks import mark_attempts, regrade_attempts, worth
from exams.assignments.roster import attempts_of
from exams.authoring.edits import ChangedMeanwhile
from exams.marking import show_score
from exams.maths.arithmetic import show_decimal
from exams.models import Answer, Assignment, AssignmentItem
from exams.models.scan import is_handwritten
from exams.question_types import mark_scheme
from exams.questions import RubricLine
from schools.models import Membership
from textio.errors import BadInput
from textio.validation import UNSTORABLE

MAX_COMMENT = 2000
MARK_PLACES = 4
FINEST_MARK = 10**6  # as a denominator, so that a program's 0.3333333333333333 is a third

_Stored = tuple[Fraction | None, tuple[int, ...], str]  # an answer's override, rubric lines and comment


@dataclass(frozen=True)
class HandMark:
    """With neither points nor lines, the teacher's mark is removed."""

    answer_id: UUID
    points: Decimal | None = None
    lines: Sequence[int] = ()  # places in the rubric, from 0. If there are any, they give the points.
    comment: str | None = None  # None keeps the comment
    seen: str | None = None  # `shown_answer` of what the teacher saw. None replaces whatever is there.


def shown_answer(answer: Answer) -> str:
    """Differs once the answer or its mark has changed."""
    return f"{answer.mark_revision}-{hashlib.sha256(repr(answer.value).encode()).hexdigest()[:12]}"


def answers_of(assignment: Assignment, teacher: Membership) -> QuerySet[Answer]:
    """Those of the students that they teach."""
    return Answer.objects.filter(attempt__in=attempts_of(assignment, teacher)).order_by()


def rubric_of(item: AssignmentItem) -> tuple[RubricLine, ...]:
    scheme = mark_scheme(item.keys()[0])
    return scheme.lines if scheme else ()


def override_points(answer: Answer, item: AssignmentItem) -> Decimal | None:
    """The teacher's mark as a form shows it."""
    if answer.override is None:
        return None
    return Decimal(show_decimal(answer.override * worth(item), MARK_PLACES))


def check_points(answer: Answer, item: AssignmentItem, points: Decimal | None) -> None:
    if not answer.status:
        raise BadInput(_("This attempt is still open. Mark it once it is handed in."))
    most = worth(item)
    if points not in (None, override_points(answer, item)) and not (most and 0 <= (points or 0) <= most):
        raise BadInput(_("Give a mark from 0 to {most}.").format(most=show_score(most)))


def give_marks(
    assignment: Assignment, marks: Sequence[HandMark], *, by: Membership, amends: bool = False
) -> None:
    """Stores all of them, or raises BadInput and stores none. Giving the mark that is there changes nothing.

    A mark that replaces the key's, or an earlier one, is logged. `amends` says that the teacher is still
    building the mark, line by line, so their own last one needs no entry.
    """
    with locked(assignment.pk) as current:
        # Answers of one attempt must share one object, since each mark moves its score.
        wanted = answers_of(current, by).prefetch_related("attempt")
        answers = wanted.in_bulk([mark.answer_id for mark in marks])
        by_item: dict[UUID, list[HandMark]] = defaultdict(list)
        for mark in marks:
            if mark.answer_id not in answers:
                raise BadInput(_("That answer is no longer there, or isn't yours to mark."))
            by_item[answers[mark.answer_id].item_id].append(mark)
        for item in current.items.filter(pk__in=by_item).select_related("version"):
            _give(current, item, [(answers[mark.answer_id], mark) for mark in by_item[item.pk]], by, amends)


def override_mark(answer: Answer, points: Decimal | None, comment: str | None, *, by: Membership) -> None:
    """One answer's, whatever it has now."""
    give_marks(answer.attempt.assignment, [HandMark(answer.pk, points, comment=comment)], by=by)


def next_revision(item: AssignmentItem) -> int:
    """One that none of its answers has, so answers that share it were marked together. Call it locked."""
    return (item.answers.aggregate(last=Max("mark_revision"))["last"] or 0) + 1


def share_of(lines: Sequence[int], rubric: Sequence[RubricLine]) -> Fraction:
    total = sum(line.points for line in rubric)
    return Fraction(sum(rubric[place].points for place in lines)) / Fraction(total or 1)


def _give(
    assignment: Assignment,
    item: AssignmentItem,
    marks: list[tuple[Answer, HandMark]],
    by: Membership,
    amends: bool,
) -> None:
    scheme = mark_scheme(item.keys()[0])
    updates: dict[_Stored, list[UUID]] = defaultdict(list)
    unlogged, logged = [], defaultdict(list)
    these = item.answers.filter(is_handwritten(), pk__in=[answer.pk for answer, _mark in marks])
    handwritten = set() if scheme else set(these.values_list("pk", flat=True))
    for answer, mark in marks:
        share, lines, comment = _stored(answer, item, scheme.lines if scheme else (), mark)
        by_hand = bool(scheme) or answer.pk in handwritten
        confirms_empty = by_hand and share == 0 and not answer.is_given
        if confirms_empty:  # it stays "not answered"
            share = None
        is_same = (share, list(lines), comment) == (answer.override, answer.rubric_lines, answer.comment)
        if is_same and (answer.marked_by_id or not confirms_empty):
            continue
        if mark.seen not in (None, shown_answer(answer)):
            raise ChangedMeanwhile(_("This answer or its mark changed after you opened the page."))
        updates[share, lines, comment].append(answer.pk)
        if share == answer.override:
            continue
        if by_hand and (answer.override is None or (amends and answer.marked_by_id == by.pk)):
            unlogged.append(answer.attempt)
        else:
            # The summary names nobody, so erasing a student leaves no trace of them in the log.
            summary = _("A mark set by hand was removed.") if share is None else _("A mark was set by hand.")
            logged[summary].append(answer.attempt)
    revision = next_revision(item)
    for (share, lines, comment), ids in updates.items():
        Answer.objects.filter(pk__in=ids).update(
            override=share, rubric_lines=list(lines), comment=comment, marked_by=by, mark_revision=revision
        )
    if unlogged:
        mark_attempts(assignment, unlogged, only=item)
    for summary, attempts in logged.items():
        regrade_attempts(assignment, summary, by=by, item=item, attempts=attempts)


def _stored(answer: Answer, item: AssignmentItem, rubric: Sequence[RubricLine], mark: HandMark) -> _Stored:
    comment = answer.comment if mark.comment is None else mark.comment
    if len(comment) > MAX_COMMENT or UNSTORABLE.search(comment):
        raise BadInput(_("A comment is plain text of at most {limit} characters.").format(limit=MAX_COMMENT))
    lines = tuple(sorted(set(mark.lines)))
    check_points(answer, item, None if lines else mark.points)
    if not set(lines) <= set(range(len(rubric))):
        raise BadInput(_("The rubric has no such line."))
    if lines:
        return share_of(lines, rubric), lines, comment
    # A form sends the mark back with a comment: rounded, or as 0 while its question is dropped.
    if mark.points == override_points(answer, item):
        return answer.override, tuple(answer.rubric_lines), comment
    if mark.points is None:
        return None, (), comment
    return Fraction(mark.points).limit_denominator(FINEST_MARK) / worth(item), (), comment
