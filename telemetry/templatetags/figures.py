from datetime import timedelta
from typing import Any

from django import template

from telemetry.access import may_read
from telemetry.dashboards import wording
from telemetry.kinds import kind_named, subject_named
from telemetry.totals.durations import ERROR, MOST_EXACT, Durations

register = template.Library()
register.filter("amount", wording.count_text)
register.filter("share", wording.share_text)
register.filter("money", wording.money_text)
register.filter("subject_label", subject_named)
register.filter("may_read", may_read)


@register.filter
def duration(time: float | timedelta | None) -> str:
    return wording.duration_text(time.total_seconds() if isinstance(time, timedelta) else time)


@register.filter
def percentile(durations: Durations, percent: int) -> str:
    return ("" if durations.is_exact else "≈") + wording.duration_text(durations.percentile(percent))


@register.filter
def outcome_label(outcome: str) -> Any:
    return wording.OUTCOMES.get(outcome, outcome)


@register.filter
def cause_label(cause: str) -> Any:
    return wording.CAUSES.get(cause, cause)


@register.filter
def kind_label(name: str) -> Any:
    return kind_named(name).label


@register.inclusion_tag("telemetry/accuracy.html")
def accuracy_note() -> dict[str, Any]:
    return {"most": MOST_EXACT, "error": wording.share_text(ERROR)}
