"""What a scorer is given, and what it gives back."""

from dataclasses import dataclass, field
from typing import Any, Self

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _


class Result(TextChoices):
    PASSED = "passed", _("Passed")
    FAILED = "failed", _("Not passed")
    ERROR = "error", _("Error")  # the model couldn't be asked
    UNSCORED = "unscored", _("Unscored")  # it answered, and nobody could tell whether rightly


@dataclass(frozen=True)
class ToolUsed:
    name: str
    arguments: str
    succeeded: bool
    error: str = ""


@dataclass(frozen=True)
class Seen:
    """What came of playing a case."""

    reply: str = ""
    failure: str = ""  # why the model, though it was reached, gave no usable reply
    turned_away: bool = False  # by the product or the provider's filter, whose message is the reply
    seconds: float | None = None
    details: dict[str, Any] = field(default_factory=dict)  # the kind's own, as JSON
    tools: tuple[ToolUsed, ...] = ()  # the runner reads these from telemetry

    @property
    def shown(self) -> str:
        """All that the person would read: the reply, and the cards of any changes."""
        return "\n".join(filter(None, [self.reply, *self.details.get("changes", ())]))


@dataclass(frozen=True)
class Score:
    result: Result
    detail: str = ""

    @classmethod
    def unless(cls, faults: list[str], otherwise: str = "") -> Self:
        return cls(Result.FAILED, " ".join(faults)) if faults else cls(Result.PASSED, otherwise)
