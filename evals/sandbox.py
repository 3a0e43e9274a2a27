"""A throwaway school to play a case in, so that a run neither reads nor changes anything of the real one.

Tool and model calls are still recorded against the run's own step, and so count in the real school's
dashboards and budget.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from uuid import UUID, uuid5

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from schools.models import Membership, Role, School, User
from schools.tenancy import every_school, school_scope
from telemetry.models import Status, Workflow
from telemetry.workflows import Run


@dataclass(frozen=True)
class Sandbox:
    school: School
    person: Membership
    outer: Run

    @contextmanager
    def held(self) -> Iterator[None]:
        """A transaction under the run's lease. Workflows started in it never reach a worker, where they
        would delay teachers: play one with `run_of`, or leave it."""
        with school_scope(self.outer.workflow.school), self.outer.held(), school_scope(self.school):
            yield
            waiting = Workflow.objects.filter(status=Status.PENDING)
            # As counted already, they stay out of the operator's totals.
            waiting.update(status=Status.CANCELLED, finished_at=timezone.now(), is_counted=True)

    def run_of(self, workflow: Workflow | None) -> Run:
        """For the function that does this workflow's work."""
        assert workflow is not None
        return _InlineRun(self, workflow)


class _InlineRun(Run):
    """Its steps are all part of the case's one step, since a sandbox doesn't outlive a crash."""

    def __init__(self, sandbox: Sandbox, workflow: Workflow) -> None:
        self.workflow, self._sandbox = workflow, sandbox

    def step(self, name: str, work: Callable[[], Any], save: Callable[[Any], Any] | None = None) -> Any:
        result = work()
        with self.held():
            return save(result) if save else result

    def held(self) -> Any:
        return self._sandbox.held()


@contextmanager
def sandbox(run: Run, role: Role = Role.TEACHER) -> Iterator[Sandbox]:
    """Enters the scope of an empty school with one person, who can't sign in."""
    workflow = run.workflow
    key = _key(workflow.pk, workflow.epoch)
    remove_sandboxes(workflow)
    try:
        with transaction.atomic():
            school = School.objects.create(id=key, slug=f"eval-{key.hex}", name="Evaluation sandbox")
            user = User.objects.create(
                id=key, username=school.slug, password=make_password(None), is_active=False
            )
            with school_scope(school):
                person = Membership.objects.create(user=user, role=role, name="Sam")
        with school_scope(school):
            yield Sandbox(school, person, run)
    finally:
        _remove([key])


def remove_sandboxes(workflow: Workflow) -> None:
    """Whatever a worker that died left of this workflow's."""
    _remove([_key(workflow.pk, epoch) for epoch in range(workflow.epoch + 1)])


def _key(workflow_id: UUID, epoch: int) -> UUID:
    # Derived, so that no real school can be taken for a sandbox, whatever it is called.
    return uuid5(workflow_id, f"sandbox {epoch}")


@every_school()
def _remove(keys: list[UUID]) -> None:
    if School.objects.filter(pk__in=keys).exists():
        with transaction.atomic():
            School.objects.filter(pk__in=keys).delete()
            User.objects.filter(pk__in=keys).delete()
