"""One server of the stack, which a test can stop, kill, freeze and start again."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

START_SECONDS, STOP_SECONDS = 180, 30


class StackError(Exception):
    """A program is missing, or didn't start. The message says which, and what to do."""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@dataclass
class Part:
    name: str
    command: Sequence[str | Path]
    folder: Path
    is_ready: Callable[[], bool]
    environment: Mapping[str, str] | None = None  # read at each start
    stop_signal: int = signal.SIGTERM
    kill_signal: int = signal.SIGKILL
    user: int | None = None
    on_ready: Callable[[], None] | None = None
    _process: subprocess.Popen | None = field(default=None, init=False)
    _log_start: int = field(default=0, init=False)

    @property
    def log(self) -> Path:
        return self.folder / f"{self.name}.log"

    @property
    def recent_log(self) -> str:
        """Since its last start."""
        return self.log.read_bytes()[self._log_start :].decode(errors="replace")

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self, *, wait: bool = True) -> None:
        if not self.is_running:
            with self.log.open("ab") as log:
                self._log_start = log.tell()
                self._process = subprocess.Popen(
                    self.command,
                    cwd=self.folder,
                    env=self.environment,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    user=self.user,
                    process_group=0,
                )
        if wait:
            self._wait_until_ready()

    def stop(self) -> int | None:
        """As an operator would, and gives the exit code. What outlasts STOP_SECONDS is killed."""
        if self._process is None:
            return None
        self.thaw()
        self._process.send_signal(self.stop_signal)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(STOP_SECONDS)
        return self.kill()

    def kill(self) -> int | None:
        """As a crash would: nothing is finished or flushed."""
        if self._process is None:
            return None
        self._signal(self.kill_signal)
        self.thaw()
        code, self._process = self._process.wait(), None
        return code

    def restart(self) -> None:
        self.stop()
        self.start()

    def freeze(self) -> None:
        """Its connections stay open and silent, as on a paused or cut-off machine."""
        self._signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self._signal(signal.SIGCONT)

    def cpu_seconds(self) -> float | None:
        """With its children's. None where there is no /proc."""
        ticks = [sum(map(int, fields[11:15])) for fields in self._family().values()]
        return sum(ticks) / os.sysconf("SC_CLK_TCK") if ticks else None

    def megabytes(self) -> int | None:
        """Resident, with its children's: what they share counts in each."""
        pages = [int(fields[21]) for fields in self._family().values()]
        return sum(pages) * os.sysconf("SC_PAGE_SIZE") // 2**20 if pages else None

    def _signal(self, number: int) -> None:
        if self._process is None or not self.is_running:
            return
        # PostgreSQL's children leave its process group.
        children = self._family().keys() - {self._process.pid}
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, number)
        for pid in children if number in (signal.SIGSTOP, signal.SIGCONT) else ():
            with suppress(ProcessLookupError):
                os.kill(pid, number)

    def _family(self) -> dict[int, list[str]]:
        """The fields of /proc/PID/stat after the name, for the process and its children."""
        family = {}
        for path in Path("/proc").glob("[0-9]*/stat") if self._process else ():
            with suppress(OSError, IndexError):
                pid, fields = int(path.parent.name), path.read_text().rpartition(")")[2].split()
                if self._process and self._process.pid in (pid, int(fields[1])):
                    family[pid] = fields
        return family

    def _wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while self.is_running and time.monotonic() < deadline:
            with suppress(OSError):
                if self.is_ready():
                    return self.on_ready() if self.on_ready else None
            time.sleep(0.05)
        raise StackError(f"{self.name} didn't start. Its log ends:\n{self.recent_log[-3000:]}")
