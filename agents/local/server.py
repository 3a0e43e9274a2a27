"""Starts llama.cpp's server as a child process, and starts it again if it dies."""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from django.utils.translation import gettext as _

from agents.local.chat_template import template_override
from agents.local.errors import LocalModelError

LOOPBACK = "127.0.0.1"
MAX_THREADS = 8
PROMPT_CACHE_MB = 512
RESTART_PAUSE_SECONDS = 1.0


@dataclass(frozen=True)
class Endpoint:
    base_url: str  # ends in /v1
    api_key: str = field(repr=False)


class Server:
    """Keeps its port and key across restarts, so that clients made earlier go on working."""

    def __init__(self, model: Path, *, host: str = LOOPBACK, port: int = 0, key: str = "") -> None:
        self._model, self._host = model, host
        self._port = port or _free_port()
        reached_at = LOOPBACK if host == "0.0.0.0" else host
        self.endpoint = Endpoint(f"http://{reached_at}:{self._port}/v1", key or secrets.token_urlsafe(32))
        self.process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()

    @property
    def running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def start(self) -> None:
        """Returns when the model is loaded."""
        with self._lock:
            self._ensure_running()

    def stop(self) -> None:
        with self._lock:
            process, self.process = self.process, None
        if process is not None:
            _end(process)

    def _ensure_running(self) -> None:
        if not self.running:
            self.process = self._spawn()
            threading.Thread(target=self._watch, args=(self.process,), daemon=True).start()

    def _watch(self, process: subprocess.Popen[bytes]) -> None:
        process.wait()
        _end(process)
        time.sleep(RESTART_PAUSE_SECONDS)
        # One try: if it fails, the next caller tries again and is told why.
        with self._lock, suppress(LocalModelError):
            if self.process is process:
                self._ensure_running()

    def _spawn(self) -> subprocess.Popen[bytes]:
        settings = {
            "model": str(self._model),
            "host": self._host,
            "port": self._port,
            "key": self.endpoint.api_key,
            "threads": _number("EXAMGEN_LOCAL_THREADS", min(_cores(), MAX_THREADS)),
            "slots": _number("EXAMGEN_LOCAL_SLOTS", 4),
            "context": _number("EXAMGEN_LOCAL_CONTEXT", 12288),
            "prompt_cache_mb": PROMPT_CACHE_MB,
            "template": template_override(self._model),
        }
        command = [sys.executable, "-P", str(Path(__file__).with_name("llama_process.py"))]
        with tempfile.TemporaryFile() as log:
            pipe = subprocess.PIPE
            # A group of its own: Ctrl-C is for the parent, which may have calls to finish. Not a session,
            # which Linux would give an equal share of the processor however nice it is.
            process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=log, process_group=0)
            assert process.stdin and process.stdout
            with suppress(BrokenPipeError):
                process.stdin.write(json.dumps(settings).encode() + b"\n")
                process.stdin.flush()
            if process.stdout.readline():
                return process
            _end(process)
            log.seek(0)
            lines = log.read().decode(errors="replace").strip().splitlines()
        cause = next((line for line in lines if "error" in line.lower()), f"exit {process.returncode}")
        message = _(
            "The model “{name}” couldn't be loaded ({cause}). Its file may be damaged, or memory short."
        )
        raise LocalModelError(message.format(name=self._model, cause=cause.strip()[:300]))


def _end(process: subprocess.Popen[bytes]) -> None:
    for pipe in (process.stdin, process.stdout):
        with suppress(OSError):
            if pipe is not None:
                pipe.close()
    process.wait()


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def _cores() -> int:
    """llama.cpp's threads wait for each other, so one more than a container's quota slows them all."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, max(1, quota // period))
    return cores


def _number(variable: str, default: int) -> int:
    text = os.environ.get(variable, "").strip() or str(default)
    if not text.isdecimal() or int(text) < 1:
        raise LocalModelError(_("{variable} must be a whole number above 0.").format(variable=variable))
    return int(text)
