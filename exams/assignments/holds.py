"""The keys that must wait, because the same questions are still to be sat in another assignment."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from exams.assignments import timing
from exams.assignments.access import chosen_students
from exams.assignments.same_questions import alike, also_asked
from exams.models import Allowance, Assignment, AssignmentItem, Attempt, Release
from exams.models.attempt import GRACE
from schools.models import SchoolClass

# Without a closing time, one absent student would hold other classes' keys for ever.
UNUSED_AFTER = timedelta(days=14)


@dataclass(frozen=True)
class Hold:
    by: Assignment
    item_ids: frozenset[UUID]  # of the assignment whose keys wait


def holds_on(assignment_ids: Collection[UUID]) -> dict[UUID, list[Hold]]:
    items = AssignmentItem.objects.all()
    own, running = items.filter(assignment__in=assignment_ids), items.filter(assignment__in=_maybe_running())
    if len(assignment_ids) == 1:
        running = running.exclude(assignment__in=assignment_ids)
    holds: dict[UUID, list[Hold]] = defaultdict(list)
    if not (others := alike(running, own)):
        return holds
    to_be_sat = _still_to_be_sat({item.assignment_id for item in others})
    if not (others := [item for item in others if item.assignment_id in to_be_sat]):
        return holds
    mine = alike(own, running.filter(assignment__in=list(to_be_sat)))
    held = defaultdict(set)
    for item, other in also_asked(mine, others):
        if other != item.assignment_id:
            held[item.assignment_id, other].add(item.pk)
    for (assignment_id, other), item_ids in held.items():
        holds[assignment_id].append(Hold(to_be_sat[other], frozenset(item_ids)))
    return holds


def may_be_open() -> Q:
    """Cheaply leaves out most of the assignments that have closed for everyone, grace included."""
    since = timezone.now() - GRACE
    not_closed = Q(closed_at=None) & (Q(closes_at=None) | Q(closes_at__gt=since))
    extra_time = Q(assignment__closed_at=None) & (Q(extra_percent__gt=0) | Q(extra_minutes__gt=0))
    for_some = Allowance.objects.filter(extra_time | Q(open_until__gt=since))
    return not_closed | Q(closed_at__gt=since) | Q(pk__in=for_some.values("assignment"))


def _maybe_running() -> QuerySet[Assignment]:
    since = timezone.now() - UNUSED_AFTER
    started = Attempt.objects.filter(started_at__gt=since)
    worked_on = Attempt.objects.filter(finished_at=None, answers__saved_at__gt=since)
    in_use = Q(opens_at__gt=since) | Q(pk__in=started.values("assignment"))
    in_use |= Q(pk__in=worked_on.values("assignment"))
    ends = ~Q(closes_at=None, closed_at=None)
    on_paper = Q(on_paper=True, opens_at__gt=since) & ~Q(release_keys=Release.RELEASED)
    return Assignment.objects.filter((may_be_open() & (ends | in_use)) | on_paper)


def _still_to_be_sat(ids: Iterable[UUID]) -> dict[UUID, Assignment]:
    """Someone is sitting it, or has an attempt left and time to use it."""
    found = (
        Assignment.objects.filter(pk__in=ids).select_related("school_class").prefetch_related("allowances")
    )
    assignments = list(found)
    used: Counter[tuple[UUID, UUID]] = Counter()
    sitting, now = set(), timezone.now()
    attempts = Attempt.objects.filter(assignment__in=assignments).order_by()
    for attempt in attempts.values_list(
        "assignment", "student", "deadline", "finished_at", "grace_until", named=True
    ):
        used[attempt.assignment, attempt.student] += 1
        if attempt.finished_at:
            is_sitting = attempt.grace_until and now < attempt.grace_until
        else:
            is_sitting = not attempt.deadline or now < attempt.deadline + GRACE
        if is_sitting:
            sitting.add(attempt.assignment)
    entered = {assignment_id for assignment_id, _student in used}
    enrolled, chosen = defaultdict(set), chosen_students(assignments)
    classes = SchoolClass.objects.filter(
        pk__in={one.school_class_id for one in assignments}, students__is_active=True
    )
    for class_id, student_id in classes.values_list("pk", "students"):
        enrolled[class_id].add(student_id)

    def is_due(one: Assignment) -> bool:
        if one.on_paper and one.pk not in entered:
            return True
        allowances = {allowance.student_id: allowance for allowance in one.allowances.all()}
        in_class = enrolled[one.school_class_id]
        return any(
            timing.may_start_later(one, allowances.get(student_id), used[one.pk, student_id])
            for student_id in (in_class & chosen[one.pk] if one.for_some else in_class)
        )

    return {one.pk: one for one in assignments if one.pk in sitting or is_due(one)}
