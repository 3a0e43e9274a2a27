"""Who has been shown an exam's keys, so that a teacher knows before giving them another chance."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from exams.assignments.access import locked, within_reach
from exams.assignments.same_questions import shared_labels
from exams.models import Assignment, KeysSeen, QuestionVersion
from schools.models import Membership
from schools.quick_reads import QuickRead
from textio.errors import BadInput

_SEEN_BY = QuickRead("FROM exams_keysseen seen WHERE student_id = %s ORDER BY created_at DESC", seen=KeysSeen)


def note_keys_seen(student: Membership, assignment: Assignment, withheld: set[str]) -> None:
    """`withheld` has the labels of the questions whose keys weren't shown this time."""
    before = assignment.keys_seen.filter(student=student).first()
    if before and withheld.issuperset(before.withheld):
        return
    with locked(assignment.pk):  # which erasing the student takes too
        get_object_or_404(Membership, pk=student.pk)
        if before := assignment.keys_seen.filter(student=student).first():
            withheld = withheld.intersection(before.withheld)
        assignment.keys_seen.update_or_create(student=student, defaults={"withheld": sorted(withheld)})


def note_key_practised(student: Membership, version: QuestionVersion) -> None:
    """Practice has shown this question's key, which counts for each assignment of theirs that has it."""
    having = within_reach(student).filter(items__version__question=version.question_id)
    all_seen = student.keys_seen.filter(withheld=[]).values("assignment")
    for assignment in having.exclude(pk__in=all_seen).distinct():
        others = assignment.items.exclude(version__question=version.question_id)
        note_keys_seen(student, assignment, set(others.values_list("label", flat=True)))


def keys_seen_at(assignment: Assignment, student_ids: Sequence[UUID]) -> dict[UUID, datetime]:
    """The first time, for those who have seen one here or in another assignment with the same question."""
    if len(student_ids) == 1:  # as at every start
        seen = [one for (one,) in _SEEN_BY(student_ids[0])]
    else:
        seen = list(KeysSeen.objects.filter(student__in=student_ids).order_by("-created_at"))
    shared = shared_labels(assignment.pk, {one.assignment_id for one in seen})
    counting = (one for one in seen if shared[one.assignment_id].difference(one.withheld))
    return {one.student_id: one.created_at for one in counting}


def having_seen_keys(assignment: Assignment, students: QuerySet[Membership]) -> list[Membership]:
    seen = keys_seen_at(assignment, [student.pk for student in students])
    return [student for student in students if student.pk in seen]


def require_warned(seen: Sequence[Membership], shown: str | None) -> None:
    """`shown` is how many students the page warned of, before the teacher gave more time or attempts."""
    if shown is not None and seen and shown != str(len(seen)):
        message = _(
            "Nothing was changed, because of who has now seen the keys: {names}. Try again to go ahead."
        )
        raise BadInput(message.format(names=", ".join(map(str, seen))))
