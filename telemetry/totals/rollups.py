"""Add finished workflows to the rollups, each exactly once, whatever crashes or runs at the same time."""

import time
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import partial
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from schools.models import School
from schools.tenancy import every_school, school_scope
from telemetry.models import UNFINISHED, Rollup, Span, Workflow
from telemetry.totals.counts import Counted, Slice, count_workflows, start_of
from telemetry.totals.tallies import Totals

BATCH = 200
HOURS_KEPT = timedelta(hours=48)
Key = tuple[str, str, Slice]  # span, start, filters


def roll_up(seconds: float = 1) -> int:
    """A sweep. It leaves a long backlog for its next turn after `seconds`, and returns how many it added."""
    deadline, added = time.monotonic() + seconds, 0
    with every_school():
        moved = Rollup.objects.filter(span=Span.EVER).exclude(time_zone=F("school__time_zone"))
        for school in School.objects.filter(pk__in=moved.values("school")):
            recount(school)
        due = Workflow.objects.filter(is_counted=False).exclude(status__in=UNFINISHED)
        # In no fixed order, so that one school's backlog doesn't hold up the others for good.
        schools = list(School.objects.filter(pk__in=due.values("school")).order_by("?"))
    while schools:
        with school_scope(school := schools.pop(0)):
            count = _roll_batch(school)
        added += count
        if count == BATCH:
            schools.append(school)
        if time.monotonic() > deadline:
            break
    return added


def recount(school: School) -> None:
    """Start the school's rollups afresh, as its days have moved. Pages stay exact meanwhile."""
    with school_scope(school), transaction.atomic():
        _lock(school)
        Rollup.objects.all().delete()
        Workflow.objects.filter(is_counted=True).update(is_counted=False)


def _roll_batch(school: School) -> int:
    due = Workflow.objects.filter(is_counted=False).exclude(status__in=UNFINISHED)
    ids = list(due.order_by("created_at").values_list("pk", flat=True)[:BATCH])
    if not ids:
        return 0
    # Finished work doesn't change, so it is read before the transaction, which on SQLite stops all writers.
    first_hour = start_of(Span.HOUR, timezone.now() - HOURS_KEPT, UTC)
    counted = count_workflows(ids, partial(_starts, ZoneInfo(school.time_zone), first_hour))
    additions = _spread(counted)
    with transaction.atomic():
        same_days = _lock(school).time_zone == school.time_zone
        if not same_days or _mark_counted(counted) != len(ids):  # another sweep was quicker
            transaction.set_rollback(True)
            return 0
        _store(school, additions)
        Rollup.objects.filter(span=Span.HOUR, start__lt=first_hour).delete()
    return len(ids)


def _starts(zone: ZoneInfo, first_hour: str, moment: datetime) -> tuple[tuple[str, str], ...]:
    starts = ((span, start_of(span, moment, zone)) for span in Span)
    return tuple((span.value, start) for span, start in starts if span != Span.HOUR or start >= first_hour)


def _spread(counted: Counted) -> dict[Key, Totals]:
    """Every choice of filters has rows of its own, so a page reads one for each bar of its chart."""
    additions: dict[Key, Totals] = defaultdict(Totals)
    for (starts, part), totals in counted.totals.items():
        stored = totals.to_json()
        for span, start in starts:
            for wider in [Slice()] if span == Span.EVER else part.widened():
                additions[span, start, wider].merge_json(stored)
    return additions


def _lock(school: School) -> Rollup:
    """The school's all-time row, which sweeps take in turn."""
    rows = Rollup.objects.select_for_update()
    return rows.get_or_create(
        span=Span.EVER, start="", **Slice()._asdict(), defaults={"time_zone": school.time_zone}
    )[0]


def _mark_counted(counted: Counted) -> int:
    alike: dict[Slice, list[UUID]] = defaultdict(list)
    for pk, part in counted.slices.items():
        alike[part].append(pk)
    return sum(
        Workflow.objects.filter(pk__in=ids, is_counted=False).update(
            is_counted=True, subject=part.subject, model=part.model
        )
        for part, ids in alike.items()
    )


def _store(school: School, additions: dict[Key, Totals]) -> None:
    near = Rollup.objects.filter(
        span__in={span for span, _start, _part in additions},
        start__in={start for _span, start, _part in additions},
        **{f"{name}__in": {getattr(key[2], name) for key in additions} for name in Slice._fields},
    )
    for span, start, stored, *part in near.values_list("span", "start", "totals", *Slice._fields):
        if (totals := additions.get((span, start, Slice(*part)))) is not None:
            totals.merge_json(stored)
    rows = [
        Rollup(span=span, start=start, time_zone=school.time_zone, totals=totals.to_json(), **part._asdict())
        for (span, start, part), totals in additions.items()
    ]
    unique = ["span", *Slice._fields, "start", "school"]
    Rollup.objects.bulk_create(
        rows, 100, update_conflicts=True, unique_fields=unique, update_fields=["totals"]
    )
