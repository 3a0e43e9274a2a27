from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from examgen.worker import DEFAULT_CONCURRENCY, run_worker
from schools.commands import JsonCommand
from textio.errors import BadInput


class Command(JsonCommand):
    help = "Run a Celery worker on REDIS_URL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--concurrency", type=int, default=DEFAULT_CONCURRENCY, help="workflows at once")

    def handle(self, *args: Any, concurrency: int, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise BadInput("A worker needs REDIS_URL. Without it, `examgen serve` runs the worker itself.")
        if concurrency < 1:
            raise BadInput("--concurrency must be at least 1.")
        self.tell(f"The worker runs up to {concurrency} workflows at once.")
        run_worker(concurrency)
