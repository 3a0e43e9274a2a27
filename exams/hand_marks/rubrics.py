"""A rubric made or changed while marking. Every answer that has a line follows that line's points."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from uuid import UUID

from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.marks import regrade_attempts
from exams.assignments.regraded_copies import require_values
from exams.assignments.roster import require_all_classes
from exams.authoring.edits import ChangedMeanwhile
from exams.hand_marks.marks import answers_of, rubric_of, share_of
from exams.models import Answer, AssignmentItem
from exams.question_types import MarkScheme, mark_scheme, points_fault, type_of
from exams.questions import Question, RubricLine
from schools.models import Membership
from textio.errors import BadInput

Line = tuple[int | None, RubricLine]  # with its place in the rubric before, unless it is new


def shown_rubric(item: AssignmentItem) -> str:
    return hashlib.sha256(repr((item.regraded_keys, item.points, item.dropped)).encode()).hexdigest()[:16]


def change_rubric(
    item: AssignmentItem, lines: Sequence[Line], points: Decimal, *, shown: str, by: Membership
) -> None:
    """A mark that was typed, and has no lines, keeps its share of the points.

    A teacher of only some of the classes may change it, unless that changes another class's marks.
    """
    with locked(item.assignment_id) as assignment:
        item = assignment.items.select_related("version").get(pk=item.pk)
        if shown != shown_rubric(item):
            raise ChangedMeanwhile(
                _("The rubric was changed after you opened the page. Save again to replace it with this one.")
            )
        old, old_points, rubric = rubric_of(item), item.points, tuple(line for _place, line in lines)
        if (rubric, points) == (old, old_points):
            return
        item.points = points
        item.set_keys([_with_rubric(item.as_question(), rubric)])
        require_values(item)
        places = {before: now for now, (before, _line) in enumerate(lines) if before is not None}
        item.save(update_fields=["regraded_keys", "points"])
        moved = _follow(item, rubric, places)
        if points != old_points or answers_of(assignment, by).filter(pk__in=moved).count() < len(moved):
            require_all_classes(assignment, by)
        summary = _("The rubric's points changed from {old} to {new}.").format(
            old=_in_figures(old, old_points), new=_in_figures(rubric, points)
        )
        is_reworded = (points, [line.points for line in rubric]) == (old_points, [one.points for one in old])
        regrade_attempts(
            assignment, _("The rubric was reworded.") if is_reworded else summary, by=by, item=item
        )


def _with_rubric(question: Question, rubric: tuple[RubricLine, ...]) -> Question:
    scheme = replace(mark_scheme(question) or MarkScheme(), lines=rubric)
    changed = replace(question, body=type_of(question).with_mark_scheme(question.body, scheme))
    if fault := next(type_of(changed).refusals(changed.body), "") or points_fault(changed):
        raise BadInput(fault)
    return changed


def _follow(item: AssignmentItem, rubric: Sequence[RubricLine], places: dict[int, int]) -> list[UUID]:
    """Returns the answers whose marks changed. One that loses all its lines is unmarked again."""
    having, shares, moved = defaultdict(list), {}, []
    for pk, share, lines in item.answers.exclude(rubric_lines=[]).values_list(
        "pk", "override", "rubric_lines"
    ):
        shares[pk] = share
        having[tuple(sorted(places[place] for place in lines if place in places))].append(pk)
    for lines, ids in having.items():
        share = share_of(lines, rubric) if lines else None
        Answer.objects.filter(pk__in=ids).update(override=share, rubric_lines=list(lines))
        moved += [pk for pk in ids if shares[pk] != share]
    return moved


def _in_figures(rubric: Sequence[RubricLine], points: Decimal) -> str:
    return " + ".join(f"{each.normalize():f}" for each in [line.points for line in rubric] or [points])
