import os
import threading
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management import CommandError

from agents.local import LocalModelError
from agents.local.model_files import folder_for, model_file
from agents.local.server import Server
from agents.local.status import Progress, State
from schools.commands import JsonCommand


class Command(JsonCommand):
    help = "Run one copy of the embedded model for all the workers on this machine."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("model", nargs="?", default="", help="a GGUF file, a folder or a hub repository")
        parser.add_argument("--port", type=int, default=0, help="a free one by default")

    def handle(self, *args: Any, model: str, port: int, **options: Any) -> None:
        progress = Progress(folder_for(model) / "progress")
        try:
            server = Server(
                model_file(model, progress), port=port, key=os.environ.get("EXAMGEN_LOCAL_KEY", "")
            )
            progress.enter(State.LOADING)
            server.start()
        except LocalModelError as error:
            raise CommandError(error) from error
        endpoint = server.endpoint
        self.print_json({"EXAMGEN_LOCAL_URL": endpoint.base_url, "EXAMGEN_LOCAL_KEY": endpoint.api_key})
        self.stdout.flush()
        with suppress(KeyboardInterrupt):
            threading.Event().wait()
