"""The figures behind the two charts of a class's results."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.assignments.marks import worth
from exams.results.gradebook import Gradebook

BANDS = 10


@dataclass(frozen=True)
class Bar:
    label: str
    value: int
    length: int  # from 0 to 100


def score_distribution(book: Gradebook) -> list[Bar]:
    """Students in each tenth of the total. Full marks belong to the top one."""
    percents = [result.percent for result in book.marked if result.percent is not None]
    counts = Counter(min(percent // BANDS, BANDS - 1) for percent in percents)
    tallest = max(counts.values(), default=1)
    return [
        Bar(f"{band * BANDS}+", counts[band], round(100 * counts[band] / tallest)) for band in range(BANDS)
    ]


def mastery_by_topic(book: Gradebook) -> list[Bar]:
    """The percentage of each topic's points that the class earned, weakest first."""
    earned: dict[str, Fraction] = defaultdict(Fraction)
    offered: dict[str, Fraction] = defaultdict(Fraction)
    for result in book.marked:
        for item, question, answer in zip(book.items, book.questions, result.answers, strict=True):
            topic = question.topic or _("No topic")
            earned[topic] += answer.mark
            offered[topic] += worth(item)
    percents = {topic: round(100 * earned[topic] / points) for topic, points in offered.items() if points}
    return [Bar(topic, value, value) for topic, value in sorted(percents.items(), key=lambda pair: pair[1])]
