"""Who has been shown an exam's keys, so that a teacher knows before giving them another chance."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import Q, QuerySet

from exams.models import Assignment, KeysSeen, QuestionVersion
from schools.models import Membership


def note_keys_seen(student: Membership, assignment: Assignment) -> None:
    KeysSeen.objects.get_or_create(assignment=assignment, student=student)


def note_key_practised(student: Membership, version: QuestionVersion) -> None:
    """Practice has shown this question's key, which counts for each assignment of theirs that has it."""
    theirs = Q(school_class__in=student.classes.values("pk")) | Q(
        pk__in=student.attempts.values("assignment")
    )
    having = Assignment.objects.filter(theirs, items__version__question=version.question_id)
    for assignment in having.exclude(pk__in=student.keys_seen.values("assignment")).distinct():
        note_keys_seen(student, assignment)


def keys_seen_at(assignment: Assignment, student_ids: Sequence[UUID]) -> dict[UUID, datetime]:
    """The first time, for those who have seen them here or in another assignment of the same exam."""
    seen = _of_exam(assignment).filter(student__in=student_ids)
    return dict(seen.order_by("-created_at").values_list("student", "created_at"))


def having_seen_keys(assignment: Assignment, students: QuerySet[Membership]) -> list[Membership]:
    return list(students.filter(pk__in=_of_exam(assignment).values("student")))


def _of_exam(assignment: Assignment) -> QuerySet[KeysSeen]:
    return KeysSeen.objects.filter(assignment__exam=assignment.exam_id)
