"""What a student may see of their finished attempts."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.timing import Phase
from exams.models import Allowance, Assignment, Attempt, Release

RELEASE_FIELDS = ("release_scores", "release_keys", "release_explanations")


@dataclass(frozen=True)
class Released:
    scores: bool
    keys: bool  # with each question's own mark, which would give the key away
    explanations: bool


@dataclass(frozen=True)
class ReleaseState:
    field: str
    name: str
    rule: Release
    is_out: bool


def releases(assignment: Assignment, phase: Phase) -> list[ReleaseState]:
    """For the teacher: whether a student who has finished now sees each."""
    names = (_("Scores"), _("Keys"), _("Explanations"))
    rules = [Release(getattr(assignment, field)) for field in RELEASE_FIELDS]
    return [
        ReleaseState(field, name, rule, _is_due(rule, phase))
        for field, name, rule in zip(RELEASE_FIELDS, names, rules, strict=True)
    ]


def released_to(
    assignment: Assignment, attempts: Sequence[Attempt], allowances: Sequence[Allowance]
) -> Released:
    """`attempts` are all of one student's, and `allowances` all of the assignment's."""
    if not attempts:
        return Released(False, False, False)
    own = next((one for one in allowances if one.student_id == attempts[0].student_id), None)
    phase = timing.phase(assignment, allowances)
    sitting = any(not attempt.finished_at for attempt in attempts)
    may_try_again = timing.phase_for(assignment, own) != Phase.CLOSED and (
        len(attempts) < timing.attempts_allowed(assignment, own)
    )

    def due_and_safe(release: str) -> bool:
        return (
            _is_due(release, phase) and not sitting and not (release == Release.ON_SUBMIT and may_try_again)
        )

    return Released(
        scores=_is_due(assignment.release_scores, phase),
        keys=due_and_safe(assignment.release_keys),
        explanations=due_and_safe(assignment.release_explanations),
    )


def _is_due(release: str, phase: Phase) -> bool:
    return phase == Phase.CLOSED if release == Release.AFTER_CLOSING else release != Release.BY_HAND
