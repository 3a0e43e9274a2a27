"""The model that solves a question. Sample 0 is its likeliest answer; later samples are drawn at random."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field

from agents.prompt_files import Prompt
from agents.providers import ModelHandle
from agents.providers.errors import FatalModelError, ModelError
from agents.providers.requests import Choice, ask, ask_text, choose

Shape = TypeVar("Shape", bound=BaseModel)

SAMPLING_TEMPERATURE = 0.7
_ENDINGS = tuple('.!?。！？”"')


@dataclass(frozen=True)
class Method:
    """All that differs between solving on the embedded model and on a capable one."""

    reply_tokens: int
    excerpt_size: int  # in letters; a Chinese character counts as three
    workings: int  # of a word problem
    judges_together: bool  # keeps several options, items or pairs apart within one reply
    gives_reasons: bool  # with its answer; otherwise it is asked why, after a disagreement
    in_turn: bool  # answers one call at a time
    weighs_readings: bool  # is seldom sure of a hard question, so one reading may make up for another


# The embedded model takes a second to read 50 letters, and 20 seconds over one working.
EMBEDDED = Method(
    360, 1200, 1, judges_together=False, gives_reasons=False, in_turn=True, weighs_readings=True
)
CAPABLE = Method(
    2000, 6000, 2, judges_together=True, gives_reasons=True, in_turn=False, weighs_readings=False
)


class Reason(BaseModel):
    reason: Annotated[str, Field(max_length=160)]


class ChineseReason(BaseModel):
    """A character is a token or more, and says as much as three letters."""

    reason: Annotated[str, Field(max_length=50)]


@dataclass
class Solver:
    model: ModelHandle

    @property
    def method(self) -> Method:
        return EMBEDDED if self.model.embedded else CAPABLE

    def choose(self, prompt: Prompt, labels: Sequence[str], sample: int = 0) -> Choice:
        return choose(self.model, prompt, labels, temperature=_temperature(sample))

    def write(self, prompt: Prompt, sample: int = 0) -> str:
        return ask_text(
            self.model, prompt, max_tokens=self.method.reply_tokens, temperature=_temperature(sample)
        )

    def fill(self, prompt: Prompt, shape: type[Shape], sample: int = 0) -> Shape:
        return ask(
            self.model, prompt, shape, max_tokens=self.method.reply_tokens, temperature=_temperature(sample)
        )

    def explain(self, prompt: Prompt) -> str:
        """For the teacher only: no verdict depends on it, so a failure leaves it out."""
        shape: Any = ChineseReason if prompt.name.endswith(".zh") else Reason
        try:
            reason: str = self.fill(prompt, shape).reason.strip()
        except FatalModelError:
            raise
        except ModelError:
            return ""
        return reason if not reason or reason.endswith(_ENDINGS) else f"{reason}…"


def _temperature(sample: int) -> float:
    return SAMPLING_TEMPERATURE if sample else 0.0
