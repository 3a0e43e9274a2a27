"""Suites that write exams as a teacher's request would, in a sandbox with an empty bank and library."""

import time
from collections import Counter
from typing import Annotated, Any

from django.utils.translation import gettext_lazy
from pydantic import Field

from agents.generation.actions import start_generation
from evals.cases import MAX_CASES, Suite
from evals.intervals import share
from evals.kinds.shape import Details, Scorer, Stage, SuiteKind
from evals.sandbox import sandbox
from evals.scorers.generation import (
    GenerationCase,
    difficulty,
    duplicates,
    key_balance,
    key_positions,
    question_language,
    question_yield,
    repeated_pairs,
    verdicts,
    verdicts_of,
)
from evals.scorers.shape import Seen
from exams.authoring.edits import exam_content
from exams.formats.exam_json import question_to_json
from exams.questions import Verdict
from exams.shown_copies import shown_copies


class GenerationSuite(Suite):
    cases: Annotated[list[GenerationCase], Field(min_length=1, max_length=MAX_CASES)]


def play(stage: Stage, case: GenerationCase) -> Seen:
    from agents.generation.workflow import run_generation  # loads Strands

    with sandbox(stage.run) as box:
        with box.held():
            generation = start_generation(case.request(), reference=case.source(), enqueue=False)
        began = time.monotonic()
        outcome = run_generation(box.run_of(generation.workflow))
        seconds = time.monotonic() - began
        questions = [question_to_json(each) for each in shown_copies(exam_content(generation.exam).questions)]
    details = {"wanted": case.count, "questions": questions}
    return Seen(failure=outcome.error if outcome else "", seconds=seconds, details=details)


def figures(cases: list[Details]) -> dict[str, Any]:
    questions = [question for case in cases for question in case["questions"]]
    repeats = sum(len({b for _a, b in repeated_pairs(case["questions"])}) for case in cases)
    counts: Counter[str] = verdicts_of(questions)
    return {
        "yield": share(len(questions), sum(case["wanted"] for case in cases)),
        "checked": share(counts[Verdict.CHECKED], len(questions)),
        "needs_review": share(counts[Verdict.NEEDS_REVIEW], len(questions)),
        "duplicates": share(repeats, len(questions)),
        "key_positions": dict(key_positions(questions)),
    }


KIND = SuiteKind(
    "generation",
    GenerationSuite,
    "writer",
    play,
    scorers=(
        Scorer("yield", gettext_lazy("Questions written"), question_yield),
        Scorer("verdicts", gettext_lazy("Verdicts"), verdicts),
        Scorer("duplicates", gettext_lazy("Duplicates"), duplicates),
        Scorer("key_balance", gettext_lazy("Positions of the keys"), key_balance),
        Scorer("language", gettext_lazy("Language"), question_language),
        Scorer("difficulty", gettext_lazy("Difficulty"), difficulty),
    ),
    figures=figures,
    figure_labels={
        "yield": gettext_lazy("Questions written"),
        "checked": Verdict.CHECKED.label,
        "needs_review": Verdict.NEEDS_REVIEW.label,
        "duplicates": gettext_lazy("Duplicates"),
        "key_positions": gettext_lazy("Positions of the keys"),
    },
    template="evals/details/generation.html",
)
