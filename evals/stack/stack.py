"""The services, and the product on top of them."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from evals.stack import services
from evals.stack.parts import Part, StackError, free_port

EXAMGEN = (sys.executable, "-m", "examgen")
_SET_UP = (
    "import django, os; os.environ.setdefault('DJANGO_SETTINGS_MODULE', 'examgen.settings'); django.setup();"
)
# Whatever would lead a process to the operator's database, broker, files, keys or collectors.
OPERATOR_SETTINGS = (
    "EXAMGEN_", "DATABASE_URL", "REDIS_URL", "OTEL_", "OPENAI_", "AWS_", "CELERY_", "GUNICORN_",
    "DJANGO_SETTINGS_MODULE", "WEB_CONCURRENCY",
)  # fmt: skip


class Services:
    """PostgreSQL, Redis and perhaps S3, in a folder that is removed at the end of the `with`."""

    postgres: Part
    redis: Part
    s3: Part

    def __init__(self, *, s3: bool = False, durable: bool = False) -> None:
        self._has_s3, self._durable = s3, durable
        self._ports = {name: free_port() for name in ("postgres", "redis", "s3", "web")}
        self.database_url = f"postgresql://examgen@127.0.0.1:{self._ports['postgres']}/postgres"
        self.redis_url = f"redis://127.0.0.1:{self._ports['redis']}/0"
        self.s3_url = f"http://127.0.0.1:{self._ports['s3']}"
        self.parts: list[Part] = []

    def __enter__(self) -> Self:
        with ExitStack() as ending:
            # The parts are in process groups of their own, and would outlive a process that just ended.
            if threading.current_thread() is threading.main_thread():
                before = signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(128 + number))
                ending.callback(signal.signal, signal.SIGTERM, before)
            self.folder = Path(tempfile.mkdtemp(prefix="examgen-stack-"))
            self.folder.chmod(0o711)  # PostgreSQL may run as another user
            ending.callback(shutil.rmtree, self.folder, ignore_errors=True)
            ending.callback(lambda: [part.kill() for part in reversed(self.parts)])
            self._start()
            self._ending = ending.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._ending.close()

    def logs(self) -> str:
        return "\n".join(f"== {part.name}\n{part.log.read_text(errors='replace')}" for part in self.parts)

    def _start(self) -> None:
        services.refuse_if_missing(s3=self._has_s3)
        if self._has_s3:
            self.s3 = self._launch(services.s3(self.folder / "s3", self._ports["s3"]))
        self.redis = self._launch(services.redis(self.folder, self._ports["redis"]))
        database = services.postgres(self.folder / "postgres", self._ports["postgres"], durable=self._durable)
        self.postgres = self._launch(database)
        self._wait()

    def _launch(self, part: Part) -> Part:
        self.parts.append(part)
        part.start(wait=False)
        return part

    def _wait(self) -> None:
        for part in self.parts:
            part.start()


class Stack(Services):
    """A migrated installation: gunicorn and workers on the services or, if `embedded`, `examgen serve` alone.

    A change to `environment` reaches each part at its next start.
    """

    web: Part

    def __init__(
        self,
        environment: Mapping[str, str] | None = None,
        *,
        workers: int = 1,
        web_processes: int | None = None,
        s3: bool = False,
        durable: bool = False,
        embedded: bool = False,
    ) -> None:
        super().__init__(s3=s3, durable=durable)
        self.port = self._ports["web"]
        self.address = f"http://127.0.0.1:{self.port}"
        self.workers: list[Part] = []
        self._worker_count, self._embedded = workers, embedded
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith(OPERATOR_SETTINGS)
        }
        self.environment |= {"EXAMGEN_EMBEDDING_MODEL": "none", "AWS_EC2_METADATA_DISABLED": "true"}
        # Unless the caller names a model, there is a closed port in its place, and nothing is downloaded.
        self.environment |= {"EXAMGEN_MODEL": "openai:none", "OPENAI_API_KEY": "dummy"}
        self.environment["OPENAI_BASE_URL"] = "http://127.0.0.1:9/v1"
        if not embedded:
            self.environment |= {"DATABASE_URL": self.database_url, "REDIS_URL": self.redis_url}
        if web_processes:
            self.environment["WEB_CONCURRENCY"] = str(web_processes)
        if s3:
            self.environment |= {
                "EXAMGEN_UPLOADS_S3_URL": f"s3://{services.BUCKET}/uploads",
                "AWS_ENDPOINT_URL_S3": self.s3_url,
                "AWS_ACCESS_KEY_ID": services.S3_KEY,
                "AWS_SECRET_ACCESS_KEY": services.S3_KEY,
                "AWS_DEFAULT_REGION": "us-east-1",
            }
        self.environment |= environment or {}

    def run(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        """An `examgen` command on this installation."""
        return self._run([*EXAMGEN, *map(str, arguments)])

    def json(self, *arguments: object) -> Any:
        return json.loads(self._output(self.run(*arguments)))

    def call(self, function: str, *arguments: Any) -> Any:
        """Calls "module:function" in a process on this installation. What goes in and comes back is JSON."""
        program = (
            f"{_SET_UP}import json, pkgutil, sys;"
            "print(json.dumps(pkgutil.resolve_name(sys.argv[1])(*json.load(sys.stdin)), default=str))"
        )
        result = self._run([sys.executable, "-c", program, function], json.dumps(arguments))
        return json.loads(self._output(result))

    def add_worker(self, *options: str, wait: bool = True, module: str = "") -> Part:
        """It imports `module` first, and so knows the tasks of a test or a benchmark."""
        program = f"{_SET_UP}import {module}, runpy; runpy.run_module('examgen', run_name='__main__')"
        worker: Part = Part(
            f"worker-{len(self.workers) + 1}",
            [*([sys.executable, "-c", program] if module else EXAMGEN), "worker", *options],
            self.folder,
            lambda: "The worker runs" in worker.recent_log,
            self.environment,
        )
        self.workers.append(self._launch(worker))
        worker.start(wait=wait)
        return worker

    def fill_database(self) -> None:
        """Called before migrating. Tests put a copy of a migrated database in place here."""

    def _start(self) -> None:
        self.environment.setdefault("EXAMGEN_DATA_DIR", str(self.folder / "data"))
        if self._embedded:
            self.fill_database()
            command = [*EXAMGEN, "serve", "--port", str(self.port)]
        else:
            super()._start()
            self.fill_database()
            self._output(self.run("migrate", "--skip-checks"))
            command = [sys.executable, "-m", "gunicorn", "--config=python:examgen.gunicorn"]
            command.append(f"--bind=127.0.0.1:{self.port}")
            for _ in range(self._worker_count):
                self.add_worker(wait=False)
        self.web = self._launch(Part("web", command, self.folder, self._is_serving, self.environment))
        self._wait()

    def _is_serving(self) -> bool:
        return services.status_of(self.port, "/health") == 200

    def _run(self, command: list[str], text: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command, input=text, env=self.environment, cwd=self.folder, capture_output=True, encoding="utf-8"
        )

    def _output(self, result: subprocess.CompletedProcess[str]) -> str:
        if result.returncode:
            raise StackError(
                f"{result.args[-1]} failed with exit {result.returncode}:\n{result.stderr[-3000:]}"
            )
        return result.stdout
