"""The figures of a group's scores. An incomplete score is in none of them."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from statistics import mean, median

from exams.results.gradebook import Gradebook

BANDS = 10


@dataclass(frozen=True)
class Summary:
    scores: list[Fraction]
    percents: list[Fraction]
    incomplete: int
    not_sat: int

    @property
    def mean(self) -> Fraction | None:
        return mean(self.scores) if self.scores else None

    @property
    def median(self) -> Fraction | None:
        return median(self.scores) if self.scores else None

    @property
    def mean_percent(self) -> Fraction | None:
        return mean(self.percents) if self.percents else None

    @property
    def bands(self) -> list[int]:
        """Students in each tenth of the total, the lowest first. Full marks belong to the top one."""
        counts = Counter(min(percent * BANDS // 100, BANDS - 1) for percent in self.percents)
        return [counts[band] for band in range(BANDS)]

    def reaching(self, threshold: int) -> Fraction | None:
        """The percentage of students whose own percentage is at least this."""
        reached = sum(percent >= threshold for percent in self.percents)
        return Fraction(100 * reached, len(self.percents)) if self.percents else None


def summary_of(book: Gradebook) -> Summary:
    scores = [one.score for one in book.results if one.score is not None and not one.unmarked]
    percents = [percent for one in book.results if (percent := one.percent) is not None]
    sat = len(book.handed_in)
    return Summary(scores, percents, sat - len(scores), len(book.results) - sat)
