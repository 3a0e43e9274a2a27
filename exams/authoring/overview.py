"""Where exams stand: what is in them, what waits for a teacher, and what is being worked on."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db.models import Count, Q, QuerySet, Sum

from exams.models import Assignment, Exam, ExamItem, QuestionVersion
from exams.models.bank import AWAITING_APPROVAL, CONFIRMED, DOUBTED, MALFORMED
from telemetry.models import UNFINISHED, Workflow

WANTS_A_TEACHER = MALFORMED | AWAITING_APPROVAL | DOUBTED


@dataclass(frozen=True)
class Standing:
    exam: Exam
    is_busy: bool = False
    is_published: bool = False
    questions: int = 0
    points: Decimal = Decimal(0)
    checked: int = 0
    approved: int = 0
    malformed: int = 0
    awaiting: int = 0
    to_review: int = 0  # those two, and a teacher's own questions that the checks doubt

    @property
    def is_publishable(self) -> bool:
        return bool(self.questions) and not (self.malformed or self.awaiting)


def standings(exams: Iterable[Exam]) -> list[Standing]:
    listed = list(exams)
    busy = busy_exam_ids()
    rows = (
        QuestionVersion.objects.filter(items__exam__in=listed)
        .values("items__exam")
        .annotate(
            questions=Count("pk"),
            points=Sum("items__points"),
            checked=Count("pk", filter=CONFIRMED & Q(approved_at=None)),
            approved=Count("approved_at"),
            malformed=Count("pk", filter=MALFORMED),
            awaiting=Count("pk", filter=AWAITING_APPROVAL),
            to_review=Count("pk", filter=WANTS_A_TEACHER),
        )
    )
    counts: dict[Any, Any] = {row.pop("items__exam"): row for row in map(dict, rows)}
    published = set(Assignment.objects.filter(exam__in=listed).values_list("exam", flat=True))
    return [
        Standing(exam, exam.pk in busy, exam.pk in published, **counts.get(exam.pk, {})) for exam in listed
    ]


def busy_exam_ids() -> set[UUID]:
    inputs = Workflow.objects.filter(status__in=UNFINISHED, input__has_key="exam")
    return {UUID(exam_id) for exam_id in inputs.values_list("input__exam", flat=True)}


def exams_to_review() -> QuerySet[Exam]:
    return Exam.objects.filter(pk__in=QuestionVersion.objects.filter(WANTS_A_TEACHER).values("items__exam"))


def workflows_of(exam: Exam) -> QuerySet[Workflow]:
    """Newest first. Every workflow names its exam in its input."""
    return Workflow.objects.filter(created_at__gte=exam.created_at, input__exam=str(exam.pk))


def rewrites_of(exam: Exam, items: Iterable[ExamItem]) -> dict[UUID, Workflow]:
    """By item: the last rewrite that was asked for since it got its present version."""
    latest = {
        UUID(each.input["item"]): each for each in workflows_of(exam).filter(input__has_key="item").reverse()
    }
    return {
        item.pk: rewrite
        for item in items
        if (rewrite := latest.get(item.pk)) and rewrite.created_at >= item.version.created_at
    }
