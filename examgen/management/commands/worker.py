from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from examgen.worker import DEFAULT_CONCURRENCY, run_worker
from schools.commands import JsonCommand
from telemetry.queues import DEFAULT_PLACES, Queue
from textio.errors import BadInput

MAX_PLACES = 1000


class Command(JsonCommand):
    help = "Run a Celery worker on REDIS_URL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--concurrency",
            type=int,
            default=DEFAULT_CONCURRENCY,
            help="workflows at once in the exams queue",
        )
        parser.add_argument(
            "--queues",
            default=",".join(Queue),
            metavar="NAME[=N],...",
            help="the queues to serve, each with its workflows at once (default: exams,tutor=16,evals=1)",
        )

    def handle(self, *args: Any, concurrency: int, queues: str, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise BadInput("A worker needs REDIS_URL. Without it, `examgen serve` runs the worker itself.")
        if concurrency < 1:
            raise BadInput("--concurrency must be at least 1.")
        places = _read_queues(queues, DEFAULT_PLACES | {Queue.EXAMS: concurrency})
        served = ", ".join(f"{count} in {queue}" for queue, count in places.items())
        self.tell(f"The worker runs these workflows at once: {served}.")
        run_worker(concurrency, places)


def _read_queues(text: str, defaults: dict[Queue, int]) -> dict[Queue, int]:
    places = {}
    for entry in text.split(","):
        name, equals, count = (part.strip() for part in entry.partition("="))
        if name not in defaults:
            raise BadInput(f"--queues: there is no queue “{name}”. Choose from {', '.join(Queue)}.")
        if equals and not (count.isdecimal() and len(count) < 9 and 1 <= int(count) <= MAX_PLACES):
            raise BadInput(f"--queues: {name} takes a number from 1 to {MAX_PLACES}, not “{count}”.")
        places[Queue(name)] = int(count) if equals else defaults[Queue(name)]
    return places
