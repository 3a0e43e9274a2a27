"""How a web process shares its one core among requests."""

import gc
import sys

from django.urls import reverse

from telemetry.connections import allow_many_connections

# Tutor turns may hold 32, /workflows/run 8 and speech 4, which leaves 20 for students' saves.
THREADS = 64
# A save gives up the interpreter at each query. Beside a page that is being drawn, it would wait
# Python's usual 5 ms to get it back, each time.
SWITCH_SECONDS = 0.0002


def prepare_to_serve() -> None:
    reverse("home")  # loads the views, so that the morning's first student doesn't
    allow_many_connections()
    gc.collect()
    gc.freeze()  # a full collection would stop every request to look through the libraries again
    sys.setswitchinterval(SWITCH_SECONDS)
