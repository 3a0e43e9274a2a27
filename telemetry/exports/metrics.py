"""Prometheus metrics. They are read from the database, so any process gives the whole installation's."""

from collections.abc import Iterator, Mapping

from django.db.models import Count, Min, Q
from django.utils import timezone
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric, SummaryMetricFamily
from prometheus_client.registry import Collector

from schools.models import School
from schools.tenancy import every_school
from telemetry.exports.schedule import last_export
from telemetry.models import UNFINISHED, Status, Workflow
from telemetry.queues import Queue, in_queue
from telemetry.totals.durations import MICROSECONDS, Durations
from telemetry.totals.queries import totals_by_school
from telemetry.totals.tallies import Series, Tally, Totals

# For each series: what one of it is called, and the label that tells them apart.
NAMES: dict[Series, tuple[str, str]] = {
    "workflows": ("workflow", "kind"),
    "steps": ("step", "kind"),
    "tools": ("tool_call", "tool"),
    "models": ("model_call", "model"),
}
Labelled = list[tuple[list[str], Tally]]


def metrics_text() -> bytes:
    registry = CollectorRegistry()
    registry.register(_Installation())
    with every_school():
        return generate_latest(registry)


class _Installation(Collector):
    def collect(self) -> Iterator[Metric]:
        totals = totals_by_school()
        for series in NAMES:
            yield from _ended(series, _labelled(totals, series))
        yield _tokens(_labelled(totals, "models"))
        waits = [(labels, tally.wait) for labels, tally in _labelled(totals, "workflows")]
        yield _seconds("queue_wait", "Time until a worker first took a workflow.", "kind", waits)
        yield from _queues()
        yield from _export()


def _labelled(totals: Mapping[School, Totals], series: Series) -> Labelled:
    return [
        ([school.slug, name], tally)
        for school, own in totals.items()
        for name, tally in sorted(own.of(series).items())
    ]


def _ended(series: Series, tallies: Labelled) -> Iterator[Metric]:
    noun, label = NAMES[series]
    words = noun.replace("_", " ").capitalize()
    ended = CounterMetricFamily(f"examgen_{noun}s", f"{words}s ended.", labels=["school", label, "status"])
    failed = CounterMetricFamily(
        f"examgen_{noun}_failures", f"{words}s failed, by cause.", labels=["school", label, "cause"]
    )
    for labels, tally in tallies:
        # Zeros too: Prometheus sees no increase in a series that is born at 1.
        for status in sorted({Status.COMPLETED.value, Status.FAILED.value, *tally.outcomes} - {*UNFINISHED}):
            ended.add_metric([*labels, str(status)], tally.outcomes[status])
        for cause, count in sorted(tally.causes.items()):
            failed.add_metric([*labels, cause], count)
    yield ended
    if series in ("tools", "models"):
        yield failed
    about = f"{words} time." + (" Without the time spent waiting for models." if series == "tools" else "")
    yield _seconds(noun, about, label, [(labels, tally.time) for labels, tally in tallies])


def _seconds(noun: str, about: str, label: str, times: list[tuple[list[str], Durations]]) -> Metric:
    summary = SummaryMetricFamily(f"examgen_{noun}_seconds", about, labels=["school", label])
    for labels, time in times:
        summary.add_metric(labels, time.count, time.total / MICROSECONDS)
    return summary


def _tokens(tallies: Labelled) -> Metric:
    tokens = CounterMetricFamily(
        "examgen_tokens",
        "Tokens, as far as the models reported them.",
        labels=["school", "model", "direction"],
    )
    for labels, tally in tallies:
        for direction, count in (("input", tally.input_tokens), ("output", tally.output_tokens)):
            if count is not None:
                tokens.add_metric([*labels, direction], count)
    return tokens


def _queues() -> Iterator[Metric]:
    sizes = GaugeMetricFamily("examgen_queue_workflows", "Unfinished workflows.", labels=["queue", "status"])
    ages = GaugeMetricFamily(
        "examgen_queue_oldest_seconds", "Age of the workflow that has waited longest.", labels=["queue"]
    )
    waiting = Q(status=Status.PENDING)
    for queue in Queue:
        found = Workflow.objects.filter(in_queue(queue), status__in=UNFINISHED).aggregate(
            pending=Count("pk", filter=waiting),
            running=Count("pk", filter=~waiting),
            oldest=Min("queued_at", filter=waiting),
        )
        for status in UNFINISHED:
            sizes.add_metric([queue.value, status.value], found[status])
        ages.add_metric(
            [queue.value], (timezone.now() - found["oldest"]).total_seconds() if found["oldest"] else 0
        )
    yield from (sizes, ages)


def _export() -> Iterator[Metric]:
    if export := last_export():
        yield GaugeMetricFamily(
            "examgen_export_failed", "1 if the last export to S3 failed.", bool(export.error)
        )
        yield GaugeMetricFamily(
            "examgen_export_success_timestamp_seconds",
            "When an export to S3 last succeeded; 0 if none has.",
            export.succeeded_at.timestamp() if export.succeeded_at else 0,
        )
