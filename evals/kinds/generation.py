"""Suites that write exams as a teacher's request would, in a sandbox with an empty bank and library."""

import time
from collections import Counter
from typing import Annotated, Any, Literal, Self

from django.utils.translation import gettext_lazy
from pydantic import Field, model_validator

from agents.generation.reference import Reference
from agents.generation.request import BadField, ExamRequest, read_request
from agents.generation.starting import default_title, start_generation
from evals.cases import MAX_CASES, Case, Flaw, Suite, Text, WordList, Words
from evals.intervals import share
from evals.kinds.shape import Details, Kind, Scorer, Stage
from evals.sandbox import sandbox
from evals.scorers import difficulty, duplicates, key_balance, question_language, question_yield, verdicts
from evals.scorers.shape import Seen
from exams.authoring.editing import exam_content
from exams.formats.exam_json import question_to_json
from exams.questions import Verdict
from sources.extract import document_from_text
from textio.errors import BadInput

Share = Annotated[float, Field(ge=0, le=1)]
_REQUEST = {"subject", "grade", "count", "language", "types", "difficulty", "topics", "notes"}


class GenerationCase(Case):
    subject: Words
    grade: int
    count: int
    language: Literal["en", "zh"]
    types: WordList = []
    difficulty: Words = "medium"
    topics: WordList = []
    notes: Text = ""
    reference: Text = ""  # the text itself: a link's page could change between runs
    min_yield: Share = 1
    min_checked: Share = 0.5
    min_on_level: Share = 0.5

    def request(self) -> ExamRequest:
        return read_request(**self.model_dump(include=_REQUEST))

    def source(self) -> Reference | None:
        return Reference(document_from_text(self.reference, self.id)) if self.reference else None

    @property
    def asked(self) -> list[str]:
        request = self.request()
        wishes = [default_title(request), f"{request.count} × {', '.join(request.types)}", request.difficulty]
        return list(filter(None, [" · ".join(wishes), self.notes, self.reference]))

    @model_validator(mode="after")
    def _is_a_request(self) -> Self:
        try:
            self.request()
            self.source()
        except BadInput as error:
            raise Flaw(str(error), error.field if isinstance(error, BadField) else "reference") from error
        return self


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
        questions = [question_to_json(each) for each in exam_content(generation.exam).questions]
    details = {"wanted": case.count, "questions": questions}
    return Seen(failure=outcome.error if outcome else "", seconds=seconds, details=details)


def figures(cases: list[Details]) -> dict[str, Any]:
    questions = [question for case in cases for question in case["questions"]]
    repeats = sum(len({b for _a, b in duplicates.repeated_pairs(case["questions"])}) for case in cases)
    counts: Counter[str] = verdicts.verdicts_of(questions)
    return {
        "yield": share(len(questions), sum(case["wanted"] for case in cases)),
        "checked": share(counts[Verdict.CHECKED], len(questions)),
        "needs_review": share(counts[Verdict.NEEDS_REVIEW], len(questions)),
        "duplicates": share(repeats, len(questions)),
        "key_positions": dict(key_balance.key_positions(questions)),
    }


KIND = Kind(
    "generation",
    GenerationSuite,
    "writer",
    play,
    scorers=(
        Scorer("yield", gettext_lazy("Questions written"), question_yield.score),
        Scorer("verdicts", gettext_lazy("Verdicts"), verdicts.score),
        Scorer("duplicates", gettext_lazy("Duplicates"), duplicates.score),
        Scorer("key_balance", gettext_lazy("Positions of the keys"), key_balance.score),
        Scorer("language", gettext_lazy("Language"), question_language.score),
        Scorer("difficulty", gettext_lazy("Difficulty"), difficulty.score),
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
