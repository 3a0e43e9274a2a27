"""Start, run and cancel background work that survives a dead worker."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import UUID

from celery import current_app
from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from kombu.exceptions import OperationalError as BrokerError

from schools.models import Membership, School
from schools.tenancy import every_school, school_scope
from telemetry.calls import current_step, storable
from telemetry.connections import DATABASE_AWAY
from telemetry.leases import Lease, Stopped, claim, close_open_work
from telemetry.limits import refuse_if_budget_spent
from telemetry.models import UNFINISHED, Status, Step, Workflow
from telemetry.queues import Queue, queue_of
from telemetry.recorder import Recorder
from telemetry.tracing import note_outcome, queued_trace, step_span, workflow_span
from telemetry.unanswered import why_unanswered
from textio.errors import BadInput

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    status: Status = Status.COMPLETED
    error: str = ""


class Run:
    """One worker's turn at a workflow. Its methods may be called from threads that copy the context."""

    def __init__(self, workflow: Workflow, lease: Lease, recorder: Recorder) -> None:
        self.workflow = workflow
        self._lease = lease
        self._recorder = recorder
        self._checkpoints = dict(workflow.steps.filter(status=Status.COMPLETED).values_list("name", "output"))

    def step(self, name: str, work: Callable[[], Any], save: Callable[[Any], Any] | None = None) -> Any:
        """Do `work` unless an earlier turn finished this step, and return the step's output (JSON).

        `save` takes what `work` returned and gives the output. It runs in the transaction that
        completes the step, so what it stores is stored exactly once.
        """
        if name in self._checkpoints:
            return self._checkpoints[name]
        with step_span(name):
            return self._do_step(name, work, save)

    def _do_step(self, name: str, work: Callable[[], Any], save: Callable[[Any], Any] | None) -> Any:
        with self.held():
            step = Step.objects.create(workflow=self.workflow, name=name, started_at=timezone.now())
        token = current_step.set((step, self._recorder))
        try:
            result = work()
            with self.held():
                output = save(result) if save else result
                self._end(step, status=Status.COMPLETED, output=output)
        except Exception as error:
            with self.held():
                self._end(step, status=Status.FAILED, error=storable(error))
            raise
        finally:
            current_step.reset(token)
        self._checkpoints[name] = output
        return output

    def held(self) -> AbstractContextManager[None]:
        """A transaction for this workflow's writes; raises Stopped after a cancel or a takeover."""
        return self._lease.held()

    def _end(self, step: Step, **fields: Any) -> None:
        # A commit whose answer was lost raises too, and the checkpoint that it stored must stand.
        Step.objects.filter(pk=step.pk, status=Status.RUNNING).update(finished_at=timezone.now(), **fields)
        self._recorder.write(step.pk)


def start_workflow(
    school: School,
    name: str,
    task: str,
    *,
    started_by: Membership | None = None,
    input: dict[str, Any] | None = None,
    enqueue: bool = True,
    uses_model: bool = True,
) -> Workflow:
    """Store a workflow for the Celery task of this name, and after the commit wake the task's queue.

    A command passes `enqueue=False` and calls the task itself. Raises LimitReached if the budget is spent.
    """
    if uses_model:
        refuse_if_budget_spent(school)
    workflow = Workflow.objects.create(
        school=school,
        name=name,
        task=task,
        input=input or {},
        started_by=started_by,
        status=Status.PENDING,
        language=translation.get_language() or "en",
        queued_at=timezone.now() if enqueue else None,
        trace_parent=queued_trace(name),
    )
    if enqueue:
        transaction.on_commit(partial(send_to_worker, workflow))
    return workflow


def send_to_worker(workflow: Workflow) -> None:
    wake_queue(queue_of(workflow.task))


def wake_queue(queue: Queue) -> None:
    try:
        current_app.send_task("telemetry.tasks.wake", args=[queue.value], queue=queue.value)
    except (BrokerError, OSError) as error:
        logger.warning("The broker can't be reached, so workers will find the work themselves: %s", error)


def run_workflow(workflow_id: UUID | str, work: Callable[[Run], Outcome | None]) -> None:
    """The body of every task: claim the workflow, enter its school and do the work. Safe to repeat."""
    with every_school():
        workflow = Workflow.objects.select_related("school").filter(pk=workflow_id).first()
    if workflow is None:
        return
    with school_scope(workflow.school), translation.override(workflow.language):
        if lease := claim(workflow):
            try:
                with workflow_span(workflow) as span:
                    outcome = _truthful(workflow, _attempt(workflow, lease, work))
                    _finish(lease, outcome)
                    note_outcome(span, outcome.status, outcome.error)
            except Stopped:
                logger.info("Workflow %s is no longer this worker's: cancelled, or taken over.", workflow.pk)


def _attempt(workflow: Workflow, lease: Lease, work: Callable[[Run], Outcome | None]) -> Outcome:
    recorder = Recorder(lease)
    try:
        return work(Run(workflow, lease, recorder)) or Outcome()
    except KeyboardInterrupt:
        cancel_workflow(workflow)
        raise
    except DATABASE_AWAY:
        raise  # the database is away: the lease runs out, and the sweep resumes the work
    except BadInput as error:
        return Outcome(Status.FAILED, str(error))
    except Exception as error:
        logger.error("Workflow %s failed: %r", workflow.pk, error, exc_info=logger.isEnabledFor(logging.INFO))
        return Outcome(Status.FAILED, str(error) or type(error).__name__)
    finally:
        recorder.close()


def _truthful(workflow: Workflow, outcome: Outcome) -> Outcome:
    if outcome.status != Status.COMPLETED:
        return outcome
    error = why_unanswered(workflow.modelcalls.only("workflow", "status", "cause", "error"))
    return Outcome(Status.PARTIAL, error) if error else outcome


def _finish(lease: Lease, outcome: Outcome) -> None:
    with lease.held():
        lease.row.update(status=outcome.status, error=storable(outcome.error), finished_at=timezone.now())
        close_open_work(lease.workflow_id, "abandoned", _("The workflow ended before this did."))


@transaction.atomic
def cancel_workflow(workflow: Workflow) -> None:
    """Ends it at once: its worker can store nothing more, and stops at its next step or model call."""
    unfinished = Workflow.objects.filter(pk=workflow.pk, status__in=UNFINISHED)
    if unfinished.update(status=Status.CANCELLED, finished_at=timezone.now()):
        close_open_work(workflow.pk, "cancelled", _("Cancelled."))
