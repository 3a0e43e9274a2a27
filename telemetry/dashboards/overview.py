"""Is it working, what is slow, and what does it cost?"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import Count, Min
from django.utils.translation import gettext as _

from telemetry.costs import Cost, cost_of, price_table
from telemetry.dashboards.charts import outcome_chart, time_chart, token_chart
from telemetry.dashboards.filters import Filters, History
from telemetry.dashboards.wording import OUTCOMES, count_text
from telemetry.models import Alert, Status, Workflow
from telemetry.totals.tallies import Series, Tally, Totals, merged

MOST_ALERTS, MOST_TOOLS = 10, 5
LONG_WAIT = timedelta(minutes=5)


@dataclass(frozen=True)
class Named:
    name: str
    tally: Tally
    cost: Cost | None = None


def overview(filters: Filters) -> dict[str, Any]:
    history = filters.history()
    whole = history.whole
    sums = {series: merged(whole.of(series).values()) for series in ("workflows", "steps", "tools", "models")}
    ran = trend(history, "workflows")
    owned = {"school": filters.school} if filters.school else {}
    # Whatever the period: work that has been stuck for longer is the most worth knowing of.
    waiting = Workflow.objects.filter(filters.of_workflows(), status=Status.PENDING, **owned)
    queue = waiting.aggregate(count=Count("pk"), since=Min("created_at"))
    alerts = Alert.objects.filter(dismissed_at=None, **owned).select_related("school")
    return sums | {
        "is_empty": not any(tally.count for tally in sums.values()),
        "troubles": list(_troubles(whole, sums)),
        "alerts": alerts[:MOST_ALERTS],
        "more_alerts": max(0, alerts.count() - MOST_ALERTS),
        "waiting": queue,
        "is_held_up": queue["count"] and filters.now - queue["since"] > LONG_WAIT,
        "outcomes": [(outcome, sums["workflows"].outcomes[outcome]) for outcome in OUTCOMES],
        "kinds": [(row, whole.steps.get(row.name) or Tally()) for row in by_count(whole.workflows)],
        "slowest_tools": sorted(by_count(whole.tools), key=lambda row: -row.tally.time.total)[:MOST_TOOLS],
        "model_rows": priced(whole.models),
        "cost": cost_of(whole.models),
        "charts": [
            outcome_chart(_("Workflows"), ran),
            time_chart(_("Duration"), ran),
            token_chart(trend(history, "models")),
        ],
    }


def trend(history: History, series: Series, name: str | None = None) -> list[tuple[str, Tally]]:
    return [
        (label, merged(tally for each, tally in totals.of(series).items() if name in (None, each)))
        for label, totals in history.stretches
    ]


def by_count(tallies: Mapping[str, Tally]) -> list[Named]:
    return sorted((Named(*each) for each in tallies.items()), key=lambda row: (-row.tally.count, row.name))


def priced(by_model: Mapping[str, Tally]) -> list[Named]:
    prices = price_table()
    return [Named(row.name, row.tally, cost_of({row.name: row.tally}, prices)) for row in by_count(by_model)]


def _troubles(whole: Totals, sums: Mapping[Any, Tally]) -> Iterator[tuple[str, str]]:
    """The worst first, each with its style. A good average must not hide a tool that never works."""
    for name, tally in (*whole.models.items(), *whole.tools.items()):
        if tally.failed and not tally.succeeded:
            message = _("Every call to %(name)s failed (%(count)s).")
            yield "error", message % {"name": name, "count": count_text(tally.failed)}
    outcomes = sums["workflows"].outcomes
    counts = [
        ("error", _("Workflows that failed: %(count)s."), outcomes[Status.FAILED]),
        ("warning", _("Workflows that were only partly done: %(count)s."), outcomes[Status.PARTIAL]),
        ("warning", _("Steps that failed: %(count)s."), sums["steps"].failed),
        ("warning", _("Model calls that failed: %(count)s."), sums["models"].failed),
        ("warning", _("Tool calls that failed: %(count)s."), sums["tools"].failed),
    ]
    yield from ((style, message % {"count": count_text(count)}) for style, message, count in counts if count)
