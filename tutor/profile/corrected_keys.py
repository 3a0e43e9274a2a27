"""The key that practice marks by: the question's own, unless a teacher has corrected it in some class."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import F, Max, Q, QuerySet

from exams.assignments.marks import derive_mark
from exams.marking import Mark, MarkingRule
from exams.models import AssignmentItem, QuestionVersion
from exams.question_types import Variant

_REGRADED = ~Q(regraded_keys=[]) | Q(credit_everyone=True) | Q(dropped=True)


def corrections(version_ids: Collection[UUID] | QuerySet) -> dict[UUID, AssignmentItem]:
    """By version, the latest decision. A regrade outranks a ruling on a near miss."""
    decided = (
        AssignmentItem.objects.filter(_REGRADED | ~Q(reviewed={}), version__in=version_ids)
        .annotate(decided_at=Max("regrades__created_at"))
        .select_related("version")
        .order_by(F("decided_at").asc(nulls_first=True))
    )
    return {item.version_id: item for item in sorted(decided, key=is_regraded)}


def is_regraded(item: AssignmentItem) -> bool:
    return bool(item.regraded_keys) or is_void(item)


def is_void(item: AssignmentItem) -> bool:
    """The teacher found the question unfit, so an answer to it shows nothing."""
    return item.dropped or item.credit_everyone


def correction_of(version: QuestionVersion) -> AssignmentItem | None:
    return corrections([version.pk]).get(version.pk)


def mark_corrected(correction: AssignmentItem, variant: Variant, value: Sequence[str]) -> Mark:
    return derive_mark(correction, value, None, MarkingRule.ALL_OR_NOTHING, variant)
