"""What the checks by model share: a question put to a solver, and the opinions that come back."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from django.utils.translation import gettext as _

from agents.prompt_files import Prompt, render_prompt
from exams.question_types import part_of
from exams.questions import Option, Question

if TYPE_CHECKING:
    from agents.checking.solver import Method, Solver

PROMPTS = Path(__file__).with_name("prompts")
SURE_FROM_A_SOURCE = 0.6
SURE_FROM_MEMORY = 0.9  # the solver may share the writer's mistake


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
    def method(self) -> "Method":
        return self.solver.method

    @property
    def sureness_needed(self) -> float:
        return SURE_FROM_A_SOURCE if self.source else SURE_FROM_MEMORY

    @property
    def weighs_together(self) -> bool:
        """Whether one reading may make up for another.
        With no source, or with a question that a model wrote, an unsure yes may be a shared mistake."""
        return self.method.weighs_readings and bool(self.source) and not self.written_by_model

    def blind_share(self, option: Option) -> float | None:
        shares = [leaning[option] for leaning in self.leanings]
        return sum(shares) / len(shares) if shares else None

    def prompt(self, name: str, **values: Any) -> Prompt:
        """From the type's prompts, or else the shared ones. None gets the question, which holds the key."""
        given = {"source": self.source, "stem": self.question.stem, "hosted": self.method.gives_reasons}
        file = f"{name}.{self.language}.txt"
        own = Path(solver_part(self.question).__file__).with_name("prompts") / file
        return render_prompt(own if own.exists() else PROMPTS / file, PROMPTS, **given | values)

    def belief_in(self, answer: str) -> float:
        choice = self.solver.choose(self.prompt("judge_option", option=answer), ["Yes", "No"])
        return choice.probabilities["Yes"] if choice.probabilities else float(choice.label == "Yes")

    def reasoning_for(self, answer: str, given: str = "") -> str:
        """A sentence for the teacher. `given` is the reason that came with the answer."""
        if not self.method.gives_reasons:
            given = self.solver.explain(self.prompt("explain", option=answer))
        return reasoning(given)


def reasoning(reason: str) -> str:
    return reason and _("Its reasoning: {reason}").format(reason=reason)


def solver_part(question: Question) -> Any:
    """The `solver` module of the question's type, or None if no solver can sit it.

    Its `probes(trial)` lists the probes that must all agree. No prompt of theirs may show the key.
    """
    return part_of(question, "solver", "agents.question_types")
