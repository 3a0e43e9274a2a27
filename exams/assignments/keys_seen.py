"""Who has been shown an exam's keys, so that a teacher knows before giving them another chance."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from exams.assignments.access import locked, within_reach
from exams.models import Assignment, KeysSeen, QuestionVersion
from schools.models import Membership
from textio.errors import BadInput


def note_keys_seen(student: Membership, assignment: Assignment) -> None:
    if not assignment.keys_seen.filter(student=student).exists():
        with locked(assignment.pk):  # which erasing the student takes too
            get_object_or_404(Membership, pk=student.pk).keys_seen.get_or_create(assignment=assignment)


def note_key_practised(student: Membership, version: QuestionVersion) -> None:
    """Practice has shown this question's key, which counts for each assignment of theirs that has it."""
    having = within_reach(student).filter(items__version__question=version.question_id)
    for assignment in having.exclude(pk__in=student.keys_seen.values("assignment")).distinct():
        note_keys_seen(student, assignment)


def keys_seen_at(assignment: Assignment, student_ids: Sequence[UUID]) -> dict[UUID, datetime]:
    """The first time, for those who have seen them here or in another assignment of the same exam."""
    seen = _of_exam(assignment).filter(student__in=student_ids)
    return dict(seen.order_by("-created_at").values_list("student", "created_at"))


def having_seen_keys(assignment: Assignment, students: QuerySet[Membership]) -> list[Membership]:
    return list(students.filter(pk__in=_of_exam(assignment).values("student")))


def require_warned(seen: Sequence[Membership], shown: str | None) -> None:
    """`shown` is how many students the page warned of, before the teacher gave more time or attempts."""
    if shown is not None and seen and shown != str(len(seen)):
        message = _(
            "Nothing was changed, because of who has now seen the keys: {names}. Try again to go ahead."
        )
        raise BadInput(message.format(names=", ".join(map(str, seen))))


def _of_exam(assignment: Assignment) -> QuerySet[KeysSeen]:
    return KeysSeen.objects.filter(assignment__exam=assignment.exam_id)
