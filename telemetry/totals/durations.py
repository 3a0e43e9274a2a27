"""A set of durations that can be added to another. Its count and mean are exact at any size."""

import math
from dataclasses import dataclass, field
from operator import add
from typing import Any

MOST_EXACT = 200
ERROR = 0.025  # of a percentile, relative, once there are more
_GROWTH = (1 + ERROR) / (1 - ERROR)
_LOG_GROWTH = math.log(_GROWTH)
MICROSECONDS = 1_000_000


@dataclass(slots=True)
class Durations:
    """In whole microseconds, so that sums don't depend on their order.

    A few are kept as they are. More become a histogram whose bins grow by a fixed factor.
    """

    count: int = 0
    total: int = 0
    values: list[int] = field(default_factory=list)
    first_bin: int = 0
    bins: list[int] = field(default_factory=list)

    def add(self, microseconds: int) -> None:
        self.count += 1
        self.total += microseconds
        self.values.append(microseconds)

    def merge(self, other: "Durations") -> None:
        self.count += other.count
        self.total += other.total
        self.values += other.values
        if other.bins:
            self._add_bins(other.first_bin, other.bins)

    @property
    def is_exact(self) -> bool:
        return self.count <= MOST_EXACT

    @property
    def mean(self) -> float | None:
        return self.total / self.count / MICROSECONDS if self.count else None

    @property
    def p50(self) -> float | None:
        return self.percentile(50)

    @property
    def p95(self) -> float | None:
        return self.percentile(95)

    def percentile(self, percent: int) -> float | None:
        """In seconds, by nearest rank: the shortest duration that this share of them doesn't exceed."""
        if not self.count:
            return None
        rank = max(1, -(-self.count * percent // 100))
        if self.is_exact:
            return sorted(self.values)[rank - 1] / MICROSECONDS
        self.compact()
        for number, held in enumerate(self.bins, self.first_bin):
            if (rank := rank - held) <= 0:
                return _middle_of(number) / MICROSECONDS
        return None

    def compact(self) -> None:
        if self.is_exact or not self.values:
            return
        numbers = [math.ceil(math.log(value) / _LOG_GROWTH) if value else -1 for value in self.values]
        first = min(numbers)
        bins = [0] * (max(numbers) - first + 1)
        for number in numbers:
            bins[number - first] += 1
        self.values = []
        self._add_bins(first, bins)

    def _add_bins(self, first: int, bins: list[int]) -> None:
        if not self.bins:
            self.first_bin = first
        elif first < self.first_bin:
            self.bins[:0] = [0] * (self.first_bin - first)
            self.first_bin = first
        start = first - self.first_bin
        end = start + len(bins)
        self.bins += [0] * (end - len(self.bins))
        self.bins[start:end] = map(add, self.bins[start:end], bins)

    def to_json(self) -> list[Any]:
        self.compact()
        return [self.count, self.total, self.values, self.first_bin, self.bins]


def _middle_of(number: int) -> float:
    """Within ERROR of all that the bin can hold. Bin -1 holds the zeros."""
    return 0 if number < 0 else 2 * _GROWTH**number / (_GROWTH + 1)
