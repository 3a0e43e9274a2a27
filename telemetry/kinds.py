"""What each kind of workflow is called, and how it is stopped and tried again.

An app lists its own as `KINDS`, by workflow name, in its module `workflow_kinds`.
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
from telemetry.workflows import cancel_workflow
from textio.errors import BadInput


@dataclass(frozen=True)
class Kind:
    label: Any
    # Starts a new workflow for what this one left undone, or raises BadInput to say why not.
    retry: Callable[[Workflow], Workflow] | None = None
    cancel: Callable[[Workflow], None] = cancel_workflow


@cache
def _kinds() -> dict[str, Kind]:
    owners = [
        app.name for app in apps.get_app_configs() if module_has_submodule(app.module, "workflow_kinds")
    ]
    return {
        name: kind for app in owners for name, kind in import_module(f"{app}.workflow_kinds").KINDS.items()
    }


def kind_named(name: str) -> Kind:
    return _kinds().get(name) or Kind(name)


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
