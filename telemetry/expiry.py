"""Forget what was said to tools and models after a time. Statuses, times, causes and tokens stay."""

import time
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from schools.tenancy import every_school
from telemetry.models import UNFINISHED, ModelCall, Step, ToolCall, Workflow

BATCH = 50


@every_school()
def expire_payloads(seconds: float = 1) -> int:
    """A sweep. Unfinished workflows are left alone, however old: their steps' outputs are checkpoints."""
    deadline, expired = time.monotonic() + seconds, 0
    before = timezone.now() - timedelta(days=min(settings.EXAMGEN_PAYLOAD_DAYS, 36_500))
    due = Workflow.objects.filter(payloads_expired=False, finished_at__lt=before).exclude(
        status__in=UNFINISHED
    )
    while ids := list(due.order_by("finished_at").values_list("pk", flat=True)[:BATCH]):
        forget_payloads(ids)
        expired += len(ids)
        if time.monotonic() > deadline:
            break
    return expired


@transaction.atomic
def forget_payloads(ids: Sequence[UUID]) -> None:
    workflows = Workflow.objects.filter(pk__in=ids)
    list(workflows.select_for_update().order_by("pk").values_list("pk"))  # two sweeps take turns
    workflows.update(payloads_expired=True)
    Step.objects.filter(workflow__in=ids).update(output=None)
    for calls in (ToolCall, ModelCall):
        calls.objects.filter(workflow__in=ids).update(input="", output="")
    # An error can quote what it was given.
    of_students = workflows.filter(by_student=True)
    of_students.update(input={}, error="")
    for rows in (Step, ToolCall, ModelCall):
        rows.objects.filter(workflow__in=of_students).exclude(error="").update(error="")
