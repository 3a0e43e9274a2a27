"""Answers that arrived after an attempt's minute of grace. They count once a teacher accepts them."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.changed_answers import end_override
from exams.assignments.keys_seen import keys_seen_at
from exams.assignments.marks import regrade_attempts
from exams.models import Answer, Assignment, Attempt, LateAnswer
from schools.models import Membership
from textio.errors import BadInput


@dataclass(frozen=True)
class LateWork:
    """All of one student's."""

    answers: list[LateAnswer]
    keys_seen_at: datetime | None

    @property
    def arrived_at(self) -> datetime:
        return max(late.arrived_at for late in self.answers)

    @property
    def is_after_keys(self) -> bool:
        return self.keys_seen_at is not None and self.keys_seen_at < self.arrived_at

    @property
    def fingerprint(self) -> str:
        shown = [(late.pk, late.value, late.arrived_at) for late in self.answers]
        return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]

    @property
    def in_words(self) -> list[dict[str, Any]]:
        return [late.in_words() | {"counted": late.answer.in_words()["answer"]} for late in self.answers]


def late_work(assignment: Assignment) -> dict[UUID, LateWork]:
    """By student."""
    found = LateAnswer.objects.filter(answer__attempt__assignment=assignment).select_related(
        "answer__attempt"
    )
    answers = defaultdict(list)
    for late in found.order_by("answer__attempt__number", "answer__item__position"):
        answers[late.answer.attempt.student_id].append(late)
    seen_at = keys_seen_at(assignment, list(answers))
    return {student_id: LateWork(own, seen_at.get(student_id)) for student_id, own in answers.items()}


def accept_late_answers(assignment: Assignment, student: Membership, shown: str, *, by: Membership) -> None:
    """`shown` is the fingerprint of what the teacher saw. The old marks are logged."""
    with locked(assignment.pk) as current:
        if not (work := late_work(current).get(student.pk)):
            raise BadInput(_("No late answers are waiting for this student."))
        if work.fingerprint != shown:
            raise BadInput(_("More late answers have arrived since you opened the page. Look at them first."))
        concerned = current.attempts.filter(pk__in={late.answer.attempt_id for late in work.answers})
        if work.is_after_keys:
            concerned.update(after_keys=True)
        move_into_answers(attempts := list(concerned))
        regrade_attempts(current, _("Late answers were accepted."), by=by, attempts=attempts)


def move_into_answers(attempts: Sequence[Attempt]) -> None:
    """Call it under locked(), and derive the marks again afterwards."""
    waiting = LateAnswer.objects.filter(answer__attempt__in=attempts)
    for late in waiting.select_related("answer"):
        end_override(late.answer, late.value)
        Answer.objects.filter(pk=late.answer_id).update(
            value=late.value,
            revision=late.revision,
            part_revisions=late.part_revisions,
            saved_at=late.arrived_at,
            part_statuses=[],
        )
    waiting.delete()
