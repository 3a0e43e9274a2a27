"""The keys that must wait, because the same questions are still to be sat by another class or assignment."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import DurationField, ExpressionWrapper, F, IntegerField, Q, QuerySet, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from exams.assignments import timing
from exams.assignments.roster import enrolments
from exams.assignments.same_questions import alike, also_asked
from exams.models import Allowance, AssignedClass, Assignment, AssignmentItem, Attempt, Release
from exams.models.assignment import classes_prefetch
from exams.models.attempt import GRACE
from schools.models import MAX_EXTRA_PERCENT

# Without a closing time, one absent student would hold other classes' keys for ever.
UNUSED_AFTER = timedelta(days=14)


@dataclass(frozen=True)
class Hold:
    by: Assignment
    classes: tuple[AssignedClass, ...]  # those of `by` that still have it to sit
    item_ids: frozenset[UUID]  # of the assignment whose keys wait

    @property
    def class_names(self) -> str:
        return ", ".join(map(str, self.classes))

    @property
    def has_end(self) -> bool:
        return all(timing.closing_time(timing.terms(self.by, one), None) for one in self.classes)

    def applies_to(self, assigned_id: UUID | None) -> bool:
        """No class waits for itself."""
        return any(one.pk != assigned_id for one in self.classes)


def holds_on(assignments: Collection[Assignment]) -> dict[UUID, list[Hold]]:
    holds = _holds_by_others([one.pk for one in assignments])
    if shared := [one.pk for one in assignments if len(one.classes) > 1]:
        for one, classes in _still_to_be_sat(_maybe_running().filter(pk__in=shared)).items():
            holds[one.pk].append(Hold(one, classes, frozenset(one.items.values_list("pk", flat=True))))
    return holds


def may_be_open() -> Q:
    """Cheaply leaves out most of the assignments that have closed for everyone, grace included."""
    since = timezone.now() - GRACE
    not_closed = Q(closed=None) & (Q(closes=None) | Q(closes__gt=since))
    more_minutes = Q(assignment__closed_at=None, extra_minutes__gt=0)
    for_some = Allowance.objects.filter(more_minutes | Q(open_until__gt=since))
    more_percent = Q(pk__in=Allowance.objects.filter(extra_percent__gt=0).values("assignment"))
    return (
        some_class(not_closed | Q(closed__gt=since))
        | Q(pk__in=for_some.values("assignment"))
        | (more_percent & some_class(_within_most_extra_time(since)))
    )


def _within_most_extra_time(since: datetime) -> Q:
    """One standing accommodation gives a percentage in every assignment, so old ones must drop out."""
    most = MAX_EXTRA_PERCENT // 100
    minutes = ExpressionWrapper(F("assignment__minutes") + F("extra_minutes"), IntegerField())
    of_limit = ExpressionWrapper(minutes * timedelta(minutes=most), DurationField())
    of_opening = ExpressionWrapper((F("closes") - F("opens")) * most, DurationField())
    untimed = Q(assignment__minutes=None, closes__gt=Value(since) - of_opening)
    return Q(closed=None) & (Q(closes__gt=Value(since) - of_limit) | untimed)


def some_class(times: Q) -> Q:
    """The assignments with a class whose `opens`, `closes` and `closed` meet this condition."""
    own = {name: Coalesce(f"{name}_at", f"assignment__{name}_at") for name in ("opens", "closes", "closed")}
    return Q(pk__in=AssignedClass.objects.alias(**own).filter(times).values("assignment"))


def _holds_by_others(assignment_ids: Collection[UUID]) -> dict[UUID, list[Hold]]:
    items = AssignmentItem.objects.all()
    own, running = items.filter(assignment__in=assignment_ids), items.filter(assignment__in=_maybe_running())
    if len(assignment_ids) == 1:
        running = running.exclude(assignment__in=assignment_ids)
    holds: dict[UUID, list[Hold]] = defaultdict(list)
    if not (others := alike(running, own)):
        return holds
    asking = Assignment.objects.filter(pk__in={item.assignment_id for item in others})
    to_be_sat = {one.pk: (one, classes) for one, classes in _still_to_be_sat(asking).items()}
    if not (others := [item for item in others if item.assignment_id in to_be_sat]):
        return holds
    mine = alike(own, running.filter(assignment__in=list(to_be_sat)))
    held = defaultdict(set)
    for item, other in also_asked(mine, others):
        if other != item.assignment_id:
            held[item.assignment_id, other].add(item.pk)
    for (assignment_id, other), item_ids in held.items():
        holds[assignment_id].append(Hold(*to_be_sat[other], frozenset(item_ids)))
    return holds


def _maybe_running() -> QuerySet[Assignment]:
    since = timezone.now() - UNUSED_AFTER
    started = Attempt.objects.filter(started_at__gt=since)
    worked_on = Attempt.objects.filter(finished_at=None, answers__saved_at__gt=since)
    in_use = Q(pk__in=started.values("assignment"))
    in_use |= Q(pk__in=worked_on.values("assignment"))
    in_use |= some_class(Q(opens__gt=since) | Q(closes__gt=timezone.now() - GRACE))
    ends = ~some_class(Q(closes=None, closed=None))
    on_paper = Q(on_paper=True, opens_at__gt=since) & ~Q(release_keys=Release.RELEASED)
    return Assignment.objects.filter((may_be_open() & (ends | in_use)) | on_paper)


def _still_to_be_sat(found: QuerySet[Assignment]) -> dict[Assignment, tuple[AssignedClass, ...]]:
    """With the classes in which someone is sitting it, or has an attempt left and time to use it."""
    assignments = list(found.prefetch_related("allowances", classes_prefetch()))
    used: Counter[tuple[UUID, UUID]] = Counter()
    sitting, entered, now = set(), set(), timezone.now()
    attempts = Attempt.objects.filter(assignment__in=assignments).order_by()
    for attempt in attempts.values_list(
        "assignment", "assigned", "student", "deadline", "finished_at", "grace_until", named=True
    ):
        used[attempt.assignment, attempt.student] += 1
        entered.add(attempt.assigned or attempt.assignment)
        if attempt.finished_at:
            is_sitting = attempt.grace_until and now < attempt.grace_until
        else:
            is_sitting = not attempt.deadline or now < attempt.deadline + GRACE
        if is_sitting:
            sitting.add(attempt.assigned or attempt.assignment)
    enrolled = enrolments(assignments)

    def is_due(one: Assignment, assigned: AssignedClass) -> bool:
        ids = {one.pk, assigned.pk}  # an attempt without a class counts for each
        if ids & sitting or (one.on_paper and not ids & entered):
            return True
        allowances = {allowance.student_id: allowance for allowance in one.allowances.all()}
        given = timing.terms(one, assigned)
        return any(
            timing.may_start_later(given, allowances.get(student_id), used[one.pk, student_id])
            for student_id in enrolled[assigned.pk]
        )

    due = {one: tuple(each for each in one.classes if is_due(one, each)) for one in assignments}
    return {one: classes for one, classes in due.items() if classes}
