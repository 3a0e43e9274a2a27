"""Writes exams of 7 and 20 questions with a scripted model that takes a fixed time over every call.

The real workflow runs, with every check on, in a process and a data folder of its own. `ratio` is the
workflow's wall time divided by the delay, for the slower exam: how many calls' worth a teacher waits.
"""

import json
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from typing import Any

from django.core.management import CommandError

from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter, role_of
from textio.errors import BadInput

COUNTS = (7, 20)
REQUEST = ("--subject", "geography", "--grade", "6", "--topics", "trade routes", "--language", "en")
# Whatever would lead the child to the operator's database, broker, files or tools.
OPERATOR_SETTINGS = ("EXAMGEN_", "DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE", "OTEL_", "OPENAI_")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--delay", type=float, default=1.0, help="seconds for each model call (default: 1)")


def run(delay: float = 1.0) -> dict[str, Any]:
    if not 0 < delay <= 60:
        raise BadInput("--delay must be above 0 and at most 60.")
    with tempfile.TemporaryDirectory(prefix="examgen-bench-") as folder:
        exams = [_measure(count, delay, folder) for count in COUNTS]
    return {
        "ratio": max(exam["ratio"] for exam in exams),
        "delay": delay,
        "characters_for_7": exams[0]["characters"],
        "exams": exams,
    }


def _measure(count: int, delay: float, folder: str) -> dict[str, Any]:
    with ScriptedOpenAI(ExamWriter(), delay=delay) as server:
        kept = {name: value for name, value in os.environ.items() if not name.startswith(OPERATOR_SETTINGS)}
        environment = kept | server.environment | {"EXAMGEN_DATA_DIR": folder}
        exam = _examgen(environment, "generate", *REQUEST, "--count", str(count))
    report = _examgen(environment, "report", exam["workflow_id"])
    return {
        "questions": len(exam["questions"]),
        "verdicts": Counter(question["check"]["verdict"] for question in exam["questions"]),
        "seconds": round(report["execution_time"], 3),
        "ratio": round(report["execution_time"] / delay, 2),
        "calls": Counter(map(role_of, server.requests)),
        "most_calls_at_once": server.most_at_once,
        "characters": server.characters,
    }


def _examgen(environment: dict[str, str], *arguments: str) -> Any:
    command = [sys.executable, "-c", "from examgen.cli import main; main()", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise CommandError(f"examgen {arguments[0]} failed: {done.stderr.strip()}")
    return json.loads(done.stdout)
