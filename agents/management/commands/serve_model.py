import os
import threading
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from agents.local import LocalModelError, local_spec, specs_in_use
from agents.local.model_files import folder_for, model_file
from agents.local.server import LOOPBACK, Server
from agents.local.status import Progress, State
from schools.commands import JsonCommand


class Command(JsonCommand):
    help = "Run one copy of the embedded model for all the workers on this machine."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("model", nargs="?", default="", help="a GGUF file, a folder or a hub repository")
        parser.add_argument("--port", type=int, default=0, help="a free one by default")
        parser.add_argument("--host", default=LOOPBACK, help="0.0.0.0 serves other machines, in plain HTTP")
        parser.add_argument("--if-used", action="store_true", help="end at once if no role has this model")

    def handle(self, *args: Any, model: str, host: str, port: int, if_used: bool, **options: Any) -> None:
        evaluated = map(
            local_spec, filter(None, [settings.EXAMGEN_JUDGE_MODEL, *settings.EXAMGEN_EVAL_MODELS])
        )
        if if_used and model not in {*specs_in_use(), *evaluated}:
            self.print_json({})
            return
        progress, key = Progress(folder_for(model) / "progress"), os.environ.get("EXAMGEN_LOCAL_KEY", "")
        try:
            with progress.shown_to_others():
                server = Server(model_file(model, progress), host=host, port=port, key=key)
                progress.enter(State.LOADING)
                server.start()
        except LocalModelError as error:
            raise CommandError(error) from error
        endpoint = server.endpoint
        self.print_json({"EXAMGEN_LOCAL_URL": endpoint.base_url, "EXAMGEN_LOCAL_KEY": endpoint.api_key})
        self.stdout.flush()
        with suppress(KeyboardInterrupt):
            threading.Event().wait()
