"""A solver that asks each thing once. It is blind, so one reading serves true and planted keys alike."""

import hashlib
import json
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from agents.checking.solver import Shape, Solver
from agents.prompt_files import Prompt
from agents.providers import ModelHandle
from agents.providers.errors import BadReply, ModelError
from agents.providers.requests import Choice
from evals.outages import is_outage


class RememberingSolver(Solver):
    """With a `log`, readings outlive the run: a later one resumes, or judges them by changed rules."""

    def __init__(self, model: ModelHandle, log: Path | None = None) -> None:
        super().__init__(model)
        self.failures = 0  # calls that never reached the model, and so say nothing about it
        self.last_failure: ModelError | None = None
        self._log = log
        self._lock = threading.Lock()
        self._readings: dict[str, dict[str, Any]] = {}
        for line in log.read_bytes().splitlines() if log and log.exists() else ():
            with suppress(ValueError, KeyError, TypeError):  # a killed run may leave half a line
                reading = json.loads(line)
                self._readings[reading["id"]] = reading

    def choose(self, prompt: Prompt, labels: Sequence[str], sample: int = 0) -> Choice:
        return Choice(
            **self._once(prompt, sample, lambda: asdict(Solver.choose(self, prompt, labels, sample)))
        )

    def write(self, prompt: Prompt, sample: int = 0) -> str:
        return str(self._once(prompt, sample, lambda: Solver.write(self, prompt, sample)))

    def fill(self, prompt: Prompt, shape: type[Shape], sample: int = 0, *, calculates: bool = False) -> Shape:
        fill = partial(Solver.fill, self, prompt, shape, sample, calculates=calculates)
        return shape.model_validate(self._once(prompt, sample, lambda: fill().model_dump()))

    def work(
        self, prompt: Prompt, earlier: Sequence[tuple[str, str]], can_stop: Callable[[str], bool], sample: int
    ) -> tuple[str, bool]:
        whole = replace(prompt, text="\n".join([*chain(*earlier), prompt.text]))
        text, is_whole = self._once(
            whole, sample, partial(Solver.work, self, prompt, earlier, can_stop, sample)
        )
        return text, is_whole

    def explain(self, prompt: Prompt) -> str:
        return ""

    def _once(self, prompt: Prompt, sample: int, call: Callable[[], Any]) -> Any:
        asked = json.dumps([self.model.name, prompt.system, prompt.text, sample])
        name = hashlib.sha256(asked.encode()).hexdigest()
        if name not in self._readings:
            reading = {"id": name, "prompt": prompt.text}
            try:
                reading["reply"] = call()
            except ModelError as error:
                if is_outage(error):
                    self.failures += 1
                    self.last_failure = error
                    raise
                reading |= {"bad_reply": str(error), "cause": error.cause}
            self._keep(reading)
        if "bad_reply" in self._readings[name]:
            raise BadReply(self._readings[name]["bad_reply"], cause=self._readings[name].get("cause", ""))
        return self._readings[name]["reply"]

    def _keep(self, reading: dict[str, Any]) -> None:
        with self._lock:
            self._readings[reading["id"]] = reading
            if self._log:
                with self._log.open("a", encoding="utf-8") as file:
                    file.write("\n" + json.dumps(reading, ensure_ascii=False))
