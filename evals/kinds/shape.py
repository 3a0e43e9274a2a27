"""What a kind of suite must say about itself. Its module must load without Strands: the pages import it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from django.utils.functional import Promise

from agents.prompt_files import render_prompt
from agents.providers import Role, model_for
from evals.cases import Suite
from evals.judge import PROMPTS
from evals.scorers.shape import Score, Seen
from telemetry.workflows import Run

Label = str | Promise
Details = dict[str, Any]


@dataclass(frozen=True)
class Stage:
    """What a case is played with."""

    run: Run  # for `evals.sandbox.sandbox(run)`
    suite: Any
    role: Role
    earlier: list[Details] = field(default_factory=list)  # of the cases scored so far
    readings: Path | None = None


@dataclass(frozen=True)
class Scorer:
    name: str
    label: Label
    score: Callable[[Any, Seen], Score | None]


def say_ok(stage: Stage, cases: Sequence[Any]) -> None:
    from agents.providers.requests import ask_text  # loads Strands

    ask_text(model_for(stage.role), render_prompt(PROMPTS / "warm_up.txt"), max_tokens=50, temperature=0)


@dataclass(frozen=True)
class SuiteKind:
    name: str
    suite: type[Suite]
    role: Role  # the one that a run's chosen model takes
    # Raises ModelError for an outage. It gives `seconds` itself if it has a set-up to leave out.
    play: Callable[[Stage, Any], Seen]
    scorers: Sequence[Scorer]  # the free ones first
    warm_up: Callable[[Stage, Sequence[Any]], None] = say_ok
    # Where this differs from the case before, the prompt's constant part does, and the warm-up is repeated.
    prompt_of: Callable[[Any], object] = lambda case: None
    # Figures of its own, from the details of the scored cases. Each is a `share`, or counts by name.
    figures: Callable[[list[Details]], dict[str, Any]] = lambda details: {}
    figure_labels: dict[str, Label] = field(default_factory=dict)
    template: str = ""  # shows a case's `details` under its reply
