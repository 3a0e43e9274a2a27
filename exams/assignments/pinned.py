"""An assignment's questions as students get them. A version's content never changes, so it is read once."""

from collections.abc import Sequence
from functools import cache, lru_cache
from uuid import UUID

from exams.models import Assignment, AssignmentItem, QuestionVersion
from schools.quick_reads import QuickRead

_ITEMS = QuickRead(
    "FROM exams_assignmentitem item WHERE assignment_id = %s ORDER BY position",
    shared="item",
    item=AssignmentItem,
)


def items_to_sit(assignment: Assignment) -> list[AssignmentItem]:
    items = [item for (item,) in _ITEMS(assignment.pk)]
    attach_versions(items)
    return items


def attach_versions(items: Sequence[AssignmentItem]) -> None:
    """Other requests share these items and versions, so only read them. Their checks may be out of date."""
    if not (new := [item for item in items if "keys" not in vars(item)]):
        return
    versions = _versions(frozenset(item.version_id for item in new))
    for item in new:
        item.version = versions[item.version_id]
        vars(item).update(as_question=cache(item.as_question), keys=cache(item.keys))


@lru_cache(maxsize=512)
def _versions(ids: frozenset[UUID]) -> dict[UUID, QuestionVersion]:
    return QuestionVersion.objects.only("content", "check_json").in_bulk(ids)
