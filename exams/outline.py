"""The shape of a paper: its sections, pools, shared passages, parts and numbers.

Pages, print, results and formats all ask here, so they number alike. Questions are named by their places in
the list that was given.
"""

import random
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from string import ascii_lowercase

from django.utils.translation import gettext as _

from exams.questions import Question, Section


@dataclass(frozen=True)
class Number:
    main: str  # "21"; or "3–4b" for the second question of a pool that fills places 3 and 4
    part: str = ""

    def __str__(self) -> str:
        return f"{self.main} {self.part}".rstrip()


@dataclass(frozen=True)
class Run:
    """A section's questions, or neighbours that have no section."""

    section: Section | None
    numbered: tuple[tuple[int, ...], ...]  # the places of each numbered question's parts

    @property
    def places(self) -> list[int]:
        return [place for parts in self.numbered for place in parts]

    @property
    def drawn(self) -> int:
        """How many of its numbered questions an attempt gets."""
        return (
            min(self.section.draw or len(self.numbered), len(self.numbered))
            if self.section
            else len(self.numbered)
        )

    @property
    def is_pool(self) -> bool:
        return self.drawn < len(self.numbered)


def material(question: Question) -> Hashable:
    """Equal for the questions that share a passage or its pictures, and false for one that has neither."""
    pictures = tuple(image.digest for image in question.passage_images)
    return (question.passage.strip(), pictures) if pictures else question.passage.strip()


def runs(questions: Sequence[Question], sections: Sequence[Section] = ()) -> list[Run]:
    """In the questions' order. A section without questions has no run."""
    by_id = {section.id: section for section in sections}
    return [
        Run(by_id.get(name), tuple(_numbered(questions, list(places))))
        for name, places in groupby(range(len(questions)), lambda place: questions[place].section)
    ]


def numbers(questions: Sequence[Question], sections: Sequence[Section] = ()) -> list[Number]:
    """A pool takes as many numbers as it draws, so later questions have those that students see."""
    found, first = [], 1
    for run in runs(questions, sections):
        span = f"{first}–{first + run.drawn - 1}" if run.drawn > 1 else str(first)
        for at, parts in enumerate(run.numbered):
            main = span + _letters(at) if run.is_pool else str(first + at)
            found += [Number(main, questions[place].part) for place in parts]
        first += run.drawn
    return found


def points_range(questions: Sequence[Question], *of: Run) -> tuple[Decimal, Decimal]:
    """The least and the most that an attempt can be out of. Only a pool of unequal questions parts them."""
    least = most = Decimal(0)
    for run in of:
        each = sorted(sum(questions[place].points for place in parts) for parts in run.numbered)
        least, most = least + sum(each[: run.drawn]), most + sum(each[len(each) - run.drawn :])
    return least, most


def arrange(
    questions: Sequence[Question], sections: Sequence[Section], seed: str, *, shuffle: bool = False
) -> list[int]:
    """The places of the questions that one attempt gets, in its order.

    Shuffling stays within a section. Parts, and questions on one passage, stay together and in order.
    """
    chance, arranged = random.Random(seed), []
    for run in runs(questions, sections):
        drawn = sorted(chance.sample(run.numbered, run.drawn)) if run.is_pool else run.numbered
        if shuffle:
            groups: dict[Hashable, list[tuple[int, ...]]] = {}
            for parts in drawn:
                groups.setdefault(material(questions[parts[0]]) or parts, []).append(parts)
            drawn = [parts for group in chance.sample(list(groups.values()), len(groups)) for parts in group]
        arranged += [place for parts in drawn for place in parts]
    return arranged


def outline_faults(questions: Sequence[Question], sections: Sequence[Section]) -> Iterator[str]:
    """Why these can't be one paper."""
    by_id: dict[str, Section] = {}
    for section in sections:
        if by_id.setdefault(section.id, section) is not section:
            yield _("Two sections have the same id, “{id}”.").format(id=section.id)
    sizes: dict[str, int] = {}
    for run in runs(questions, sections):
        first = run.places[0]
        name = questions[first].section
        if name and not run.section:
            yield _("Question {number}: there is no section “{id}”.").format(number=first + 1, id=name)
        elif name and name in sizes:
            message = _("Question {number} is apart from the other questions of the section “{name}”.")
            yield message.format(number=first + 1, name=run.section)
        sizes[name] = sizes.get(name, 0) + len(run.numbered)
    for section in sections:
        if section.draw > (count := sizes.get(section.id, 0)):
            message = _("The section “{name}” draws {draw} questions, but has only {count}.")
            yield message.format(name=section, draw=section.draw, count=count)


def _numbered(questions: Sequence[Question], places: list[int]) -> Iterator[tuple[int, ...]]:
    """A part's label that comes again, such as a second (1), begins the next question."""
    parts: dict[str, int] = {}
    for place in places:
        question, before = questions[place], questions[place - 1]
        follows = question.part and before.part and material(question) == material(before)
        if parts and (not follows or question.part in parts):
            yield tuple(parts.values())
            parts = {}
        parts[question.part] = place
    yield tuple(parts.values())


def _letters(place: int) -> str:
    """a to z, then aa."""
    before, last = divmod(place, len(ascii_lowercase))
    return (_letters(before - 1) if before else "") + ascii_lowercase[last]
