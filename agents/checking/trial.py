"""What the checks by model share: a question put to a solver, and the opinions that come back."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from django.utils.translation import gettext as _

from agents.prompting import Prompt, render_prompt
from exams.questions import Option, Question

if TYPE_CHECKING:
    from agents.checking.solver import Solver

PROMPTS = Path(__file__).with_name("prompts")


@dataclass(frozen=True)
class Opinion:
    agrees: bool
    text: str = ""  # the evidence for the key, or the reason to doubt it
    # Options, or keys of blanks, that are all the trouble: with others in their place the question may pass.
    faulted: tuple[str, ...] = ()
    failure: str = ""  # the error, if the model couldn't be asked

    @classmethod
    def doubt(cls, *sentences: str, faulted: Iterable[str] = ()) -> Self:
        return cls(False, " ".join(filter(None, sentences)), tuple(faulted))

    @classmethod
    def false_premise(cls, reasoning: str = "") -> Self:
        return cls.doubt(_("The solver found that the question assumes something false."), reasoning)


# A check lists its probes without running them. A hosted model's all share one round.
Probe = Callable[[], Opinion]


@dataclass(frozen=True)
class Trial:
    question: Question
    source: str
    language: str
    solver: "Solver"
    written_by_model: bool = False
    # The probability of each option under each order so far. The embedded model's probes run in turn.
    leanings: list[dict[Option, float]] = field(default_factory=list)

    @property
    def embedded(self) -> bool:
        return self.solver.model.embedded

    @property
    def weighs_together(self) -> bool:
        """Whether one reading may make up for another. The embedded model is seldom sure of a hard question.
        With no source, or with a question that a model wrote, a lukewarm yes may be a shared mistake."""
        return self.embedded and bool(self.source) and not self.written_by_model

    def blind_share(self, option: Option) -> float | None:
        shares = [leaning[option] for leaning in self.leanings]
        return sum(shares) / len(shares) if shares else None

    def prompt(self, name: str, **values: Any) -> Prompt:
        """Templates get the source and the stem but never the question, which holds the key."""
        values = {"source": self.source, "stem": self.question.stem, "hosted": not self.embedded} | values
        return render_prompt(PROMPTS / f"{name}.{self.language}.txt", **values)
