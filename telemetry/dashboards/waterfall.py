"""A workflow laid out in time: its steps, the calls inside them, and the chain that set its length."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models.functions import Left
from django.utils import timezone

from telemetry.costs import Cost, cost_of, tallies_by_model
from telemetry.models import ModelCall, Status, Step, Timed, ToolCall, Workflow
from telemetry.timing import NO_TIME, ToolTime, calls_inside, covered, end_at_cancel, tool_times, wanted_at
from telemetry.totals.counts import queue_wait
from telemetry.totals.tallies import GAVE_WAY, Tally, merged

PREVIEW = 600  # characters of each payload; the rest is a click away
KINDS = {Step: "step", ToolCall: "tool", ModelCall: "model"}


@dataclass(frozen=True)
class Texts:
    starts: dict[str, str]  # a character longer than is shown, which tells that there is more

    @property
    def previews(self) -> dict[str, str]:
        return {name: text[:PREVIEW] + "…" * (len(text) > PREVIEW) for name, text in self.starts.items()}

    @property
    def is_cut(self) -> bool:
        return any(len(text) > PREVIEW for text in self.starts.values())


@dataclass
class Bar:
    row: Any
    depth: int
    left: str
    width: str  # empty for what has no known end
    is_critical: bool
    attempt: int
    time: ToolTime | None = None
    texts: Texts | None = None

    @property
    def kind(self) -> str:
        return KINDS[type(self.row)]

    @property
    def gave_way(self) -> bool:
        return getattr(self.row, "cause", "") == GAVE_WAY


@dataclass(frozen=True)
class CriticalPath:
    steps: list[Step]
    in_models: timedelta | None  # None if a crash left all of it unknown
    in_tools: timedelta
    elsewhere: timedelta


class Waterfall:
    def __init__(self, workflow: Workflow) -> None:
        self.workflow = workflow
        # Calls first, so that each one's step is among those read after them.
        self.model_calls = list(workflow.modelcalls.defer("input", "output", "error"))
        self.tool_calls = list(workflow.toolcalls.defer("input", "output", "error"))
        self.steps = list(workflow.steps.defer("output", "error"))
        end_at_cancel(workflow, self.steps, [*self.tool_calls, *self.model_calls])
        self._now = timezone.now()
        self._children = calls_inside(self.tool_calls, self.model_calls)
        self._times = tool_times(self.tool_calls, self.model_calls)
        self._by_model = tallies_by_model(self.model_calls)
        rows = [workflow, *self.steps, *self.tool_calls, *self.model_calls]
        self._start = min(row.started_at or row.created_at for row in rows)
        self._end = max(self._end_of(row) or row.started_at or row.created_at for row in rows)

    @cached_property
    def models(self) -> Tally:
        return merged(self._by_model.values())

    @property
    def tools(self) -> Tally:
        return Tally(Counter(call.status for call in self.tool_calls))

    @property
    def step_tally(self) -> Tally:
        return Tally(Counter(step.status for step in self.steps))

    @property
    def cost(self) -> Cost:
        return cost_of(self._by_model)

    @property
    def waited(self) -> timedelta | None:
        return queue_wait(self.workflow)

    @property
    def length(self) -> timedelta:
        return self._end - self._start

    @property
    def repeated_calls(self) -> int:
        return sum(call.attempt > 1 for call in self.model_calls)

    @property
    def resumptions(self) -> int:
        return max(0, self.workflow.epoch - 1)

    @cached_property
    def critical_path(self) -> CriticalPath:
        models = [call for call in self.model_calls if call.pk in self._critical]
        waits = [(self._wanted_at(call), self._end_of(call) or self._start) for call in models]
        in_models = covered(waits, (self._start, self._end))
        in_tools = sum((time.own for pk, time in self._times.items() if pk in self._critical), NO_TIME)
        steps = [step for step in self.steps if step.pk in self._critical]
        elsewhere = max(NO_TIME, self.length - in_models - in_tools)
        return CriticalPath(
            steps, None if self.models.untimed and not in_models else in_models, in_tools, elsewhere
        )

    def bars(self, steps: Sequence[Step], *, with_texts: bool) -> list[Bar]:
        tries: Counter[str] = Counter()
        attempts = {}
        for step in self.steps:
            tries[step.name] += 1
            attempts[step.pk] = tries[step.name]
        bars = [bar for step in steps for bar in self._bars_of(step, 0, attempts[step.pk])]
        if with_texts:
            texts = _previews([step.pk for step in steps])
            for bar in bars:
                bar.texts = texts.get(bar.row.pk)
        return bars

    def _bars_of(self, row: Timed, depth: int, attempt: int) -> Iterator[Bar]:
        start, end = row.started_at or row.created_at, self._end_of(row)
        width = self._percent(end - start) if end else ""
        left = self._percent(start - self._start)
        yield Bar(row, depth, left, width, row.pk in self._critical, attempt, self._times.get(row.pk))
        for call in sorted(
            self._children.get(row.pk, ()), key=lambda call: call.started_at or call.created_at
        ):
            yield from self._bars_of(call, depth + 1, getattr(call, "attempt", 1))

    def _percent(self, time: timedelta) -> str:
        return f"{100 * max(0, time / self.length) if self.length else 0:.2f}"

    def _end_of(self, row: Timed) -> datetime | None:
        return self._now if row.status == Status.RUNNING else row.finished_at

    def _wanted_at(self, call: ModelCall) -> datetime:
        return wanted_at(call, [other for other in self.model_calls if other.step_id == call.step_id])

    @cached_property
    def _critical(self) -> set[UUID]:
        return {row.pk for row in self._chain(self.steps)}

    def _chain(self, rows: Sequence[Any]) -> Iterator[Any]:
        """Back from whichever ended last, each time to the last that had ended before this one began."""
        timed = [(end, row) for row in rows if row.started_at and (end := self._end_of(row))]
        before = self._end
        for end, row in sorted(
            timed, key=lambda each: (each[0], self._now - each[1].started_at), reverse=True
        ):
            if end <= before:
                yield row
                yield from self._chain(self._children.get(row.pk, ()))
                before = row.started_at


def _previews(step_ids: list[UUID]) -> dict[UUID, Texts]:
    starts = {name: Left(name, PREVIEW + 1) for name in ("error", "input", "output")}
    texts = {}
    for table in (ToolCall, ModelCall):
        for pk, *values in table.objects.filter(step__in=step_ids).values_list("pk", *starts.values()):
            texts[pk] = Texts(dict(zip(starts, values, strict=True)))
    steps = Step.objects.filter(pk__in=step_ids)
    for pk, error, output in steps.values_list("pk", starts["error"], "output"):
        texts[pk] = Texts({"error": error, "output": step_output_text(output)})
    return texts


def step_output_text(output: Any) -> str:
    return "" if output is None else json.dumps(output, ensure_ascii=False)
