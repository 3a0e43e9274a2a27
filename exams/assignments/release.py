"""What a student may see of their finished attempts. Pages, the API and practice all ask here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.holds import Hold, holds_on, may_be_open, some_class
from exams.assignments.timing import Phase, Terms
from exams.models import Allowance, Assignment, Attempt, Release
from exams.models.assignment import classes_prefetch

RELEASE_FIELDS = ("release_scores", "release_keys", "release_explanations")


@dataclass(frozen=True)
class Released:
    scores: bool
    keys: bool  # with each question's own mark, which would give the key away
    explanations: bool
    held: frozenset[UUID] = frozenset()  # items whose key and explanation wait for another class


@dataclass(frozen=True)
class ReleaseState:
    field: str
    name: str
    rule: Release
    is_out: bool
    holds: Sequence[Hold] = ()


def releases(assignment: Assignment) -> list[ReleaseState]:
    """For the teacher: whether a student who has finished now sees each, and what holds it back."""
    names = (_("Scores"), _("Keys"), _("Explanations"))
    rules = [Release(getattr(assignment, field)) for field in RELEASE_FIELDS]
    phase, holds = (
        timing.phase(assignment, assignment.allowances.all()),
        holds_on([assignment])[assignment.pk],
    )
    return [
        ReleaseState(field, name, rule, _is_due(rule, phase), () if field == "release_scores" else holds)
        for field, name, rule in zip(RELEASE_FIELDS, names, rules, strict=True)
    ]


def scores_released(
    assignment: Assignment, attempts: Sequence[Attempt], allowances: Sequence[Allowance]
) -> bool:
    """Not while answers still count: a score that follows them would give the keys away."""
    if not attempts or any(attempt.is_in_grace for attempt in attempts):
        return False
    return _is_due(assignment.release_scores, timing.phase(assignment, allowances))


def released_to(
    assignment: Assignment,
    attempts: Sequence[Attempt],
    allowances: Sequence[Allowance],
    *,
    terms: Terms,
    item_count: int,
    holds: Callable[[], Sequence[Hold]],
) -> Released:
    """`attempts` and `terms` are one student's, and `allowances` all of the assignment's.

    Whatever the teacher chose, no key reaches a student who can still answer.
    """
    scores = scores_released(assignment, attempts, allowances)
    if not attempts or any(attempt.is_in_grace or not attempt.finished_at for attempt in attempts):
        return Released(scores, False, False)
    own = next((one for one in allowances if one.student_id == attempts[0].student_id), None)
    if timing.may_start_later(terms, own, len(attempts)):
        return Released(scores, False, False)
    phase = (
        Phase.OPEN_FOR_SOME
        if _awaits_answers(assignment, allowances)
        else timing.phase(assignment, allowances)
    )
    keys, explanations = (
        _is_due(assignment.release_keys, phase),
        _is_due(assignment.release_explanations, phase),
    )
    if not (keys or explanations):
        return Released(scores, False, False)
    held = frozenset[UUID]().union(
        *(hold.item_ids for hold in holds() if hold.applies_to(attempts[-1].assigned_id))
    )
    some_are_free = len(held) < item_count
    return Released(scores, keys and some_are_free, explanations and some_are_free, held)


def with_secret_keys() -> set[UUID]:
    """The assignments that someone may still answer, or whose keys wait for the teacher."""
    not_closed = Q(closed=None) & (Q(closes=None) | Q(closes__gt=timezone.now()))
    secret = Q(release_keys=Release.BY_HAND) | some_class(not_closed)
    doubtful = (
        Assignment.objects.filter(may_be_open())
        .exclude(secret)
        .prefetch_related("allowances", classes_prefetch())
    )
    return set(Assignment.objects.filter(secret).values_list("pk", flat=True)) | {
        one.pk
        for one in doubtful
        if timing.phase(one, one.allowances.all()) != Phase.CLOSED
        or _awaits_answers(one, one.allowances.all())
    }


def _awaits_answers(assignment: Assignment, allowances: Iterable[Allowance]) -> bool:
    """It has closed, but someone is in their minute of grace."""
    in_grace = Q(finished_at=None) | Q(grace_until__gt=timezone.now())
    return timing.just_closed(assignment, allowances) and assignment.attempts.filter(in_grace).exists()


def _is_due(release: str, phase: Phase) -> bool:
    return phase == Phase.CLOSED if release == Release.AFTER_CLOSING else release != Release.BY_HAND
