"""Periodic background work. Each sweep is safe to run in any number of processes at once."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from django.db import DatabaseError, connection

from examgen.sqlite.statistics import analyse_grown_tables
from exams.assignments.hand_in import close_overdue_attempts
from exams.exchange.drafts import forget_old_drafts
from exams.scans.uploads import forget_old_scans
from lms.launches import forget_old_launches
from lms.marks import send_marks
from schools.audit import forget_old_sign_ins
from schools.submissions import forget_sent_forms
from telemetry.archives.workflow import delete_old_archives
from telemetry.connections import release_connection
from telemetry.expiry import expire_payloads
from telemetry.exports.schedule import export_when_due
from telemetry.sweep import resend_waiting_workflows, resume_abandoned_workflows
from telemetry.totals.rollups import roll_up
from tutor.notices.outbox import send_notices
from tutor.practice.key_audits import audit_keys
from tutor.retention.expiry import delete_expired
from tutor.safety.second_reading import retry_second_readings

logger = logging.getLogger(__name__)

Sweep = Callable[[], object]

SWEEP_EVERY_SECONDS = 2
SWEEPS: list[Sweep] = [resume_abandoned_workflows, close_overdue_attempts]
# With the seconds between two runs. These may be slow, and stopping doesn't wait for them.
HOUSEKEEPING: list[tuple[Sweep, float]] = [
    (resend_waiting_workflows, 60),
    (export_when_due, 10),
    (roll_up, 5),
    (expire_payloads, 10),
    (forget_sent_forms, 600),
    (forget_old_sign_ins, 3600),
    (delete_old_archives, 600),
    (forget_old_drafts, 600),
    (forget_old_scans, 3600),
    (analyse_grown_tables, 10),
    (audit_keys, 60),
    (send_notices, 10),
    (send_marks, 5),
    (forget_old_launches, 600),
    (delete_expired, 3000),
    (retry_second_readings, 30),
]


@contextmanager
def sweeping() -> Iterator[None]:
    """Each has a thread of its own, so that a slow one delays no other."""
    stop = threading.Event()
    urgent = _start([(sweep, SWEEP_EVERY_SECONDS) for sweep in SWEEPS], stop)
    _start(HOUSEKEEPING, stop)
    try:
        yield
    finally:
        stop.set()
        for thread in urgent:
            thread.join()


def _start(sweeps: Sequence[tuple[Sweep, float]], stop: threading.Event) -> list[threading.Thread]:
    threads = [
        threading.Thread(target=_repeat, args=[*one, stop], name="sweep", daemon=True) for one in sweeps
    ]
    for thread in threads:
        thread.start()
    return threads


def _repeat(sweep: Sweep, seconds: float, stop: threading.Event) -> None:
    pause = min(seconds, SWEEP_EVERY_SECONDS)  # the first run comes soon after the start
    while not stop.wait(pause):
        pause = seconds
        try:
            sweep()
        except Exception as error:
            is_bug = not isinstance(error, DatabaseError)
            logger.error("%s failed, and will run again: %r", sweep.__name__, error, exc_info=is_bug)
            connection.close()
        release_connection()
    connection.close()
