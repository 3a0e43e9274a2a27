"""What a skill's file holds, once one language has been chosen from it."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field

from exams.questions import GAP, AnswerForm, Formula, Id, Mistake, Name, Text, one_of, up_to
from exams.variables import SLOT
from exams.variables.expressions import NAME, expression

Grade = Annotated[int, Field(ge=1, le=12)]


@dataclass(frozen=True)
class Step:
    """One thing to find. It is a part of the written form, and a statement of the multiple choice."""

    ask: Text  # "Find the area."
    gap: Annotated[Text, Field(pattern=GAP)]  # "The area is ______ cm²."
    answer: Name  # maths without its $ signs, unless `words`
    working: Text
    method: Name  # the rubric's line for how it is found
    mistakes: Annotated[tuple[Mistake, ...], Field(min_length=1, max_length=9)]
    unit: Name = ""
    also: Annotated[tuple[Name, ...], Field(max_length=20)] = ()  # other right answers
    form: Annotated[Name, one_of(AnswerForm.values)] = ""
    tolerance: Annotated[Decimal | None, up_to(Decimal(1000))] = None
    words: bool = False
    alone: bool = False  # may be a whole question. Without one such step, the last is.

    def shown(self, answer: str, *, with_unit: bool = False) -> str:
        text = answer if self.words else f"${answer}$"
        if not (with_unit and self.unit):
            return text
        return text + (self.unit if self.unit in ("%", "°") else f" {self.unit}")

    def stated(self, answer: str) -> str:
        return self.gap.replace(GAP, self.shown(answer))


@dataclass(frozen=True)
class Problem:
    variables: dict[str, Any]  # as in exam JSON
    wordings: Annotated[tuple[Text, ...], Field(min_length=1, max_length=20)]  # of what is given
    steps: Annotated[tuple[Step, ...], Field(min_length=2, max_length=6)]
    conditions: tuple[Formula, ...] = ()
    figure: dict[str, Any] = field(default_factory=dict)
    # Those of the skill's names, in any language, that it practises and some other problems don't.
    about: Annotated[tuple[Name, ...], Field(max_length=60)] = ()

    @property
    def whole_questions(self) -> list[int]:
        """The places of the steps that can be asked alone."""
        return [at for at, step in enumerate(self.steps) if step.alone] or [len(self.steps) - 1]


Problems = Annotated[tuple[Problem, ...], Field(min_length=1, max_length=10)]


@dataclass(frozen=True)
class Skill:
    id: Annotated[Id, Field(pattern="^[a-z0-9-]+$")]
    language: str
    title: Name
    subject: Name
    grades: tuple[Grade, Grade]  # the first and the last that it suits
    names: Annotated[tuple[Name, ...], Field(max_length=60)]  # what teachers call it
    easy: Problems
    medium: Problems
    hard: Problems
    units: Annotated[tuple[Name, ...], Field(max_length=30)] = ()  # the wider topics that it is a part of

    def problems(self, difficulty: str) -> tuple[Problem, ...]:
        return {"easy": self.easy, "medium": self.medium, "hard": self.hard}[difficulty]


@dataclass(frozen=True)
class Setting:
    """One problem in one wording. A type's module `from_skill` makes its questions from this."""

    problem: Problem
    given: str
    main: int  # the place of the step that a short question asks
    language: str

    @property
    def step(self) -> Step:
        return self.problem.steps[self.main]

    def stem(self, asked: str) -> str:
        if "\n" in self.given.strip():  # it may end in a table or a list
            return f"{self.given.strip()}\n\n{asked}"
        return f"{self.given.strip()}{'' if self.language == 'zh' else ' '}{asked}"

    @property
    def solution(self) -> str:
        """Of the main step. An earlier one is left out if it asks about a value that this question lacks."""
        known = _names(self.given, self.step.ask, self.step.working)
        known |= set(NAME.findall(str(self.problem.figure)))
        known |= {
            name for name, how in self.problem.variables.items() if isinstance(how, dict) and "is" in how
        }
        steps = self.problem.steps[: self.main + 1]
        return "\n\n".join(step.working for step in steps if _names(step.ask) <= known)


def _names(*texts: str) -> set[str]:
    return {name for text in texts for source in SLOT.findall(text) for name in expression(source).names}
