"""Threads that stay inside the caller's school, step and language."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import wraps
from typing import ParamSpec, TypeVar

from django.db import connections
from django.utils import timezone, translation

from telemetry.connections import release_connection

P = ParamSpec("P")
T = TypeVar("T")


def in_parallel(functions: Iterable[Callable[[], T]], limit: int | None = None) -> list[T]:
    """Give the results in order. Once a function has raised, those not yet begun are skipped,
    those under way are waited for, and the first exception is raised."""
    waiting = list(functions)
    workers = min(limit or len(waiting), len(waiting))
    if workers <= 1:
        return [function() for function in waiting]

    results: dict[int, T] = {}
    errors: list[BaseException] = []

    def run(index: int) -> None:
        if errors:
            return
        try:
            results[index] = waiting[index]()
        except BaseException as error:
            errors.append(error)

    release_connection()
    with ThreadPoolExecutor(workers, thread_name_prefix="examgen-parallel") as pool:
        for index in range(len(waiting)):
            pool.submit(copy_context().run, carried(run), index)
    if errors:
        raise errors[0]
    return [results[index] for index in range(len(waiting))]


def carried(function: Callable[P, T]) -> Callable[P, T]:
    """The function, made fit for a short-lived thread. A copied context brings neither the language nor
    the time zone, and Django closes only the connections of requests and tasks."""
    language, zone = translation.get_language(), timezone.get_current_timezone()

    @wraps(function)
    def on_another_thread(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            with translation.override(language), timezone.override(zone):
                return function(*args, **kwargs)
        finally:
            connections.close_all()

    return on_another_thread
