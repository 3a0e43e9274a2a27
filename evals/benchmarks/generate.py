"""Writes exams of 7 and 20 questions with a scripted model that takes a fixed time over every call.

The real workflow runs, with every check on, in a process and a data folder of its own. `ratio` is the
workflow's wall time divided by the delay, for the slower exam: how many calls' worth a teacher waits.
A worker serves many requests, so both follow a first exam that loads its libraries. That one is reported too.
"""

import json
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from io import StringIO
from typing import Any

from django.core.management import CommandError, call_command

from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter, role_of
from textio.errors import BadInput

FIRST_COUNT, COUNTS = 20, (7, 20)
REQUEST = ("--subject", "geography", "--grade", "6", "--topics", "trade routes", "--language", "en")
# Whatever would lead the worker to the operator's database, broker, files or tools.
OPERATOR_SETTINGS = ("EXAMGEN_", "DATABASE_URL", "REDIS_URL", "OTEL_", "OPENAI_")
WORKER = f"import django; django.setup(); from {__name__} import write_exams; write_exams()"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--delay", type=float, default=1.0, help="seconds for each model call (default: 1)")


def run(delay: float = 1.0) -> dict[str, Any]:
    if not 0 < delay <= 60:
        raise BadInput("--delay must be above 0 and at most 60.")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(OPERATOR_SETTINGS)}
    with (
        tempfile.TemporaryDirectory(prefix="examgen-bench-") as folder,
        ScriptedOpenAI(ExamWriter(), delay=delay) as server,
    ):
        own = {"EXAMGEN_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "examgen.settings"}
        with subprocess.Popen(
            [sys.executable, "-c", WORKER],
            env=kept | server.environment | own,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as worker:
            first, *exams = [_measure(count, worker, server) for count in (FIRST_COUNT, *COUNTS)]
    return {
        "ratio": max(exam["ratio"] for exam in exams),
        "delay": delay,
        "characters_for_7": exams[0]["characters"],
        "exams": exams,
        "first_exam_of_a_new_worker": first,
    }


def _measure(count: int, worker: Any, server: ScriptedOpenAI) -> dict[str, Any]:
    server.requests.clear()
    server.most_at_once = 0
    print(count, file=worker.stdin, flush=True)
    if not (line := worker.stdout.readline()):
        raise CommandError(f"The exam of {count} questions wasn't written.")
    exam = json.loads(line)
    return exam | {
        "ratio": round(exam["seconds"] / server.delay, 2),
        "calls": Counter(map(role_of, server.requests)),
        "most_calls_at_once": server.most_at_once,
        "characters": server.characters,
    }


def write_exams() -> None:
    """The worker: for each count on standard input, one line of results."""
    for count in sys.stdin:
        exam = _examgen("generate", *REQUEST, "--count", count.strip())
        results = {
            "questions": len(exam["questions"]),
            "verdicts": Counter(question["check"]["verdict"] for question in exam["questions"]),
            "seconds": round(_examgen("report", exam["workflow_id"])["execution_time"], 3),
        }
        sys.stdout.write(json.dumps(results) + "\n")
        sys.stdout.flush()


def _examgen(*arguments: str) -> Any:
    output = StringIO()
    call_command(*arguments, stdout=output, stderr=StringIO())
    return json.loads(output.getvalue())
