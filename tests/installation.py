"""The product as real processes: embedded, or on PostgreSQL and Redis when the tests are given them."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import pytest
import redis

from evals.stack import Stack, StackError
from evals.stack.parts import free_port
from evals.stack.services import refuse_if_missing
from tests.database import SQLITE, new_database


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return result


def api_client(site, username, role, school="hill"):
    """Of a new person on an Installation or a Stack."""
    token = site.json("adduser", username, "--school", school, "--role", role)["token"]
    headers = {"Authorization": f"Bearer {token}"}
    return httpx.Client(base_url=f"{site.address}/api/v1/", headers=headers, timeout=60, trust_env=False)


class Installation:
    def __init__(self, folder, environment, program=(sys.executable, "-m", "examgen")):
        self.folder, self.program = folder, list(program)
        inherited = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
        self.environment = inherited | {
            "EXAMGEN_DATA_DIR": str(folder / "data"),
            "EXAMGEN_LEASE_SECONDS": "5",
        }
        self.environment |= environment
        self.log = folder / "processes.log"
        self._processes = []
        self.port = free_port()
        self.address = f"http://127.0.0.1:{self.port}"

    def run(self, *arguments):
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, cwd=self.folder, capture_output=True, text=True)

    def json(self, *arguments):
        result = self.run(*arguments)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    def api_of(self, username, role):
        return api_client(self, username, role)

    def start(self, *options):
        self._spawn("serve", "--port", str(self.port), *options)
        if self.environment["REDIS_URL"]:
            self._spawn("worker")
        wait_for(self._is_up)

    def kill(self):
        processes, self._processes = self._processes, []
        for process in processes:
            process.kill()
            process.wait()

    def _spawn(self, *arguments):
        with self.log.open("a") as log:
            options = {"env": self.environment, "cwd": self.folder, "stdout": log, "stderr": log}
            self._processes.append(subprocess.Popen([*self.program, *arguments], **options))

    def _is_up(self):
        assert all(process.poll() is None for process in self._processes), self.log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.address}/health", trust_env=False).json() == {"status": "ok"}


@pytest.fixture
def installation(request, tmp_path, migrated):
    """A copy of one migrated database: on PostgreSQL where there is a server, and otherwise on SQLite.

    A test marked `first_start` gets an empty one.
    """
    is_bare = request.node.get_closest_marker("first_start")
    if server := os.environ.get("TEST_DATABASE_URL"):
        environment = {"DATABASE_URL": new_database(server), "REDIS_URL": os.environ["TEST_REDIS_URL"]}
        redis.Redis.from_url(environment["REDIS_URL"]).flushdb()
        if not is_bare:
            migrated.load_into(environment["DATABASE_URL"])
    else:
        environment = {"DATABASE_URL": "", "REDIS_URL": ""}
        if not is_bare:
            migrated.copy_to(tmp_path / "data" / SQLITE)
    installed = Installation(tmp_path, environment)
    yield installed
    installed.kill()


def skip_without_services(s3=False):
    try:
        refuse_if_missing(s3=s3)
    except StackError as error:
        pytest.skip(str(error))


def stack_or_skip(environment=None, **options):
    """A Stack of the test's own, to use in a `with`. Its leases are short."""
    skip_without_services(options.get("s3", False))
    return Stack({"EXAMGEN_LEASE_SECONDS": "5"} | (environment or {}), **{"web_processes": 1} | options)
