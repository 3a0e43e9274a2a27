"""The workflows that hold a student's words: in their export, and emptied when they are erased."""

from itertools import chain
from typing import Any

from django.db.models import Model, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from schools.models import Membership
from schools.personal_data import erasure_asked, export_asked
from schools.tenancy import every_school
from telemetry.expiry import BATCH, forget_payloads
from telemetry.models import UNFINISHED, ModelCall, Step, ToolCall, Workflow
from telemetry.totals.counts import in_batches
from telemetry.workflows import cancel_workflow


def _with_words_of(student: Membership) -> QuerySet[Workflow]:
    return Workflow.objects.filter(started_by=student, by_student=True, payloads_expired=False)


@receiver(export_asked)
def rows_for_export(student: Membership, **signal: Any) -> list[Model]:
    theirs = _with_words_of(student)
    parts = (model.objects.filter(workflow__in=theirs) for model in (Step, ToolCall, ModelCall))
    return list(chain(theirs, *parts))


@receiver(erasure_asked)
@every_school()
def forget_student(student: Membership, **signal: Any) -> None:
    """Their words go at once. Their unfinished work ends, so that it stores no more."""
    theirs = _with_words_of(student)
    for workflow in theirs.filter(status__in=UNFINISHED):
        cancel_workflow(workflow)
    for ids in in_batches(list(theirs.values_list("pk", flat=True)), BATCH):
        forget_payloads(ids)


@receiver(pre_delete, sender=Membership)
def _forget_the_rest(instance: Membership, **signal: Any) -> None:
    """What was stored since the erasure was asked for, or all of it if they are deleted in another way."""
    forget_student(instance)
