"""Exams a minute with one worker and with several, each at its default concurrency, on PostgreSQL and Redis.

The scripted model is slow, so that waiting for it is the limit and not the CPU. `ratio` is the several
workers' rate divided by the one's. Then one school asks for 100 exams, and the benchmark times how long
another school's exam, and work in the tutor's queue, wait to start.
"""

import os
import sys
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from datetime import datetime
from typing import Any, cast

from celery import shared_task
from django.core.management import CommandError
from django.db import transaction

from agents.generation.actions import start_generation
from agents.generation.request import read_request
from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter
from evals.stack import Stack, StackError
from schools.models import School
from schools.tenancy import every_school, school_scope
from telemetry.models import UNFINISHED, Status, Workflow
from telemetry.queues import DEFAULT_PLACES, Queue
from telemetry.workflows import cancel_workflow, run_workflow, start_workflow
from textio.errors import BadInput

PLACES = DEFAULT_PLACES[Queue.EXAMS]
QUESTIONS, ROUNDS, BACKLOG, TUTOR_TASKS = 3, 3, 100, 10
LONGEST_WAIT = 600
TUTOR_TASK = "tutor.benchmark"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=int, default=4, help="to compare with one (default: 4)")
    parser.add_argument("--delay", type=float, default=4.0, help="seconds for each model call (default: 4)")


def run(workers: int = 4, delay: float = 4.0) -> dict[str, Any]:
    if not 2 <= workers <= 8 or not 0 < delay <= 60:
        raise BadInput("--workers must be from 2 to 8, and --delay above 0 and at most 60.")
    with ScriptedOpenAI(ExamWriter()) as model:
        try:
            with Stack(model.environment, workers=0, web_processes=1, durable=True) as stack:
                one, several = (_rate_with(count, stack, model, delay) for count in (1, workers))
                _tell(f"Timing others' waits behind {BACKLOG} exams...")
                waits = stack.call(f"{__name__}:wait_behind_backlog", workers * PLACES)
        except StackError as error:
            raise CommandError(error) from error
    return {
        "ratio": round(several["exams_per_minute"] / one["exams_per_minute"], 2),
        "one_worker": one,
        "several_workers": several,
        "behind_100_exams": waits,
        "delay": delay,
        "questions": QUESTIONS,
        "cores": os.cpu_count(),
    }


def _rate_with(workers: int, stack: Stack, model: ScriptedOpenAI, delay: float) -> dict[str, Any]:
    _tell(f"Workers: {workers}...")
    for worker in [
        stack.add_worker(wait=False, module=__name__) for _ in range(workers - len(stack.workers))
    ]:
        worker.start()
    model.delay = delay / 8
    stack.call(f"{__name__}:write_exams", f"warm-{workers}", workers * PLACES)  # each loads its libraries
    model.delay, calls = delay, model.calls
    before = sum(worker.cpu_seconds() or 0 for worker in stack.workers)
    results = stack.call(f"{__name__}:write_exams", f"timed-{workers}", workers * PLACES * ROUNDS)
    cpu = sum(worker.cpu_seconds() or 0 for worker in stack.workers) - before
    costs = {"model_calls": model.calls - calls, "cpu_seconds_per_exam": round(cpu / results["exams"], 2)}
    return {"workers": workers, **results, **costs, "megabytes_each": stack.workers[0].megabytes()}


def _tell(message: str) -> None:
    sys.stderr.write(f"{message}\n")


# The rest runs inside the installation.


@shared_task(name=TUTOR_TASK)
def stand_in_for_a_correction(workflow_id: str) -> None:
    """Only its wait is measured, so it has nothing to do."""
    run_workflow(workflow_id, lambda run: None)


def write_exams(slug: str, count: int) -> dict[str, Any]:
    """The time runs from the commit that queues them all until the last has ended."""
    asked = _ask(slug, count)
    began = time.time()
    ended = _wait_for(asked)
    seconds = max(cast(datetime, one.finished_at).timestamp() for one in ended) - began
    return {"exams": count, "seconds": round(seconds, 1), "exams_per_minute": round(60 * count / seconds, 1)}


def wait_behind_backlog(places: int) -> dict[str, Any]:
    backlog = _ask("crowded", BACKLOG)
    deadline = time.monotonic() + LONGEST_WAIT
    while _count(backlog, Status.PENDING) > BACKLOG - places and time.monotonic() < deadline:
        time.sleep(0.2)
    single = _ask("single", 1)
    corrections = []
    with school_scope(school := backlog[0].school):
        for _ in range(TUTOR_TASKS):
            corrections.append(start_workflow(school, "correction", TUTOR_TASK))
            time.sleep(0.2)
    (exam,), tutor_waits = _wait_for(single), [_wait_of(one) for one in _wait_for(corrections)]
    still_waiting = _count(backlog, Status.PENDING)
    with school_scope(school):
        for workflow in backlog:
            cancel_workflow(workflow)
    return {
        "single_exam_wait_seconds": _wait_of(exam),
        "single_exam_run_seconds": round(exam.seconds or 0, 1),
        "longest_tutor_wait_seconds": max(tutor_waits),
        "backlog_still_waiting": still_waiting,
    }


def _ask(slug: str, count: int) -> list[Workflow]:
    request = read_request(subject="geography", grade=6, count=QUESTIONS, language="en")
    with transaction.atomic(), school_scope(School.objects.create(name=slug, slug=slug)):
        return [start_generation(request).workflow for _ in range(count)]


@every_school()
def _count(workflows: Sequence[Workflow], *statuses: Status) -> int:
    return Workflow.objects.filter(pk__in=[one.pk for one in workflows], status__in=statuses).count()


@every_school()
def _wait_for(workflows: Sequence[Workflow]) -> list[Workflow]:
    deadline = time.monotonic() + LONGEST_WAIT
    while _count(workflows, *UNFINISHED) and time.monotonic() < deadline:
        time.sleep(0.5)
    ended = list(Workflow.objects.filter(pk__in=[one.pk for one in workflows]))
    for workflow in ended:
        if workflow.status != Status.COMPLETED:
            raise CommandError(f"A workflow is {workflow.status}, so nothing was measured. {workflow.error}")
    return ended


def _wait_of(workflow: Workflow) -> float:
    return round((cast(datetime, workflow.started_at) - workflow.created_at).total_seconds(), 3)
