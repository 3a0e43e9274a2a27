"""When the export to S3 runs, who runs it, and how it went."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.models import QuerySet
from django.utils import timezone

from schools.tenancy import every_school
from telemetry.calls import storable
from telemetry.exports.bucket import write_to_bucket
from telemetry.models import S3Export, Workflow
from telemetry.report import streamed_reports
from textio.s3 import read_folder

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)
RETRY_AFTER = timedelta(minutes=5)


def last_export() -> S3Export | None:
    return S3Export.objects.filter(pk=settings.EXAMGEN_EXPORT_S3_URL).first()


def next_export_at(export: S3Export) -> datetime:
    if export.started_at is None or export.finished_at is None:  # new, under way, or left by a dead worker
        return export.lease_until or timezone.now()
    every = timedelta(minutes=settings.EXAMGEN_EXPORT_MINUTES)
    return export.started_at + (min(every, RETRY_AFTER) if export.error else every)


def export_when_due() -> threading.Thread | None:
    """A sweep. The export gets a thread of its own, since the other sweeps close students' attempts."""
    if not settings.EXAMGEN_EXPORT_S3_URL:
        return None
    export = S3Export.objects.get_or_create(pk=settings.EXAMGEN_EXPORT_S3_URL)[0]
    return _in_background(export) if next_export_at(export) <= timezone.now() else None


def start_export() -> threading.Thread | None:
    """Out of turn. None if one is under way."""
    return _in_background(S3Export.objects.get_or_create(pk=settings.EXAMGEN_EXPORT_S3_URL)[0])


def export_now(address: str) -> S3Export | None:
    """In this thread. None if one is under way."""
    export = S3Export.objects.get_or_create(pk=address)[0]
    if (claimed := _claim(export)) is None:
        return None
    _export(address, claimed)
    export.refresh_from_db()
    return export


def _in_background(export: S3Export) -> threading.Thread | None:
    if (claimed := _claim(export)) is None:
        return None

    def run() -> None:
        try:
            _export(export.address, claimed)
        except DatabaseError as error:
            logger.error("The export's result couldn't be stored, so it will run again: %s", error)
        finally:
            connection.close()

    thread = threading.Thread(target=run, name="export", daemon=True)
    thread.start()
    return thread


def _claim(export: S3Export) -> QuerySet[S3Export] | None:
    """The row, for as long as this claim holds it. Of all who read the same row, one gets it."""
    now, row = timezone.now(), S3Export.objects.filter(pk=export.pk)
    free = row.filter(started_at=export.started_at).exclude(lease_until__gt=now)
    if free.update(started_at=now, finished_at=None, lease_until=now + LEASE):
        return row.filter(started_at=now)
    return None


def _export(address: str, claimed: QuerySet[S3Export]) -> None:
    with every_school():
        workflows = Workflow.objects.all()
    try:
        with _renewing(claimed):
            count = write_to_bucket(
                streamed_reports(workflows), read_folder(address, "EXAMGEN_EXPORT_S3_URL")
            )
    except Exception as error:
        cause = storable(str(error) or type(error).__name__)
        logger.error("The export to S3 failed: %s", cause)
        claimed.update(finished_at=timezone.now(), lease_until=None, error=cause)
    else:
        now = timezone.now()
        claimed.update(finished_at=now, lease_until=None, error="", succeeded_at=now, workflows=count)


@contextmanager
def _renewing(claimed: QuerySet[S3Export]) -> Iterator[None]:
    done = threading.Event()

    def renew() -> None:
        while not done.wait(LEASE.total_seconds() / 4):
            with suppress(DatabaseError):
                claimed.update(lease_until=timezone.now() + LEASE)
            connection.close()

    thread = threading.Thread(target=renew, name="export-lease", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
