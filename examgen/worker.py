"""The Celery worker, in its own process or beside the web server."""

import logging
import os
import signal
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NoReturn

from celery.signals import worker_shutting_down

from agents.local import prepare_in_background, specs_in_use, stop_models
from examgen.celery import app
from examgen.sweeps import SWEEP_EVERY_SECONDS, SWEEPS, sweeping
from telemetry.connections import release_connection
from telemetry.lanes import close_lanes, open_lane, stop_taking_work
from telemetry.queues import DEFAULT_PLACES, Queue
from telemetry.tracing import flush_traces

__all__ = [
    "DEFAULT_CONCURRENCY", "SWEEPS", "SWEEP_EVERY_SECONDS", "exit_without_waiting", "prepare_models",
    "run_worker", "start_worker_thread", "sweeping",
]  # fmt: skip

DEFAULT_CONCURRENCY = DEFAULT_PLACES[Queue.EXAMS]
# An embedded installation has no second worker to add.
EMBEDDED_PLACES = DEFAULT_PLACES | {Queue.EXAMS: 8}
# Celery's own threads only pass a message on to its lane, where the workflows run.
MESSAGE_THREADS = 4
# On a machine that it shares with the web server, students' saves go first.
NICENESS = 5


def start_worker_thread() -> Callable[[], None]:
    """Run a worker in this process. Returns the function that stops it once its tasks have ended."""
    _open_lanes(EMBEDDED_PLACES)
    # Unlimited prefetch: on the in-process broker, a full prefetch window reopens only every two seconds.
    worker = app.WorkController(
        pool_cls="threads", concurrency=MESSAGE_THREADS, prefetch_multiplier=0, quiet=True
    )
    thread = threading.Thread(target=worker.start, name="worker", daemon=True)
    thread.start()

    def stop() -> None:
        from celery.worker import state

        stop_taking_work()
        state.should_stop = 0
        thread.join()
        state.should_stop = None
        close_lanes()

    return stop


def run_worker(concurrency: int, places: Mapping[Queue, int] | None = None) -> NoReturn:
    """Serves the queues in `places`, or all. One signal lets running workflows end; a second doesn't wait."""
    places = places or DEFAULT_PLACES | {Queue.EXAMS: concurrency}
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    prepare_models()
    release_connection()
    _open_lanes(places)
    worker_shutting_down.connect(lambda **signal: stop_taking_work(), weak=False)
    # Unlimited prefetch: a thread pool's acknowledgements reach Redis only when the event loop next wakes.
    options = ["--pool=threads", f"--concurrency={MESSAGE_THREADS}", "--prefetch-multiplier=0"]
    options.append(f"--loglevel={logging.getLevelName(logging.root.level)}")  # or Celery sets WARNING
    with sweeping(), suppress(KeyboardInterrupt):
        app.worker_main(["--quiet", "worker", *options, f"--queues={','.join(places)}"])
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop_signal, signal.default_int_handler)
        close_lanes()
    exit_without_waiting()


def _open_lanes(places: Mapping[Queue, int]) -> None:
    app.loader.import_default_modules()
    for queue, count in places.items():
        open_lane(queue, count)


def prepare_models() -> None:
    """Fetch and load the embedded models in the background, so that the site is usable meanwhile."""
    for spec in specs_in_use():
        prepare_in_background(spec)


def exit_without_waiting() -> NoReturn:
    """Python would wait for running tasks, which can take minutes. They resume at the next start."""
    stop_models()
    flush_traces()
    logging.shutdown()
    os._exit(0)
