"""Bounds the web threads that wait for the tutor's model, so that exam answers always find one free."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from textio.errors import Unavailable

# Of a web process's 64.
MOST_WAITING = 32
_places = threading.BoundedSemaphore(MOST_WAITING)


@contextmanager
def on_a_web_thread() -> Iterator[None]:
    if not _places.acquire(blocking=False):
        raise Unavailable(_("The tutor is talking to many students. Please try again in a moment."))
    try:
        yield
    finally:
        _places.release()
