"""A wrong key is wrong for every class that has the question. Each class's own teachers regrade it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Max, Q, QuerySet

from exams.assignments.roster import teaches_all
from exams.models import AssignmentItem
from exams.models.assignment import classes_prefetch
from exams.question_types import mark_scheme
from exams.question_types.results import key_of
from exams.results.regrades import (
    Decision,
    Remedy,
    keys_in_words,
    preview_query,
    same_wording,
    shown_change,
    would_change,
)
from schools.models import Membership


@dataclass(frozen=True)
class OtherUse:
    item: AssignmentItem
    is_mine: bool
    shown: str

    @property
    def keys(self) -> list[str]:
        return keys_in_words(self.item)


@dataclass(frozen=True)
class RegradedElsewhere:
    item: AssignmentItem
    other: AssignmentItem

    @property
    def query(self) -> str:
        other, keys = self.other, self.other.keys()
        if other.dropped or other.credit_everyone:
            return preview_query(Remedy.DROP if other.dropped else Remedy.EVERYONE)
        return preview_query(Remedy.BOTH if len(keys) > 1 else Remedy.NEW_KEY, keys[0])


def other_uses(item: AssignmentItem, decision: Decision, *, by: Membership) -> list[OtherUse]:
    """The other assignments that ask this question, and that the decision would mark differently."""
    question = item.as_question()
    return [
        OtherUse(other, teaches_all(other.assignment, by), shown_change(other, decision))
        for other in _elsewhere([item]).order_by("-created_at")
        if same_wording(other.as_question(), question) and would_change(other, decision)
    ]


def regraded_elsewhere(items: Sequence[AssignmentItem]) -> list[RegradedElsewhere]:
    """Those that are still marked by a key which another class's teacher has since corrected."""
    regraded = ~Q(regraded_keys=[]) | Q(credit_everyone=True) | Q(dropped=True)
    untouched = {
        item.version.question_id: item
        for item in items
        if not (item.regraded_keys or item.credit_everyone or item.dropped)
    }
    others = _elsewhere(list(untouched.values())).filter(regraded)
    found = {}
    for other in others.annotate(decided_at=Max("regrades__created_at")).order_by("decided_at"):
        item = untouched[other.version.question_id]
        ours, theirs = item.as_question(), other.as_question()
        if mark_scheme(theirs) is not None and not (other.dropped or other.credit_everyone):
            continue  # only its rubric was edited, which is each marker's own affair
        if same_wording(ours, theirs) and key_of(ours) == key_of(theirs):
            found[item.position] = RegradedElsewhere(item, other)
    return [found[position] for position in sorted(found)]


def _elsewhere(items: Sequence[AssignmentItem]) -> QuerySet[AssignmentItem]:
    same = AssignmentItem.objects.filter(version__question__in=[item.version.question_id for item in items])
    others = same.exclude(assignment__in={item.assignment_id for item in items})
    return others.select_related("version", "assignment").prefetch_related(classes_prefetch("assignment__"))
