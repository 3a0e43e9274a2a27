"""A workflow whose model failed is never marked completed."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from telemetry.models import ModelCall, Status
from telemetry.totals.tallies import GAVE_WAY


def why_unanswered(calls: Iterable[ModelCall]) -> str:
    """Of a workflow's calls, oldest first. Empty if it asked no model, or had an answer."""
    asked = [call for call in calls if call.cause != GAVE_WAY]
    if not asked or any(call.status == Status.COMPLETED for call in asked):
        return ""
    return _("Every call to the model failed. {error}").format(error=asked[-1].error).strip()
