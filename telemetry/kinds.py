"""What each kind of workflow is called, and how it is stopped and tried again.

An app lists its own as `KINDS`, by workflow name, in its module `workflow_kinds`, and any labels for
subjects as `SUBJECTS`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from django.apps import apps
from django.db import transaction
from django.utils.module_loading import module_has_submodule
from django.utils.translation import gettext as _

from telemetry.models import UNFINISHED, Workflow
from telemetry.workflows import cancel_workflow, start_workflow
from textio.errors import BadInput


@dataclass(frozen=True)
class WorkflowKind:
    label: Any
    # Starts a new workflow for what this one left undone, or raises BadInput to say why not.
    retry: Callable[[Workflow], Workflow] | None = None
    cancel: Callable[[Workflow], None] = cancel_workflow


@cache
def _listed(table: str) -> dict[str, Any]:
    owners = [app for app in apps.get_app_configs() if module_has_submodule(app.module, "workflow_kinds")]
    tables = (getattr(import_module(f"{app.name}.workflow_kinds"), table, {}) for app in owners)
    return {name: value for each in tables for name, value in each.items()}


def kind_named(name: str) -> WorkflowKind:
    return _listed("KINDS").get(name) or WorkflowKind(name)


def subject_named(subject: str) -> str:
    return str(_listed("SUBJECTS").get(subject, subject))


def run_again(workflow: Workflow) -> Workflow:
    """A retry for work whose task finds out by itself what is left to do."""
    if workflow.by_student and workflow.payloads_expired:
        raise BadInput(_("Its inputs and outputs have expired. The figures stay."))
    return start_workflow(
        workflow.school, workflow.name, workflow.task, started_by=workflow.started_by, input=workflow.input
    )


def stop_workflow(workflow: Workflow) -> None:
    """As its own page would, so that nothing is left waiting for it."""
    if not Workflow.objects.filter(pk=workflow.pk, status__in=UNFINISHED).exists():
        raise BadInput(_("It had already finished."))
    kind_named(workflow.name).cancel(workflow)


@transaction.atomic
def retry_workflow(workflow: Workflow) -> Workflow:
    """The record of the first try stays as it is. A second click gets the same retry."""
    workflow = Workflow.objects.select_for_update().get(pk=workflow.pk)
    if earlier := workflow.retries.first():
        return earlier
    if not workflow.is_finished:
        raise BadInput(_("This workflow hasn't finished yet."))
    if (retry := kind_named(workflow.name).retry) is None:
        raise BadInput(_("This kind of workflow can't be tried again from here."))
    again = retry(workflow)
    Workflow.objects.filter(pk=again.pk).update(retry_of=workflow)
    return again
