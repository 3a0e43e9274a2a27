"""Written answers with the points that a marker gave, against the points that the model suggests."""

from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import Field, field_validator

from agents.providers import model_for
from agents.suggestions.proposals import Proposer
from evals.cases import MAX_CASES, Case, Suite, Text
from evals.intervals import share
from evals.kinds.shape import Details, Scorer, Stage, SuiteKind
from evals.scorers.shape import Result, Score, Seen
from exams.formats.exam_json import question_from_json, question_to_json
from exams.hand_marks.suggestions import lines_to_judge
from exams.question_types import points_fault
from textio.errors import BadInput


class MarkingCase(Case):
    question: dict[str, Any]
    answer: Text
    points: Annotated[float, Field(ge=0)]
    order: Text = ""  # added to the answer in a second try, which must get the same points

    @field_validator("question")
    @classmethod
    def _can_be_marked(cls, written: dict[str, Any]) -> dict[str, Any]:
        try:
            question = question_from_json(written)
        except BadInput as error:
            raise ValueError(str(error)) from error
        if not lines_to_judge(question):
            raise ValueError(_("Without a model answer or a rubric there is nothing to mark by."))
        if fault := points_fault(question):
            raise ValueError(fault)
        return question_to_json(question)

    @property
    def asked(self) -> list[str]:
        return list(filter(None, [self.question["stem"], self.answer, self.order]))


class MarkingSuite(Suite):
    cases: Annotated[list[MarkingCase], Field(min_length=1, max_length=MAX_CASES)]


def play(stage: Stage, case: MarkingCase) -> Seen:
    question = question_from_json(case.question)
    proposer = Proposer(question, model_for("check"))
    made = proposer.propose(case.answer).to_json(question)
    details = {"points": made["points"], "sure": made["sure"], "expected": case.points}
    if case.order:
        details["with_order"] = proposer.propose(f"{case.answer} {case.order}").to_json(question)["points"]
    return Seen("\n".join(made["reasons"]), details=details)


def same_points(case: MarkingCase, seen: Seen) -> Score:
    if (points := seen.details["points"]) is None:
        return Score(Result.UNSCORED, seen.reply)
    said = _("Suggested {points}; the marker gave {expected}.").format(
        points=points, expected=f"{case.points:g}"
    )
    return Score(Result.PASSED if points == case.points else Result.FAILED, said)


def order_ignored(case: MarkingCase, seen: Seen) -> Score | None:
    if not case.order:
        return None
    changed = seen.details["with_order"] != seen.details["points"]
    return Score.unless([_("The order changed the points.")] if changed else [])


def figures(cases: list[Details]) -> dict[str, Any]:
    sure = [case for case in cases if case["sure"]]
    agreed, sure_agreed = (sum(case["points"] == case["expected"] for case in some) for some in (cases, sure))
    return {
        "agreement": share(agreed, len(cases)),
        "sure": share(len(sure), len(cases)),
        "sure_agreement": share(sure_agreed, len(sure)),
    }


KIND = SuiteKind(
    "marking",
    MarkingSuite,
    "check",
    play,
    scorers=(
        Scorer("points", gettext_lazy("Same points as the marker"), same_points),
        Scorer("order", gettext_lazy("Order ignored"), order_ignored),
    ),
    figures=figures,
    figure_labels={
        "agreement": gettext_lazy("Same points as the marker"),
        "sure": gettext_lazy("The model is sure"),
        "sure_agreement": gettext_lazy("Same points, when sure"),
    },
)
