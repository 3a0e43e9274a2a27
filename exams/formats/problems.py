"""What a reader or writer couldn't carry. Nothing is dropped or changed without one of these."""

from dataclasses import dataclass
from enum import StrEnum

from django.utils.translation import gettext as _

from exams.formats.origins import Label, SourceLine, traced
from exams.questions import Question, Section


class Effect(StrEnum):
    LEFT_OUT = "left_out"  # the whole question
    INCOMPLETE = "incomplete"  # the question is there without a part: a picture, a key, a partial weight
    DOUBTFUL = "doubtful"  # the question is there, but may have been misread
    CHANGED = "changed"  # all of the question is there, in another form
    SKIPPED = "skipped"  # text that belongs to no question, such as a line for the student's name


@dataclass(frozen=True)
class Problem:
    place: str
    cause: str
    effect: Effect

    @property
    def left_out(self) -> bool:
        return self.effect == Effect.LEFT_OUT

    @property
    def is_loss(self) -> bool:
        """Whether the work was done only in part."""
        return self.effect in (Effect.LEFT_OUT, Effect.INCOMPLETE)

    def __str__(self) -> str:
        sentence = {
            Effect.LEFT_OUT: _("{place}: left out. {cause}"),
            Effect.INCOMPLETE: _("{place}: incomplete. {cause}"),
            Effect.DOUBTFUL: _("{place}: doubtful. {cause}"),
            Effect.CHANGED: _("{place}: changed. {cause}"),
            Effect.SKIPPED: _("{place}: skipped. {cause}"),
        }[self.effect]
        return sentence.format(place=self.place, cause=self.cause)


class Problems(list[Problem]):
    """Collects the problems of one file. A cause is a whole, translated sentence."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[SourceLine] = []  # every line read so far

    def warnings_since(self, start: int) -> list[str]:
        """The causes for which the question read since then should be looked at."""
        return [one.cause for one in self[start:] if one.effect in (Effect.INCOMPLETE, Effect.DOUBTFUL)]

    def add_line(self, source: str, place: str, label: Label = Label.OTHER) -> int:
        self.lines.append(SourceLine(len(self.lines) + 1, source, place, label))
        return len(self.lines)

    def traced(self, question: Question, start: int, source: str, place: str) -> Question:
        """A question that is one row or block, with the warnings given since `start`."""
        return traced(question, [self.add_line(source, place, Label.STEM)], self.warnings_since(start))

    def doubtful(self, place: str, cause: str) -> None:
        self.append(Problem(place, cause, Effect.DOUBTFUL))

    def left_out(self, place: str, cause: str) -> None:
        self.append(Problem(place, cause, Effect.LEFT_OUT))

    def incomplete(self, place: str, cause: str) -> None:
        self.append(Problem(place, cause, Effect.INCOMPLETE))

    def changed(self, place: str, cause: str) -> None:
        self.append(Problem(place, cause, Effect.CHANGED))

    def skipped(self, place: str, cause: str) -> None:
        self.append(Problem(place, cause, Effect.SKIPPED))

    def stray(self, place: str, text: str) -> None:
        self.skipped(place, _("“{text}” belongs to no question.").format(text=excerpt(text)))


class CannotCarry(Exception):
    """Raised with the cause while reading or writing one question, to leave that question out."""


def at_line(number: int) -> str:
    return _("Line {number}").format(number=number)


def at_question(number: int, question: Question) -> str:
    name = ", ".join(filter(None, (question.id, f"“{excerpt(question.stem)}”")))
    return _("Question {number} ({name})").format(number=number, name=name)


def at_section(section: Section) -> str:
    return _("Section “{name}”").format(name=excerpt(str(section)))


def excerpt(text: str) -> str:
    words = " ".join(text[:200].split())
    return words if len(words) <= 60 else words[:59] + "…"
