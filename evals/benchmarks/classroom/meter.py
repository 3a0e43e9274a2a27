"""The processor time that the installation's processes use from a moment that is only known afterwards."""

import threading
import time
from collections.abc import Sequence
from typing import Self

from evals.stack.parts import Part

EVERY_SECONDS = 0.25


class ProcessorMeter:
    """Reads at its start and end, and often once `quiet_seconds` have passed: reading costs time too."""

    def __init__(self, parts: Sequence[Part], quiet_seconds: float) -> None:
        self._parts, self._done = parts, threading.Event()
        self._readings: list[tuple[float, dict[str, float]]] = []
        self._thread = threading.Thread(target=self._watch, args=[quiet_seconds])

    def __enter__(self) -> Self:
        self._read()
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._thread.join()
        self._read()

    def used_since(self, moment: float) -> dict[str, float]:
        """In seconds, from the last reading before it."""
        first = [reading for read_at, reading in self._readings if read_at <= moment][-1]
        return {name: seconds - first[name] for name, seconds in self._readings[-1][1].items()}

    def _watch(self, pause: float) -> None:
        while not self._done.wait(pause):
            self._read()
            pause = EVERY_SECONDS

    def _read(self) -> None:
        self._readings.append((time.time(), {part.name: part.cpu_seconds() or 0 for part in self._parts}))
