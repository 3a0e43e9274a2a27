"""What the checks by model share: a question put to a solver, and the opinions that come back."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from agents.prompting import Prompt, render_prompt
from exams.questions import Question

if TYPE_CHECKING:
    from agents.checking.solver import Solver

PROMPTS = Path(__file__).with_name("prompts")


@dataclass(frozen=True)
class Opinion:
    agrees: bool
    text: str = ""  # the evidence for the key, or the reason to doubt it

    @classmethod
    def doubt(cls, *sentences: str) -> Self:
        return cls(False, " ".join(filter(None, sentences)))


# A check lists its probes without running them. None needs another's result, so they can share one round.
Probe = Callable[[], Opinion]


@dataclass(frozen=True)
class Trial:
    question: Question
    source: str
    language: str
    solver: "Solver"

    @property
    def embedded(self) -> bool:
        return self.solver.model.embedded

    def prompt(self, name: str, **values: Any) -> Prompt:
        """Templates get the source and the stem but never the question, which holds the key."""
        values = {"source": self.source, "stem": self.question.stem, "hosted": not self.embedded} | values
        return render_prompt(PROMPTS / f"{name}.{self.language}.txt", **values)
