"""What recording its calls adds to a generation of 7 questions, at 1 s for each model call."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from statistics import median
from typing import Any
from unittest.mock import patch

from agents.generation.actions import start_generation
from agents.generation.request import read_request
from agents.tasks import generate_exam
from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter
from schools.models import School
from schools.tenancy import school_scope
from telemetry import calls
from telemetry.models import Status
from telemetry.recorder import Recorder

DELAY, COUNT, PAIRS = 1.0, 7, 7


def measure() -> dict[str, Any]:
    """`share` compares runs with and without, in turn. `processor_share` is steadier on a busy machine."""
    school = School.objects.create(name="Recording", slug="recording")
    recorded, bare, spent = [], [], []
    with ScriptedOpenAI(ExamWriter(), delay=DELAY) as server, server.as_model(), school_scope(school):
        _generate()  # loads the libraries
        for _pair in range(PAIRS):
            used: list[float] = []
            with _replaced(lambda function, used=used: _metered(function, used)):
                recorded.append(_generate())
            spent.append(sum(used))
            with _replaced(lambda function: lambda *arguments: ""):
                bare.append(_generate())
    return {
        "share": round(median(recorded) / median(bare) - 1, 4),
        "processor_share": round(median(spent) / median(recorded), 4),
        "seconds_recorded": [round(seconds, 3) for seconds in recorded],
        "seconds_unrecorded": [round(seconds, 3) for seconds in bare],
    }


def _replaced(replacement: Callable[..., Any]) -> ExitStack:
    """Preparing payloads, noting calls and writing them. Steps stay: they are the checkpoints."""
    patches = ExitStack()
    for owner, name in ((calls, "storable"), (Recorder, "note"), (Recorder, "write")):
        patches.enter_context(patch.object(owner, name, replacement(getattr(owner, name))))
    return patches


def _metered(function: Callable[..., Any], used: list[float]) -> Callable[..., Any]:
    def metered(*arguments: Any) -> Any:
        began = time.thread_time()
        try:
            return function(*arguments)
        finally:
            used.append(time.thread_time() - began)

    return metered


def _generate() -> float:
    workflow = start_generation(
        read_request(subject="geography", grade=6, count=COUNT), enqueue=False
    ).workflow
    began = time.perf_counter()
    generate_exam(str(workflow.pk))
    seconds = time.perf_counter() - began
    workflow.refresh_from_db()
    if workflow.status != Status.COMPLETED:
        raise RuntimeError(workflow.error)
    return seconds
