"""Exam morning: students start within a minute, save every ten seconds and hand in together, over real HTTP
from another process, while teachers generate exams. It starts PostgreSQL, Redis, gunicorn and a worker.

`p95_over_unloaded` is a save's p95 under that load divided by its median on the idle server. A second,
unpaced phase gives `ratio`: real saves a second divided by those of a view that only checks the same login
and does one UPDATE. It is the lower of the pages' and the API's.

`hand_in_cpu_milliseconds` is what each process uses from the moment of handing in, for each student.
"""

import os
import sys
import time
from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from agents.local import local_spec
from evals.benchmarks.classroom.lesson import Timetable
from evals.benchmarks.classroom.meter import ProcessorMeter
from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter
from evals.stack import Stack, StackError
from evals.stack.services import s3_server
from textio.errors import BadInput

MODEL_DELAY = 2.0
STUDENTS_FOR_EACH_TEACHER = 100
MAX_STUDENTS = 10_000


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--students", type=int, help="default: 1000, or 100 with --embedded")
    add("--embedded", action="store_true", help="`examgen serve` on SQLite, with the embedded model busy")
    add("--scripted", action="store_true", help="with --embedded: a scripted model in its place")
    add("--web-processes", type=int, choices=range(1, 9), metavar="N", help="default: as deployed")
    add("--through", choices=["pages", "api"], default="pages", help="how students sit it (default: pages)")
    add("--start-seconds", type=float, default=60, help="in which everyone starts (default: 60)")
    add("--sit-seconds", type=float, default=40, help="from the last start to handing in (default: 40)")
    add("--save-seconds", type=float, default=10, help="between a student's saves (default: 10)")
    add("--unpaced-seconds", type=float, default=6, help="for each of the four views (default: 6)")


def run(
    students: int | None = None,
    embedded: bool = False,
    scripted: bool = False,
    web_processes: int | None = None,
    **times: Any,
) -> dict[str, Any]:
    timetable = Timetable(**times)
    students = (100 if embedded else 1000) if students is None else students
    if not 1 <= students <= MAX_STUDENTS:
        raise BadInput(f"--students must be from 1 to {MAX_STUDENTS}.")
    if not all(0 < value <= 3600 for name, value in asdict(timetable).items() if name != "through"):
        raise BadInput("Every time must be above 0 and at most 3600 seconds.")
    s3 = None if embedded else s3_server()
    with ScriptedOpenAI(ExamWriter(), delay=MODEL_DELAY) as model:
        environment = embedded_model() if embedded and not scripted else model.environment
        environment |= {"DJANGO_SETTINGS_MODULE": f"{__name__}.settings"}
        try:
            with Stack(
                environment, embedded=embedded, durable=True, s3=bool(s3), web_processes=web_processes
            ) as stack:
                results = _measure(stack, students, timetable)
        except StackError as error:
            raise CommandError(error) from error
    deployment = "embedded" if embedded else "scaled"
    about = {"deployment": deployment, "model": environment["EXAMGEN_MODEL"], "uploads": s3 or "folder"}
    return results | about | {"cores": os.cpu_count(), "timetable": asdict(timetable)}


def embedded_model() -> dict[str, str]:
    """The operator's choice of model and its cache, if the choice is an embedded one."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name.startswith(("EXAMGEN_LOCAL_", "EXAMGEN_MODEL_DIR"))
    }
    is_embedded = local_spec(settings.EXAMGEN_MODEL) is not None
    return kept | {"EXAMGEN_MODEL": settings.EXAMGEN_MODEL if is_embedded else "local"}


def _measure(stack: Stack, students: int, timetable: Timetable) -> dict[str, Any]:
    _tell(f"Enrolling {students} students...")
    teachers = -(-students // STUDENTS_FOR_EACH_TEACHER)
    district = stack.call(f"{__name__}.district:enrol", students, teachers)
    if local_spec(stack.environment["EXAMGEN_MODEL"]) is not None:
        wait_for_model(stack)
    site = stack.port, district, asdict(timetable)
    _tell("Signing in, and timing saves on the idle server...")
    idle = stack.call(f"{__name__}.phases:unloaded", *site)
    _tell("The exam is under way...")
    with ProcessorMeter(stack.parts, quiet_seconds=timetable.start_seconds + timetable.sit_seconds) as meter:
        asked_at = time.time()
        paced = stack.call(f"{__name__}.phases:paced", *site)
    cpu = {name: round(seconds, 1) for name, seconds in meter.used_since(asked_at).items()}
    hand_ins = meter.used_since(paced["ended"])
    generation = stack.call(f"{__name__}.district:end_generation", paced.pop("began"), paced.pop("ended"))
    _tell("Saving as fast as the server can...")
    unpaced = stack.call(f"{__name__}.phases:unpaced", *site)
    kept = stack.call(f"{__name__}.district:verify", paced.pop("acknowledged"), unpaced.pop("acknowledged"))
    errors = idle.pop("errors") + paced.pop("errors") + unpaced.pop("errors")
    if errors:
        _tell(stack.web.recent_log[-3000:])
    saves = paced["milliseconds"].get("save")
    return {
        "ratio": min(unpaced[way]["ratio"] for way in ("pages", "api")),
        "p95_over_unloaded": saves and round(saves["p95"] / idle["unloaded_save"]["p50"], 2),
        "students": students,
        "errors": len(errors),
        "first_errors": errors[:10],
        **kept,
        **idle,
        **paced,
        "unpaced": unpaced,
        "generation": generation,
        "cpu_seconds": cpu,
        "hand_in_cpu_milliseconds": {name: round(1000 * one / students, 1) for name, one in hand_ins.items()},
        "megabytes": {part.name: part.megabytes() for part in stack.parts},
    }


def wait_for_model(stack: Stack) -> None:
    _tell("Waiting for the embedded model, which is downloaded on first use...")
    while "The model is ready." not in stack.web.recent_log:
        if error := stack.call(f"{__name__}.district:model_failure"):
            raise CommandError(error)
        if not stack.web.is_running:
            raise CommandError(f"The server has stopped. Its log ends:\n{stack.web.recent_log[-3000:]}")
        time.sleep(3)


def _tell(message: str) -> None:
    sys.stderr.write(f"{message}\n")
