"""A model's loading status: for the terminal, for the teacher's pages and for other processes."""

import json
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.utils.translation import gettext as _

FRESH_SECONDS = 30
NOTE_EVERY_SECONDS = 1


class State(StrEnum):
    IDLE = "idle"  # nothing has asked for it yet
    WAITING = "waiting"  # for the hub's answer, or for another process that is fetching it
    DOWNLOADING = "downloading"
    CONVERTING = "converting"
    LOADING = "loading"
    READY = "ready"
    FAILED = "failed"


@dataclass(frozen=True)
class ModelStatus:
    state: State = State.IDLE
    done: int = 0
    total: int = 0
    error: str = ""

    @property
    def percent(self) -> int:
        return min(100, 100 * self.done // self.total) if self.total else 0

    @property
    def busy(self) -> bool:
        return self.state not in (State.IDLE, State.READY, State.FAILED)

    @property
    def message(self) -> str:
        """A sentence for a banner; empty when there is nothing to tell."""
        sentences = {
            State.WAITING: _("Getting the model ready."),
            State.DOWNLOADING: _("Downloading the model, once only: {percent}% of {size}."),
            State.CONVERTING: _("Preparing the model for this computer, once only: {percent}%."),
            State.LOADING: _("Loading the model."),
        }
        sentence = sentences.get(self.state)
        return sentence.format(percent=self.percent, size=size_text(self.total)) if sentence else self.error


def size_text(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


class Progress:
    """Holds the status, draws a bar on standard error, and leaves a note that other processes can read."""

    def __init__(self, note: Path) -> None:
        self._status = ModelStatus()
        self._note = note
        self._noted_at = 0.0
        self._bar: Any = None

    @property
    def status(self) -> ModelStatus:
        if self._status.state in (State.IDLE, State.WAITING):
            with suppress(OSError, ValueError):
                if time.time() - self._note.stat().st_mtime < FRESH_SECONDS:
                    state, done, total = json.loads(self._note.read_bytes())
                    return ModelStatus(State(state), done, total)
        return self._status

    def enter(self, state: State, announcement: str = "", *, error: str = "") -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
            with suppress(OSError):
                self._note.unlink()
        self._status = ModelStatus(state, error=error)
        if announcement:
            sys.stderr.write(f"{announcement}\n")

    def advance(self, done: int, total: int) -> None:
        from tqdm import tqdm

        self._status = ModelStatus(self._status.state, done, total)
        if self._bar is None:
            pause = 0.5 if sys.stderr.isatty() else 10  # a log keeps every redraw
            self._bar = tqdm(total=total, initial=done, unit="B", unit_scale=True, mininterval=pause)
        self._bar.update(done - self._bar.n)
        if time.time() - self._noted_at >= NOTE_EVERY_SECONDS:
            self._write_note()

    @contextmanager
    def shown_to_others(self) -> Iterator[None]:
        """Keeps the note fresh through every state, for the processes that wait for this one's server."""
        over = threading.Event()

        def keep_fresh() -> None:
            while not over.wait(NOTE_EVERY_SECONDS):
                self._write_note()

        self.enter(State.WAITING)
        self._write_note()
        thread = threading.Thread(target=keep_fresh, daemon=True)
        thread.start()
        try:
            yield
        finally:
            over.set()
            thread.join()
            with suppress(OSError):
                self._note.unlink()

    def _write_note(self) -> None:
        self._noted_at, status = time.time(), self._status
        draft = self._note.with_name(f"{self._note.name}.{uuid4().hex}")
        with suppress(OSError):
            self._note.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps([status.state, status.done, status.total]))
            draft.replace(self._note)  # so that no reader finds it half written
