"""Marked answers, from exams and practice alike.

They are read afresh each time, so handing in writes nothing here, and no regrade, override, paper entry,
reopening or deletion can leave a stale figure. The number of queries doesn't depend on the students.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from fractions import Fraction
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet, Sum

from exams.assignments.hand_in import close_overdue
from exams.assignments.roster import attempts_seen_by
from exams.marking import Status
from exams.models import Answer, AssignmentItem, Attempt
from exams.question_types import AS_WRITTEN
from schools.models import EndedTerm, Membership
from schools.people import people_of
from tutor.models import PracticeItem
from tutor.profile.corrected_keys import corrections, is_void, mark_corrected
from tutor.profile.topics import Topic, told_apart, topic_of

_UNMARKED = ("", Status.REVIEW)
_SHARE_WITHOUT_POINTS: dict[str, float] = {Status.RIGHT: 1, Status.PARTIAL: 0.5}
_ABOUT = (
    "version", "version__question", "version__question__subject", "version__question__grade",
    "version__question__language",
)  # fmt: skip


@dataclass(frozen=True)
class AnsweredQuestion:
    """The question that was answered."""

    version_id: UUID
    question_id: UUID
    topic: Topic
    grade: int | None
    language: str
    assignment_id: UUID | None  # None in practice, as is the assignment's item
    item_id: UUID | None


@dataclass(frozen=True)
class MarkedAnswer:
    asked: AnsweredQuestion
    share: float  # of full marks
    at: datetime
    source_id: UUID  # of the attempt or the practice item

    @property
    def is_right(self) -> bool:
        return self.share == 1


def evidence_of(
    students: Collection[Membership], *, seen_by: Membership | None = None
) -> dict[UUID, list[MarkedAnswer]]:
    """By student, oldest first. It includes unreleased marks: for what a student may see, use Learner.

    A teacher, as `seen_by`, gets the exams of their own classes, and for those in their care also the
    practice and the exams of earlier terms.
    """
    attempts = Attempt.objects.filter(student__in=students)
    practice = PracticeItem.objects.filter(practice_set__student__in=students)
    if seen_by:
        attempts = _attempts_in_profiles(students, seen_by)
        practice = practice.filter(practice_set__student__in=people_of(seen_by))
    found: dict[UUID, list[MarkedAnswer]] = defaultdict(list)
    for student_id, evidence in (*_from_exams(attempts), *_from_practice(practice)):
        found[student_id].append(evidence)
    return {student.pk: sorted(found[student.pk], key=lambda one: one.at) for student in students}


def _attempts_in_profiles(students: Collection[Membership], seen_by: Membership) -> QuerySet[Attempt]:
    own = attempts_seen_by(seen_by).filter(student__in=students)
    if seen_by.is_admin or not EndedTerm.objects.exists():
        return own
    earlier = Q(assigned__school_class__archived_in__isnull=False, student__in=people_of(seen_by))
    return Attempt.objects.filter(Q(pk__in=own) | earlier, student__in=students)


def unmarked_answers(students: Collection[Membership], seen_by: Membership) -> int:
    """How many `evidence_of` leaves out because they wait for a teacher."""
    finished = _attempts_in_profiles(students, seen_by).filter(score__isnull=False)
    return finished.aggregate(count=Sum("unmarked"))["count"] or 0


def with_topics_told_apart(records: dict[UUID, list[MarkedAnswer]]) -> dict[UUID, list[MarkedAnswer]]:
    """For the records that are shown together."""
    instead = told_apart(one.asked.topic for own in records.values() for one in own)

    def retold(one: MarkedAnswer) -> MarkedAnswer:
        topic = instead.get(one.asked.topic)
        return replace(one, asked=replace(one.asked, topic=topic)) if topic else one

    return {pk: list(map(retold, own)) for pk, own in records.items()} if instead else records


def _from_exams(attempts: QuerySet[Attempt]) -> Iterator[tuple[UUID, MarkedAnswer]]:
    close_overdue(attempts)
    finished = attempts.exclude(finished_at=None)
    sittings = {pk: (who, at) for pk, who, at in finished.values_list("pk", "student", "finished_at") if at}
    counted = AssignmentItem.objects.filter(
        assignment__in=finished.values("assignment"), dropped=False, credit_everyone=False
    )
    of_exam = ("assignment", "assignment__title", "assignment__exam__subject")
    items = {}
    for row in counted.order_by().values("pk", "points", "version__topic", *of_exam, *_ABOUT):
        subject = row["version__question__subject"] or row["assignment__exam__subject"]
        topic = topic_of(row["version__topic"], subject, row["assignment__title"])
        items[row["pk"]] = _asked(row, topic), Fraction(row["points"])
    answers = Answer.objects.filter(attempt__in=finished).exclude(status__in=_UNMARKED)
    for attempt_id, item_id, mark, status in answers.values_list("attempt", "item", "mark", "status"):
        if attempt_id in sittings and item_id in items and mark is not None:
            (student_id, at), (asked, points) = sittings[attempt_id], items[item_id]
            share = mark / points if points else _SHARE_WITHOUT_POINTS.get(status, 0)
            yield student_id, MarkedAnswer(asked, float(share), at, attempt_id)


def _from_practice(items: QuerySet[PracticeItem]) -> Iterator[tuple[UUID, MarkedAnswer]]:
    answered = items.exclude(answered_at=None)
    corrected = corrections(answered.values("version"))
    own = ("pk", "practice_set__student", "topic", "subject", "value", "status", "share", "answered_at")
    for row in answered.values(*own, "variant", *_ABOUT):
        status, share = row["status"], row["share"]
        if item := corrected.get(row["version"]):
            mark = mark_corrected(item, row["variant"] or AS_WRITTEN, row["value"])
            status, share = "" if is_void(item) else mark.status, mark.fraction
        if status not in _UNMARKED:
            subject = row["version__question__subject"] if row["subject"] is None else row["subject"]
            asked = _asked(row, topic_of(row["topic"], subject))
            evidence = MarkedAnswer(asked, float(share), row["answered_at"], row["pk"])
            yield row["practice_set__student"], evidence


def _asked(row: Any, topic: Topic) -> AnsweredQuestion:
    version_id, question_id, _subject, grade, language = (row[name] for name in _ABOUT)
    place = (row["assignment"], row["pk"]) if "assignment" in row else (None, None)
    return AnsweredQuestion(version_id, question_id, topic, grade, language, *place)
