"""The figures behind the two charts of a class's results."""

from dataclasses import dataclass

from exams.results.gradebook import Gradebook
from exams.results.subtotals import rate_of, topic_parts
from exams.results.summary import BANDS, summary_of


@dataclass(frozen=True)
class Bar:
    label: str
    value: int | None
    length: int  # from 0 to 100
    left_out: int = 0


def score_distribution(book: Gradebook) -> list[Bar]:
    counts = summary_of(book).bands
    tallest = max(counts) or 1
    return [Bar(f"{band * BANDS}+", count, round(100 * count / tallest)) for band, count in enumerate(counts)]


def mastery_by_topic(book: Gradebook) -> list[Bar]:
    """The percentage of each topic's points that the class earned, weakest first."""
    bars = []
    for topic, places in topic_parts(book):
        rate = rate_of(book, places)
        value = None if rate.percent is None else round(rate.percent)
        bars.append(Bar(topic, value, value or 0, rate.left_out))
    return sorted(bars, key=lambda bar: (bar.value is None, bar.length))
