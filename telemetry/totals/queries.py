"""Read totals up to the second: the rollups, plus the workflows that aren't in them yet."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import partial
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import JSONField, QuerySet, Sum, Value
from django.db.models.functions import Cast
from django.utils import timezone

from schools.models import School
from schools.tenancy import every_school
from telemetry.models import ModelCall, Rollup, Span, Workflow
from telemetry.totals.counts import Slice, count_workflows, in_batches, start_of
from telemetry.totals.tallies import SERIES, Series, Totals, merged

ANY = Slice()


def totals_over_time(
    school: School | None, span: Span, first: str = "", part: Slice = ANY, series: Collection[Series] = SERIES
) -> dict[str, Totals]:
    """By the start of each hour, day or month from `first` on. No school means all of them."""
    found: dict[str, Totals] = defaultdict(Totals)
    with every_school():
        rollups = _of(school, Rollup).filter(span=span, start__gte=first, **part._asdict())
        stored, uncounted = _at_one_moment(rollups, _of(school, Workflow))
        for _school, start, totals in stored:
            found[start].merge_json({name: totals[name] for name in series if name in totals})
        for _school, start, own, totals in _latest(uncounted, span):
            if start >= first and part in own.widened():
                found[start].merge(totals)
    return dict(found)


def totals_by_school() -> dict[School, Totals]:
    """Of all time, for every school that has run anything. What has ended only ever grows."""
    found: dict[UUID, Totals] = defaultdict(Totals)
    with every_school():
        stored, uncounted = _at_one_moment(Rollup.objects.filter(span=Span.EVER), Workflow.objects.all())
        for school_id, _start, totals in stored:
            found[school_id].merge_json(totals)
        for school_id, _start, _part, latest in _latest(uncounted, Span.EVER):
            found[school_id].merge(latest)
    return {school: found[school.pk] for school in School.objects.filter(pk__in=found).order_by("slug")}


def tokens_this_month(school: School) -> int:
    """Input and output, as far as the models reported them, in the school's own calendar month."""
    now = timezone.now().astimezone(zone := ZoneInfo(school.time_zone))
    since = now.replace(day=1, hour=0, minute=0, second=0, microsecond=0)
    with every_school():
        month = _of(school, Rollup).filter(span=Span.MONTH, start=start_of(Span.MONTH, now, zone))
        recent = _of(school, Workflow).exclude(finished_at__lt=since)
        stored, uncounted = _at_one_moment(month.filter(**ANY._asdict()), recent)
        totals = Totals()
        for _school, _start, each in stored:
            totals.merge_json({"models": each.get("models", {})})
        calls = merged(totals.models.values())
        counts = [calls.input_tokens, calls.output_tokens]
        for ids in in_batches(uncounted[school.pk]):
            latest = ModelCall.objects.filter(workflow__in=ids, created_at__gte=since)
            counts += latest.aggregate(Sum("input_tokens"), Sum("output_tokens")).values()
    return sum(filter(None, counts))


@every_school()
def slices_seen(school: School | None) -> set[Slice]:
    """What there is to filter by."""
    months = _of(school, Rollup).filter(span=Span.MONTH).values_list(*Slice._fields).distinct()
    latest = _of(school, Workflow).filter(is_counted=False).order_by().values_list("name", "subject", "model")
    return {Slice(*values) for values in months.union(latest)}


def _of(school: School | None, table: Any) -> QuerySet[Any]:
    return table.objects.filter(school=school) if school else table.objects.all()


def _at_one_moment(
    rollups: QuerySet[Rollup], workflows: QuerySet[Workflow]
) -> tuple[list[tuple[UUID, str, Any]], dict[UUID, list[UUID]]]:
    """These rollups, and by school the ids of the workflows that they lack.

    One statement sees one moment, so a sweep in between can't make a workflow count twice or not at all.
    """
    lacking = workflows.filter(is_counted=False).order_by()
    both = rollups.values_list("id", "school", "start", "totals").union(
        lacking.values_list("id", "school", "status", Cast(Value(None), JSONField())), all=True
    )
    stored, uncounted = [], defaultdict(list)
    for pk, school_id, start, totals in both:
        if totals is None:
            uncounted[school_id].append(pk)
        else:
            stored.append((school_id, start, totals))
    return stored, uncounted


def _latest(uncounted: dict[UUID, list[UUID]], span: Span) -> Iterator[tuple[UUID, str, Slice, Totals]]:
    for school in School.objects.filter(pk__in=uncounted):
        stretch_of = partial(start_of, span, zone=ZoneInfo(school.time_zone))
        for ids in in_batches(uncounted[school.pk]):
            for (start, part), totals in count_workflows(ids, stretch_of).totals.items():
                yield school.pk, start, part, totals
