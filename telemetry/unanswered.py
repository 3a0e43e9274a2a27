"""Work that carries on without its model reaches its end, and still must not end as completed."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from telemetry.models import ModelCall, Status
from telemetry.totals.tallies import GAVE_WAY


def why_unanswered(calls: Iterable[ModelCall]) -> str:
    """Of a workflow's calls, oldest first. Empty if it asked no model, or had an answer."""
    asked = [call for call in calls if call.cause != GAVE_WAY]
    if not asked or any(call.status == Status.COMPLETED for call in asked):
        return ""
    return _("Every call to the model failed. {error}").format(error=asked[-1].error).strip()


def unanswered_calls(workflow_id: UUID) -> QuerySet[ModelCall]:
    """Those of the steps that asked a model and had no answer."""
    calls = ModelCall.objects.filter(workflow=workflow_id).exclude(cause=GAVE_WAY)
    return calls.exclude(step__in=calls.filter(status=Status.COMPLETED).values("step"))
