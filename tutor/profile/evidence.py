"""Marked answers, from exams and practice alike.

They are read afresh each time, so handing in writes nothing here, and no regrade, override, paper entry,
reopening or deletion can leave a stale figure. The number of queries doesn't depend on the students.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Any
from uuid import UUID

from exams.assignments.finishing import close_overdue
from exams.marking import Status
from exams.models import Answer, AssignmentItem, Attempt
from schools.models import Membership
from tutor.models import PracticeItem
from tutor.practice.keys import corrections, is_void, mark_practice
from tutor.profile.topics import Topic, topic_of

_UNMARKED = ("", Status.REVIEW)
_SHARE_WITHOUT_POINTS: dict[str, float] = {Status.RIGHT: 1, Status.PARTIAL: 0.5}
_ABOUT = (
    "version", "version__question", "version__question__subject", "version__question__grade",
    "version__question__language",
)  # fmt: skip


@dataclass(frozen=True)
class Asked:
    """The question that was answered."""

    version_id: UUID
    question_id: UUID
    topic: Topic
    grade: int | None
    language: str
    assignment_id: UUID | None  # None in practice


@dataclass(frozen=True)
class Evidence:
    asked: Asked
    share: float  # of full marks
    at: datetime
    source_id: UUID  # of the attempt or the practice item

    @property
    def is_right(self) -> bool:
        return self.share == 1


def evidence_of(students: Collection[Membership]) -> dict[UUID, list[Evidence]]:
    """By student, oldest first. It includes unreleased marks: for a student's eyes, use Learner."""
    found: dict[UUID, list[Evidence]] = defaultdict(list)
    for student_id, evidence in (*_from_exams(students), *_from_practice(students)):
        found[student_id].append(evidence)
    return {student.pk: sorted(found[student.pk], key=lambda one: one.at) for student in students}


def _from_exams(students: Collection[Membership]) -> Iterator[tuple[UUID, Evidence]]:
    attempts = Attempt.objects.filter(student__in=students)
    close_overdue(attempts)
    finished = attempts.exclude(finished_at=None)
    sittings = {pk: (who, at) for pk, who, at in finished.values_list("pk", "student", "finished_at") if at}
    counted = AssignmentItem.objects.filter(
        assignment__in=finished.values("assignment"), dropped=False, credit_everyone=False
    )
    rows = counted.values("pk", "points", "assignment", "assignment__title", "version__topic", *_ABOUT)
    items = {
        row["pk"]: (_asked(row, row["version__topic"], row["assignment__title"]), Fraction(row["points"]))
        for row in rows
    }
    answers = Answer.objects.filter(attempt__in=finished).exclude(status__in=_UNMARKED)
    for attempt_id, item_id, mark, status in answers.values_list("attempt", "item", "mark", "status"):
        if attempt_id in sittings and item_id in items and mark is not None:
            (student_id, at), (asked, points) = sittings[attempt_id], items[item_id]
            share = mark / points if points else _SHARE_WITHOUT_POINTS.get(status, 0)
            yield student_id, Evidence(asked, float(share), at, attempt_id)


def _from_practice(students: Collection[Membership]) -> Iterator[tuple[UUID, Evidence]]:
    answered = PracticeItem.objects.filter(practice_set__student__in=students).exclude(answered_at=None)
    corrected = corrections(answered.values("version"))
    own = ("pk", "practice_set__student", "topic", "value", "status", "share", "answered_at")
    for row in answered.values(*own, *_ABOUT):
        status, share = row["status"], row["share"]
        if item := corrected.get(row["version"]):
            mark = mark_practice(item, row["value"])
            status, share = "" if is_void(item) else mark.status, mark.fraction
        if status not in _UNMARKED:
            evidence = Evidence(_asked(row, row["topic"]), float(share), row["answered_at"], row["pk"])
            yield row["practice_set__student"], evidence


def _asked(row: Any, topic: str, exam_title: str = "") -> Asked:
    version_id, question_id, subject, grade, language = (row[name] for name in _ABOUT)
    about = topic_of(topic, subject, exam_title)
    return Asked(version_id, question_id, about, grade, language, row.get("assignment"))
