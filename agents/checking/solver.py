"""The model that sits the question. Sample 0 is its likeliest answer; later samples are drawn at random."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field

from agents.prompting import Prompt
from agents.providers import ModelHandle
from agents.providers.asking import Choice, ask, ask_text, choose
from agents.providers.errors import FatalModelError, ModelError

Shape = TypeVar("Shape", bound=BaseModel)

SAMPLING_TEMPERATURE = 0.7
EMBEDDED_TOKENS, HOSTED_TOKENS = 360, 2000
_ENDINGS = tuple('.!?。！？”"')


class Reason(BaseModel):
    reason: Annotated[str, Field(max_length=160)]


class ChineseReason(BaseModel):
    """A character is a token or more, and says as much as three letters."""

    reason: Annotated[str, Field(max_length=50)]


@dataclass
class Solver:
    model: ModelHandle

    def choose(self, prompt: Prompt, labels: Sequence[str], sample: int = 0) -> Choice:
        return choose(self.model, prompt, labels, temperature=_temperature(sample))

    def write(self, prompt: Prompt, sample: int = 0) -> str:
        return ask_text(self.model, prompt, max_tokens=self._tokens, temperature=_temperature(sample))

    def fill(self, prompt: Prompt, shape: type[Shape], sample: int = 0) -> Shape:
        return ask(self.model, prompt, shape, max_tokens=self._tokens, temperature=_temperature(sample))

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

    @property
    def _tokens(self) -> int:
        return EMBEDDED_TOKENS if self.model.embedded else HOSTED_TOKENS


def _temperature(sample: int) -> float:
    return SAMPLING_TEMPERATURE if sample else 0.0
