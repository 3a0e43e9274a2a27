"""The Celery worker, in its own process or beside the web server, and the sweeps that run with it."""

import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from typing import NoReturn

from django.conf import settings
from django.db import close_old_connections, connection

from agents.local import prepare_in_background, stop_models
from examgen.celery import app
from exams.assignments.finishing import close_overdue_attempts
from telemetry.sweep import resend_waiting_workflows, resume_abandoned_workflows

logger = logging.getLogger(__name__)

# Tasks wait on models rather than compute, so they run in threads.
DEFAULT_CONCURRENCY = 4
SWEEP_EVERY_SECONDS = 2
# Each is a conditional update, so any number of workers may run them at once.
SWEEPS: list[Callable[[], object]] = [
    resume_abandoned_workflows,
    resend_waiting_workflows,
    close_overdue_attempts,
]


@contextmanager
def sweeping() -> Iterator[None]:
    stop = threading.Event()
    thread = threading.Thread(target=_sweep_until, args=[stop], name="sweeps", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _sweep_until(stop: threading.Event) -> None:
    # The in-process broker starts empty, whatever was waiting when the last process ended.
    _sweep(partial(resend_waiting_workflows, waited=timedelta(0)))
    while not stop.wait(SWEEP_EVERY_SECONDS):
        for sweep in SWEEPS:
            _sweep(sweep)
    connection.close()


def _sweep(sweep: Callable[[], object]) -> None:
    try:
        sweep()
    except Exception:
        logger.exception("A sweep failed, and will run again")
        close_old_connections()


def start_worker_thread() -> Callable[[], None]:
    """Run a worker in this process. Returns the function that stops it once its tasks have ended."""
    app.loader.import_default_modules()
    # Unlimited prefetch: on the in-process broker, a full prefetch window reopens only every two seconds.
    worker = app.WorkController(pool_cls="threads", concurrency=8, prefetch_multiplier=0, quiet=True)
    thread = threading.Thread(target=worker.start, name="worker", daemon=True)
    thread.start()

    def stop() -> None:
        from celery.worker import state

        state.should_stop = 0
        thread.join()
        state.should_stop = None

    return stop


def prepare_models() -> None:
    """Fetch and load the embedded models in the background, so that the site is usable meanwhile."""
    for name in {settings.EXAMGEN_MODEL, settings.EXAMGEN_CHECK_MODEL}:
        provider, _colon, spec = name.partition(":")
        if provider == "local":
            prepare_in_background(spec)


def exit_without_waiting() -> NoReturn:
    """Python would wait for running tasks, which can take minutes. They resume at the next start."""
    stop_models()
    logging.shutdown()
    os._exit(0)


def run_worker(concurrency: int) -> None:
    prepare_models()
    with sweeping():
        app.worker_main(["--quiet", "worker", "--pool=threads", f"--concurrency={concurrency}"])
