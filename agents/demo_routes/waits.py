"""Waiting for a workflow inside a request, while leaving threads free for students' requests."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.utils.translation import gettext as _

from telemetry.connections import release_connection
from telemetry.models import UNFINISHED, Workflow
from textio.errors import Unavailable

FIRST_PAUSE, LONGEST_PAUSE = 0.1, 1.0


@cache
def _places(count: int) -> threading.Semaphore:
    return threading.Semaphore(count)


@contextmanager
def place_to_wait() -> Iterator[None]:
    """Each waiting request keeps one of the server's threads, so only a few may."""
    places = _places(settings.EXAMGEN_RUN_WAITERS)
    if not places.acquire(blocking=False):
        raise Unavailable(
            _(
                "Too many requests are waiting for their exams, so this one wasn't started. Try again "
                "shortly, or use POST /api/v1/generations/, which doesn't wait."
            )
        )
    try:
        yield
    finally:
        places.release()


def wait_for_end(workflow: Workflow) -> bool:
    """False if it is still unfinished after EXAMGEN_RUN_SECONDS."""
    deadline, pause = time.monotonic() + settings.EXAMGEN_RUN_SECONDS, FIRST_PAUSE
    while _is_unfinished(workflow):
        release_connection()
        if time.monotonic() >= deadline:
            return False
        time.sleep(pause)
        pause = min(pause * 1.5, LONGEST_PAUSE)
    return True


def _is_unfinished(workflow: Workflow) -> bool:
    try:
        return Workflow.objects.filter(pk=workflow.pk, status__in=UNFINISHED).exists()
    except (OperationalError, InterfaceError):  # the workflow outlives a restart of the database
        connection.close()
        return True
