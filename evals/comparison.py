"""Two runs of a suite side by side, case by case."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from evals.intervals import sign_test
from evals.models import CaseResult, SuiteRun
from evals.scorers.shape import Result
from evals.summary import SCORED, Summary
from telemetry.models import UNFINISHED
from textio.errors import BadInput

SIGNIFICANT = 0.05


class Change(TextChoices):
    BETTER = "better", gettext_lazy("Better")
    WORSE = "worse", gettext_lazy("Worse")
    SAME = "same", gettext_lazy("The same")
    EDITED = "edited", gettext_lazy("The case was edited")
    UNPAIRED = "unpaired", gettext_lazy("Not scored in both")


@dataclass(frozen=True)
class Pair:
    case_id: str
    before: CaseResult | None
    after: CaseResult | None
    change: Change


@dataclass(frozen=True)
class Balance:
    """Of the cases that were scored on both sides."""

    better: int
    worse: int
    same: int

    @property
    def p_value(self) -> float:
        return sign_test(self.better, self.worse)

    @property
    def verdict(self) -> str:
        """`better` or `worse` only where chance would seldom do as much."""
        if self.p_value >= SIGNIFICANT:
            return "unclear"
        return "better" if self.better > self.worse else "worse"


class Comparison:
    def __init__(self, before: SuiteRun, after: SuiteRun) -> None:
        require_comparable(before, after.suite, after.kind)
        self.sides = self.before, self.after = Summary(before), Summary(after)

    @cached_property
    def pairs(self) -> list[Pair]:
        olds, news = _cases(self.before.run), _cases(self.after.run)
        befores, afters = ({result.case_id: result for result in side.results} for side in self.sides)
        pairs = []
        for name in {**news, **olds}:
            before, after = befores.get(name), afters.get(name)
            pairs.append(Pair(name, before, after, _change(before, after, olds.get(name) != news.get(name))))
        return pairs

    @cached_property
    def counts(self) -> dict[str, int]:
        changes = Counter(pair.change for pair in self.pairs)
        return {change.value: changes[change] for change in Change}

    @property
    def balance(self) -> Balance:
        return Balance(*(self.counts[change] for change in (Change.BETTER, Change.WORSE, Change.SAME)))

    @property
    def differences(self) -> dict[str, list[str]]:
        """All that the runs were made with and that differs, since any of it may be the cause."""
        before, after = self.before.made_with, self.after.made_with
        return {
            name: [before[name], after[name]]
            for name in before
            if before[name] != after.get(name, before[name])
        }


def compare_models(before: str, after: str) -> tuple[list[Comparison], Balance]:
    """Each suite's latest run on each model, and all their cases together: one suite's are seldom enough."""
    scored = SuiteRun.objects.filter(results__status__in=SCORED).exclude(workflow__status__in=UNFINISHED)
    olds, news = (
        {
            (suite, kind): pk
            for pk, suite, kind in reversed(scored.filter(model=model).values_list("pk", "suite", "kind"))
        }
        for model in (before, after)
    )
    both = sorted(olds.keys() & news.keys())
    compared = [
        Comparison(SuiteRun.objects.get(pk=olds[each]), SuiteRun.objects.get(pk=news[each])) for each in both
    ]
    counts = (
        sum(each.counts[change] for each in compared) for change in (Change.BETTER, Change.WORSE, Change.SAME)
    )
    return compared, Balance(*counts)


def require_comparable(run: SuiteRun, suite: str, kind: str) -> None:
    if (run.suite, run.kind) != (suite, kind):
        message = _("Only runs of one suite can be compared. These are of “{first}” and “{second}”.")
        raise BadInput(message.format(first=run.suite, second=suite))


def _cases(run: SuiteRun) -> dict[str, Any]:
    """Each with the documents and exams that it was played among."""
    setting = {name: part for name, part in run.content.items() if name not in ("cases", "description")}
    return {case["id"]: (case, setting) for case in run.content["cases"]}


def _change(before: CaseResult | None, after: CaseResult | None, was_edited: bool) -> Change:
    if not (before and after and before.status in SCORED and after.status in SCORED):
        return Change.UNPAIRED
    if was_edited:
        return Change.EDITED
    if before.status == after.status:
        return Change.SAME
    return Change.BETTER if after.status == Result.PASSED else Change.WORSE
