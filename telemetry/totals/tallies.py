"""What happened to the workflows, steps or calls of one name. A rate of nothing is None, never 0 or 1."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

from telemetry.models import UNFINISHED, Status
from telemetry.totals.durations import Durations

Series = Literal["workflows", "steps", "tools", "models"]
SERIES: tuple[Series, ...] = ("workflows", "steps", "tools", "models")
# Of a call that hung up so that a student needn't wait, and was made again: neither success nor failure.
GAVE_WAY = "gave_way"


@dataclass(slots=True)
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    causes: Counter[str] = field(default_factory=Counter)
    # Of model calls: "input" and "output" tokens, and the "unmetered" calls that reported either not.
    # Of tool calls: the microseconds "in_models".
    sums: Counter[str] = field(default_factory=Counter)
    time: Durations = field(default_factory=Durations)  # a tool's is its own
    wait: Durations = field(default_factory=Durations)  # of workflows, in the queue

    def merge(self, other: "Tally") -> None:
        self.outcomes.update(other.outcomes)
        self.causes.update(other.causes)
        self.sums.update(other.sums)
        self.time.merge(other.time)
        self.wait.merge(other.wait)

    @property
    def count(self) -> int:
        return self.outcomes.total()

    @property
    def unfinished(self) -> int:
        return sum(self.outcomes[status] for status in UNFINISHED)

    @property
    def gave_way(self) -> int:
        return self.outcomes[GAVE_WAY]

    @property
    def ended(self) -> int:
        return self.count - self.unfinished - self.gave_way

    @property
    def succeeded(self) -> int:
        return self.outcomes[Status.COMPLETED]

    @property
    def unsuccessful(self) -> int:
        return self.ended - self.succeeded

    @property
    def failed(self) -> int:
        """Of calls and steps: without those that a cancel cut short."""
        return self.outcomes[Status.FAILED] - self.causes[Status.CANCELLED]

    @property
    def success_rate(self) -> float | None:
        return self.succeeded / self.ended if self.ended else None

    @property
    def untimed(self) -> int:
        """Those that a crash or a cancel left without an end."""
        return self.ended - self.time.count

    @property
    def mean_in_models(self) -> float | None:
        return Durations(self.time.count, self.sums["in_models"]).mean

    @property
    def unmetered(self) -> int:
        return self.sums["unmetered"]

    @property
    def input_tokens(self) -> int | None:
        return self.sums.get("input")

    @property
    def output_tokens(self) -> int | None:
        return self.sums.get("output")

    def to_json(self) -> list[Any]:
        return [self.outcomes, self.causes, self.sums, self.time.to_json(), self.wait.to_json()]

    @classmethod
    def from_json(cls, stored: list[Any]) -> "Tally":
        """To merge into another: its counters stay plain dicts, since a page reads thousands."""
        outcomes, causes, sums, time, wait = stored
        return cls(outcomes, causes, sums, Durations(*time), Durations(*wait))


def merged(tallies: Iterable[Tally]) -> Tally:
    whole = Tally()
    for tally in tallies:
        whole.merge(tally)
    return whole


class Totals:
    """Tallies by name: of the kind for workflows and steps, of the tool, and of the model."""

    def __init__(self) -> None:
        self.workflows: dict[str, Tally] = defaultdict(Tally)
        self.steps: dict[str, Tally] = defaultdict(Tally)
        self.tools: dict[str, Tally] = defaultdict(Tally)
        self.models: dict[str, Tally] = defaultdict(Tally)

    def of(self, series: Series) -> dict[str, Tally]:
        return getattr(self, series)

    def merge(self, other: "Totals") -> None:
        for series in SERIES:
            for name, tally in other.of(series).items():
                self.of(series)[name].merge(tally)

    def merge_json(self, stored: dict[str, dict[str, list[Any]]]) -> None:
        for series in SERIES:
            for name, tally in stored.get(series, {}).items():
                self.of(series)[name].merge(Tally.from_json(tally))

    def to_json(self) -> dict[str, dict[str, list[Any]]]:
        return {series: {name: one.to_json() for name, one in self.of(series).items()} for series in SERIES}
