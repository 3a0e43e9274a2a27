"""A class talks to the tutor over real HTTP, with pauses to read and type. The model is scripted, and takes
a second for each call. The guard is on, and every turn's correction and second reading are background calls.

`ratio` is the p95 of a turn's time divided by that delay. With --first-sentence, one student talks to the
embedded model instead, and the figure is how long the reply's first sentence takes to show.
"""

import json
import math
import os
import random
import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from statistics import median
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from evals.benchmarks.classroom import embedded_model as embedded_model
from evals.benchmarks.classroom import wait_for_model as wait_for_model
from evals.scripted import ScriptedOpenAI
from evals.scripted.tutor import is_turn, tutor, tutor_leaving_corrections
from evals.stack import Stack, StackError
from schools.models import Membership, Role, School, User
from schools.tenancy import every_school, school_scope
from schools.tokens import issue_token
from sources.search.embeddings import model_folder
from telemetry.models import UNFINISHED, ModelCall, Workflow
from textio.errors import BadInput
from tutor.models import Conversation, Turn
from tutor.models.conversation import PendingReading

SCENARIO = "hotel_checkin"
LINES = (
    "Good evening, I have reservation.",
    "My name is Alex Parker.",
    "Here is my passport. I stay two night.",
    "That sounds very nice, thank you.",
    "What time is breakfast?",
    "The air conditioner do not works.",
    "I want a other room, please.",
    "Thank you for your help. Good night!",
)
MAX_STUDENTS = 1000
POLL_SECONDS = 0.3  # as the page does


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--students", type=int, default=30, help="default: 30")
    add("--delay", type=float, default=1.0, help="of each model call, in seconds (default: 1)")
    add("--pause", type=float, help="mean seconds before a message (default: 6, or 20 with --first-sentence)")
    add("--scaled", action="store_true", help="gunicorn, a worker, PostgreSQL and Redis, not `examgen serve`")
    add("--inline", action="store_true", help="the model returns each correction with its reply")
    add("--first-sentence", action="store_true", help="one student, and the embedded model")


def run(
    students: int = 30,
    delay: float = 1.0,
    pause: float | None = None,
    scaled: bool = False,
    inline: bool = False,
    first_sentence: bool = False,
) -> dict[str, Any]:
    pause = (20 if first_sentence else 6) if pause is None else pause
    if not (1 <= students <= MAX_STUDENTS and 0 < delay <= 20 and 0 <= pause <= 600):
        raise BadInput(f"--students runs from 1 to {MAX_STUDENTS}, --delay up to 20 and --pause up to 600.")
    try:
        results = (
            _first_sentences(pause) if first_sentence else _lesson(students, delay, pause, scaled, inline)
        )
    except StackError as error:
        raise CommandError(error) from error
    return results | {
        "mean_pause": pause,
        "guard_uses_embeddings": bool(_guard_model()),
        "cores": os.cpu_count(),
    }


def _lesson(students: int, delay: float, pause: float, scaled: bool, inline: bool) -> dict[str, Any]:
    with (
        ScriptedOpenAI(tutor if inline else tutor_leaving_corrections, delay=delay) as model,
        Stack(model.environment | _guard_model(), embedded=not scaled, durable=True) as stack,
    ):
        tokens = stack.call(f"{__name__}:enrol", students)
        sys.stderr.write(f"{students} students are talking...\n")
        with ThreadPoolExecutor(students) as pool:
            talks = pool.map(lambda at: _talk(_Student(stack.port, tokens[at]), at, pause), range(students))
            turns = [turn for talk in talks for turn in talk]
        stored = stack.call(f"{__name__}:stored_once_idle")
        cpu = {part.name: part.cpu_seconds() for part in stack.parts}
        if errors := sum(status != 200 for _took, status in turns):
            sys.stderr.write(f"{stack.web.recent_log[-3000:]}\n")
    seconds = sorted(took for took, _status in turns)
    p95 = seconds[math.ceil(0.95 * len(seconds)) - 1]
    return {
        "ratio": None if errors else round(p95 / delay, 3),  # a refusal is quick, and must not pass for speed
        "students": students,
        "turns": len(turns),
        "errors": errors,
        "seconds": {"p50": round(median(seconds), 3), "p95": round(p95, 3), "max": round(seconds[-1], 3)},
        "delay": delay,
        "calls_on_the_students_path": sum(map(is_turn, model.requests)),
        "calls_in_the_background": sum(not is_turn(request) for request in model.requests),
        "stored": stored,
        "cpu_seconds": cpu,
        "deployment": "scaled" if scaled else "embedded",
    }


def _guard_model() -> dict[str, str]:
    """The guard's second classifier needs the embedding model. A benchmark downloads nothing."""
    return {"EXAMGEN_EMBEDDING_MODEL": settings.EXAMGEN_EMBEDDING_MODEL} if model_folder() else {}


class _Student:
    def __init__(self, port: int, token: str) -> None:
        self._port = port
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self._path = "/api/v1/conversations/"

    def start(self) -> None:
        status, started = self.ask("", {"scenario": SCENARIO})
        if status != 201:
            raise CommandError(f"A conversation didn't start: {status} {started}")
        self._path += f"{started['id']}/"

    def ask(self, route: str, body: dict[str, str] | None = None) -> tuple[int, Any]:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=600)) as connection:
            content = json.dumps(body).encode() if body else None
            connection.request("POST" if body else "GET", self._path + route, content, self._headers)
            response = connection.getresponse()
            text = response.read()
        return response.status, json.loads(text) if response.status < 500 else text


def _talk(student: _Student, seed: int, pause: float) -> list[tuple[float, int]]:
    chance, turns = random.Random(seed), []
    time.sleep(chance.uniform(0, pause))
    student.start()
    for line in LINES:
        time.sleep(chance.uniform(0.5, 1.5) * pause)
        began = time.perf_counter()
        status, _reply = student.ask("turns/", {"text": line})
        turns.append((time.perf_counter() - began, status))
    return turns


def _first_sentences(pause: float) -> dict[str, Any]:
    with Stack(embedded_model() | _guard_model(), embedded=True) as stack, ThreadPoolExecutor(1) as pool:
        student = _Student(stack.port, *stack.call(f"{__name__}:enrol", 1))
        if "EXAMGEN_LOCAL_URL" not in stack.environment:
            wait_for_model(stack)
        student.start()
        turns = []
        for line in LINES:
            time.sleep(pause)
            began = time.perf_counter()
            asking = pool.submit(student.ask, "turns/", {"text": line})
            while not asking.done() and not student.ask("")[1]["reply_so_far"]:
                time.sleep(POLL_SECONDS)
            first = round(time.perf_counter() - began, 2)
            status, answered = asking.result()
            if status != 200:
                raise CommandError(f"A turn failed: {status} {answered}")
            whole = round(time.perf_counter() - began, 2)
            turns.append({"text": line, "reply": answered["reply"], "first_sentence": first, "whole": whole})
        stored = stack.call(f"{__name__}:stored_once_idle")
    firsts = [turn["first_sentence"] for turn in turns]
    return {
        "first_sentence_seconds": {"p50": median(firsts), "max": max(firsts)},
        "turns": turns,
        "stored": stored,
    }


def enrol(count: int) -> list[str]:
    """Runs on the installation, as does `stored_once_idle`."""
    school, tokens = School.objects.create(name="Benchmark", slug="benchmark"), []
    with school_scope(school):
        for number in range(count):
            user = User.objects.create_user(f"student{number}")
            tokens.append(
                issue_token(Membership.objects.create(user=user, role=Role.STUDENT, name="Wang Fang"))
            )
    return tokens


@every_school()
def stored_once_idle(longest_wait: float = 180) -> dict[str, int]:
    deadline = time.monotonic() + longest_wait
    while Workflow.objects.filter(status__in=UNFINISHED).exists() and time.monotonic() < deadline:
        time.sleep(0.5)
    return {
        "conversations_completed": Conversation.objects.filter(status=Conversation.Status.COMPLETED).count(),
        "turns": Turn.objects.count(),
        "turns_reviewed": Turn.objects.filter(review=Turn.Review.DONE).count(),
        "turns_without_second_reading": PendingReading.objects.count(),
        "corrections": Turn.objects.filter(correction__isnull=False).count(),
        "model_calls_recorded": ModelCall.objects.count(),
    }
