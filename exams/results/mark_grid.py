"""Marks from paper, typed for each student and question. A student's first mark enters their paper."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.marks import pinned_items, worth
from exams.assignments.roster import students_of
from exams.hand_marks.marks import HandMark, give_marks, override_points
from exams.marking import Status, show_score
from exams.models import Answer, Assignment, AssignmentItem, Attempt
from exams.results.paper import OWN, PaperQuestion, own_papers, paper_version
from exams.results.paper_answers import add_papers
from exams.typed_marks import read_mark
from schools.models import Membership
from textio.errors import BadInput

CELLS_AT_ONCE = 200


@dataclass(frozen=True)
class GridRow:
    student: Membership
    paper: Attempt | None
    sat_online: bool
    cells: list[tuple[AssignmentItem, str, str]]  # with the teacher's mark and the key's, or ""
    drawn: set[UUID]  # the items on their paper


@dataclass
class TypedCell:
    student: UUID
    item: UUID
    text: str
    stored: str  # the mark that the page showed; after saving, the one that there is
    error: str = ""


def grid_rows(
    assignment: Assignment, version: str, students: Sequence[Membership], items: Sequence[AssignmentItem]
) -> list[GridRow]:
    attempts = list(assignment.attempts.filter(student__in=students))
    papers = {one.student_id: one for one in attempts if one.paper}
    online = {one.student_id for one in attempts} - papers.keys()
    answers = _answers(assignment, [student.pk for student in students])
    drawn = _questions_of(answers, _layouts(assignment, version, students))

    def cell(student: Membership, item: AssignmentItem) -> tuple[AssignmentItem, str, str]:
        answer = answers.get((student.pk, item.pk))
        by_key = answer and answer.override is None and answer.status != Status.REVIEW
        return item, _stored(answer, item), show_score(answer.mark) if answer and by_key else ""

    return [
        GridRow(one, papers.get(one.pk), one.pk in online, [cell(one, item) for item in items], drawn[one.pk])
        for one in students
    ]


def save_cells(assignment: Assignment, version: str, cells: Sequence[TypedCell], *, by: Membership) -> None:
    """Saves each cell that is right, and gives the others an `error`."""
    items = {item.pk: item for item in grid_items(assignment, version)}
    with locked(assignment.pk) as current:
        students = students_of(current, by).in_bulk({cell.student for cell in cells})
        answers, good = _answers(current, list(students)), []
        layouts = _layouts(current, version, list(students.values()))
        on_paper = _questions_of(answers, layouts)
        for cell in cells:
            try:
                if cell.student not in students or cell.item not in items:
                    raise BadInput(_("That answer is no longer there, or isn't yours to mark."))
                if cell.item not in on_paper[cell.student]:
                    raise BadInput(_("That question isn't on this student's paper."))
                answer = answers.get((cell.student, cell.item))
                points = _points(cell, answer, items[cell.item])
            except BadInput as error:
                cell.error = str(error)
            else:
                good += [(cell, points)] if answer or points is not None else []
        new = {students[cell.student] for cell, _mark in good if (cell.student, cell.item) not in answers}
        if new:
            for group in [[one] for one in new] if version == OWN else [list(new)]:
                add_papers(current, version, layouts[group[0].pk], dict.fromkeys(group))
            answers = _answers(current, list(students))
        give_marks(
            current, [HandMark(answers[cell.student, cell.item].pk, points) for cell, points in good], by=by
        )
        answers = _answers(current, list(students))
        for cell, _mark in good:
            cell.stored = _stored(answers[cell.student, cell.item], items[cell.item])


def grid_items(assignment: Assignment, version: str) -> list[AssignmentItem]:
    """Students' own papers may have any question of a pool."""
    if version == OWN:
        return list(pinned_items(assignment))
    return [one.item for one in paper_version(assignment, version)]


def _layouts(
    assignment: Assignment, version: str, students: Sequence[Membership]
) -> dict[UUID, list[PaperQuestion]]:
    if version == OWN:
        return dict(zip((one.pk for one in students), own_papers(assignment, students), strict=True))
    return dict.fromkeys((one.pk for one in students), paper_version(assignment, version))


def _questions_of(
    answers: Iterable[tuple[UUID, UUID]], layouts: Mapping[UUID, list[PaperQuestion]]
) -> dict[UUID, set[UUID]]:
    """By student: the items of the paper that they have, or else of the one that they would get."""
    entered = defaultdict(set)
    for student, item in answers:
        entered[student].add(item)
    return {student: {one.item.pk for one in layout} for student, layout in layouts.items()} | entered


def papers_of(assignment: Assignment, students: Sequence[UUID]) -> QuerySet[Attempt]:
    return assignment.attempts.filter(student__in=students).exclude(paper="")


def _points(cell: TypedCell, answer: Answer | None, item: AssignmentItem) -> Decimal | None:
    points = read_mark(cell.text, worth(item))
    if points is not None and not worth(item):
        raise BadInput(_("This question is worth no points."))
    shown, cell.stored = cell.stored, _stored(answer, item)
    if cell.stored not in (shown, "" if points is None else f"{points.normalize():f}"):
        message = _("This was changed to “%(value)s” after you opened the page. Save again to replace that.")
        raise BadInput(message % {"value": cell.stored})
    return points


def _answers(assignment: Assignment, students: Sequence[UUID]) -> dict[tuple[UUID, UUID], Answer]:
    found = Answer.objects.filter(attempt__in=papers_of(assignment, students)).select_related("attempt")
    return {(answer.attempt.student_id, answer.item_id): answer for answer in found.order_by()}


def _stored(answer: Answer | None, item: AssignmentItem) -> str:
    points = override_points(answer, item) if answer else None
    return "" if points is None else f"{points.normalize():f}"
