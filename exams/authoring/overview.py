"""Where exams stand: what is in them, what waits for a teacher, and what is being worked on."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, When

from exams.authoring.arrangement import arrangements
from exams.models import Assignment, Exam, ExamItem
from exams.models.bank import AWAITING_APPROVAL, CONFIRMED, DOUBTED, MALFORMED
from telemetry.models import UNFINISHED, Workflow

WANTS_A_TEACHER = MALFORMED | AWAITING_APPROVAL | DOUBTED


@dataclass(frozen=True)
class Standing:
    exam: Exam
    is_busy: bool = False
    is_published: bool = False
    questions: int = 0  # numbered ones, however many parts each has
    faults: tuple[str, ...] = ()  # of its outline, such as a pool that is too large
    checked: int = 0
    approved: int = 0
    malformed: int = 0
    awaiting: int = 0
    to_review: int = 0  # those two, and a teacher's own questions that the checks doubt

    @property
    def is_publishable(self) -> bool:
        return bool(self.questions) and not (self.malformed or self.awaiting or self.faults)


def standings(exams: Iterable[Exam]) -> list[Standing]:
    listed = list(exams)
    busy = busy_exam_ids()
    rows = (
        _with_verdicts(ExamItem.objects.filter(exam__in=listed))
        .values("exam")
        .annotate(
            questions=Count("pk"),
            parts=Count("pk", filter=~Q(part="")),
            checked=Count("pk", filter=CONFIRMED & Q(approved_at=None)),
            approved=Count("pk", filter=Q(approved_at__isnull=False)),
            malformed=Count("pk", filter=MALFORMED),
            awaiting=Count("pk", filter=AWAITING_APPROVAL),
            to_review=Count("pk", filter=WANTS_A_TEACHER),
        )
    )
    counts: dict[Any, Any] = {row.pop("exam"): row for row in map(dict, rows)}
    with_parts = {exam_id for exam_id, row in counts.items() if row.pop("parts")}
    shaped = [exam for exam in listed if exam.pk in with_parts or any(each.draw for each in exam.sections)]
    for exam_id, arrangement in arrangements(shaped).items():
        counts.setdefault(exam_id, {}).update(
            questions=len(arrangement.numbered), faults=tuple(arrangement.faults())
        )
    published = set(Assignment.objects.filter(exam__in=listed).values_list("exam", flat=True))
    return [
        Standing(exam, exam.pk in busy, exam.pk in published, **counts.get(exam.pk, {})) for exam in listed
    ]


def busy_exam_ids() -> set[UUID]:
    inputs = Workflow.objects.filter(status__in=UNFINISHED, input__has_key="exam")
    return {UUID(exam_id) for exam_id in inputs.values_list("input__exam", flat=True)}


def items_to_review(items: QuerySet[ExamItem]) -> QuerySet[ExamItem]:
    return _with_verdicts(items).filter(WANTS_A_TEACHER)


def wants_review() -> Exists:
    """A condition on exams."""
    return Exists(items_to_review(ExamItem.objects.filter(exam=OuterRef("pk"))))


def _with_verdicts(items: QuerySet[ExamItem]) -> QuerySet[ExamItem]:
    """So that the conditions on versions apply to items, as `ExamItem.version_here` has them."""
    names = ("verdict", "check_stage", "origin", "is_malformed", "doubts")
    known = {name: F(f"version__{name}") for name in names}
    approved_at = Case(
        When(own_approval=None, then="version__approved_at"), default="own_approval__approved_at"
    )
    return items.alias(approved_at=approved_at, **known)


def rewrites_of(exam: Exam, items: Iterable[ExamItem]) -> dict[UUID, Workflow]:
    """By item: the last rewrite that was asked for since it got its present version."""
    latest = {
        UUID(each.input["item"]): each for each in exam.workflows.filter(input__has_key="item").reverse()
    }
    return {
        item.pk: rewrite
        for item in items
        if (rewrite := latest.get(item.pk)) and rewrite.created_at >= item.version.created_at
    }
