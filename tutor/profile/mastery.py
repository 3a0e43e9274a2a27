"""How well each topic is known: a mean of the marks in which recent answers weigh most."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from exams.questions import Difficulty
from tutor.profile.evidence import MarkedAnswer
from tutor.profile.topics import Topic

TOPICS_PER_PAGE = 20
FADING = 0.9  # an answer's weight shrinks by this for each later answer on its topic
EASY_BELOW, WEAK_BELOW, SECURE_FROM = 40, 60, 80


class Band(TextChoices):
    WEAK = "weak", _("Needs work")
    GROWING = "growing", _("Getting there")
    SECURE = "secure", _("Secure")


@dataclass(frozen=True)
class Mastery:
    topic: Topic
    percent: int
    evidence: Sequence[MarkedAnswer]

    @property
    def answers(self) -> int:
        return len(self.evidence)

    @property
    def right(self) -> int:
        return sum(one.is_right for one in self.evidence)

    @property
    def band(self) -> Band:
        if self.percent < WEAK_BELOW:
            return Band.WEAK
        return Band.GROWING if self.percent < SECURE_FROM else Band.SECURE

    @property
    def difficulty(self) -> str:
        """Of the questions to try next."""
        if self.percent < EASY_BELOW:
            return Difficulty.EASY.value
        return Difficulty.MEDIUM.value if self.percent < SECURE_FROM else Difficulty.HARD.value

    @property
    def subject(self) -> str:
        return self.topic.subject

    @property
    def grade(self) -> int | None:
        return next(filter(None, (one.asked.grade for one in reversed(self.evidence))), None)

    @property
    def language(self) -> str:
        return next(filter(None, (one.asked.language for one in reversed(self.evidence))), "")


def mastery_from(evidence: Iterable[MarkedAnswer]) -> list[Mastery]:
    """The weakest topic first. `evidence` is one student's, oldest first."""
    by_topic: dict[Topic, list[MarkedAnswer]] = defaultdict(list)
    for one in evidence:
        by_topic[one.asked.topic].append(one)
    return weakest_first(Mastery(topic, _percent(found), found) for topic, found in by_topic.items())


def mastery_of_group(students: Iterable[Sequence[Mastery]]) -> list[Mastery]:
    """Each student who has met a topic counts once, however much they have practised it."""
    by_topic: dict[Topic, list[Mastery]] = defaultdict(list)
    for one in (one for own in students for one in own):
        by_topic[one.topic].append(one)
    return weakest_first(
        Mastery(
            topic,
            round(sum(one.percent for one in found) / len(found)),
            sorted((each for one in found for each in one.evidence), key=lambda each: each.at),
        )
        for topic, found in by_topic.items()
    )


def page_of_topics(topics: Sequence[Mastery], number: str | None) -> Page:
    return Paginator(topics, TOPICS_PER_PAGE).get_page(number)


def weakest_first(topics: Iterable[Mastery]) -> list[Mastery]:
    return sorted(topics, key=lambda one: (one.percent, -one.answers, one.topic.key))


def _percent(evidence: Sequence[MarkedAnswer]) -> int:
    times = [one.at for one in evidence]  # the answers of one exam share a time, and so a weight
    weights = [FADING ** (len(times) - bisect_right(times, at)) for at in times]
    return round(100 * sum(w * one.share for w, one in zip(weights, evidence, strict=True)) / sum(weights))
