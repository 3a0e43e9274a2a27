"""What a mark can be, and the rules that a teacher chooses between."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from exams.maths.arithmetic import show_decimal


class Status(TextChoices):
    RIGHT = "right", _("Right")
    PARTIAL = "partial", _("Partly right")
    WRONG = "wrong", _("Wrong")
    EMPTY = "empty", _("Not answered")
    REVIEW = "review", _("Waiting for review")

    @classmethod
    def of(cls, fraction: Fraction) -> "Status":
        return cls.RIGHT if fraction == 1 else cls.PARTIAL if fraction else cls.WRONG


class MarkingRule(TextChoices):
    """How a multiple-choice answer that isn't exactly the key is marked."""

    ALL_OR_NOTHING = "all_or_nothing", _("All or nothing")
    RIGHT_MINUS_WRONG = "right_minus_wrong", _("Each wrong tick cancels a right one")
    SUBSET = "subset", _("Some of the right options earn part; any wrong tick earns nothing")


@dataclass(frozen=True)
class Mark:
    fraction: Fraction  # of the question's points
    status: Status
    parts: tuple[Status, ...] = ()  # of each blank or pair

    @classmethod
    def of_parts(cls, parts: Sequence[Status]) -> "Mark":
        """Each part earns an equal share."""
        if all(part == Status.EMPTY for part in parts):
            return cls(Fraction(0), Status.EMPTY, tuple(parts))
        fraction = Fraction(parts.count(Status.RIGHT), len(parts))
        return cls(fraction, Status.REVIEW if Status.REVIEW in parts else Status.of(fraction), tuple(parts))


def show_score(score: Fraction) -> str:
    """The score to two places. This is the only rounding: add exact marks, then show the sum."""
    return show_decimal(Fraction(score), 2)
