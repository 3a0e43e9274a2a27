"""Any exam file is a suite: its keys are taken as true, and wrong ones are planted beside them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from django.utils.translation import gettext_lazy
from pydantic import Field, field_validator

from agents.checking.excerpts import served_texts
from agents.prompt_files import render_prompt
from agents.providers import model_for
from evals.cases import Case, Suite, Text
from evals.intervals import share
from evals.judge import PROMPTS
from evals.kinds.fixtures import Grade
from evals.kinds.shape import Details, Scorer, Stage, SuiteKind
from evals.scorers.keys import planted_keys, true_key
from evals.scorers.shape import Seen
from exams.formats.exam_json import question_from_json, question_to_json, with_ids
from exams.limits import MAX_QUESTIONS
from exams.questions import ExamContent, Verdict
from textio.errors import BadInput

if TYPE_CHECKING:
    from evals.readings import RememberingSolver

SECOND_OPTIONS = 10


class KeyCase(Case):
    id: Text  # whatever the exam file calls its question
    question: dict[str, Any]

    @field_validator("question")
    @classmethod
    def _is_a_question(cls, question: dict[str, Any]) -> dict[str, Any]:
        try:
            return question_to_json(question_from_json(question))
        except BadInput as error:
            raise ValueError(str(error)) from error

    @property
    def asked(self) -> list[str]:
        options = " · ".join(served_texts(question_from_json(self.question)))
        return list(filter(None, [self.question.get("passage"), self.question["stem"], options]))


class KeySuite(Suite):
    grade: Grade | None = None
    language: Literal["", "en", "zh"] = ""
    second_options: Annotated[int, Field(ge=0)] = SECOND_OPTIONS
    cases: Annotated[list[KeyCase], Field(min_length=1, max_length=MAX_QUESTIONS)]


def suite_of_exam(exam: ExamContent) -> dict[str, Any]:
    cases = [{"id": each.id, "question": question_to_json(each)} for each in with_ids(exam.questions)]
    heading = {"description": exam.title, "grade": exam.grade, "language": str(exam.language)}
    return {"kind": KIND.name, **heading, "cases": cases}


def _solver(stage: Stage) -> "RememberingSolver":
    from evals.readings import RememberingSolver  # loads Strands

    return RememberingSolver(model_for("check"), stage.readings)


def play(stage: Stage, case: KeyCase) -> Seen:
    from evals.planted_keys import check_keys

    suite, solver = stage.suite, _solver(stage)
    plant_second = sum("second_option" in earlier for earlier in stage.earlier) < suite.second_options
    exam = ExamContent((), language=suite.language, grade=suite.grade)
    details = check_keys(question_from_json(case.question), exam, solver, plant_second)
    if solver.last_failure:
        raise solver.last_failure
    del details["status"]  # the scorers decide
    return Seen(details=details | {"reasons": [str(reason) for reason in details["reasons"]]})


def warm_up(stage: Stage, cases: Sequence[KeyCase]) -> None:
    """Through the solver, so that a run whose readings are all on file needs no model."""
    _solver(stage).write(render_prompt(PROMPTS / "warm_up.txt"))


def figures(cases: list[Details]) -> dict[str, Any]:
    wrong = [plant["verdict"] for case in cases for plant in case["wrong_keys"]]
    second = [case["second_option"]["verdict"] for case in cases if "second_option" in case]
    true = [case["verdict"] for case in cases]
    return {
        "true_keys_checked": share(true.count(Verdict.CHECKED), len(true)),
        "wrong_keys_checked": share(wrong.count(Verdict.CHECKED), len(wrong)),
        "second_options_caught": share(len(second) - second.count(Verdict.CHECKED), len(second)),
    }


KIND = SuiteKind(
    "key_checking",
    KeySuite,
    "check",
    play,
    scorers=(
        Scorer("true_key", gettext_lazy("True key confirmed"), true_key),
        Scorer("planted_keys", gettext_lazy("Planted keys stopped"), planted_keys),
    ),
    warm_up=warm_up,
    figures=figures,
    figure_labels={
        "true_keys_checked": gettext_lazy("True keys confirmed"),
        "wrong_keys_checked": gettext_lazy("Wrong keys confirmed"),
        "second_options_caught": gettext_lazy("Second right options caught"),
    },
    template="evals/details/key_checking.html",
)
