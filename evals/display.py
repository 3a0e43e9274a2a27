"""A run as the pages show it."""

from dataclasses import dataclass
from typing import Any

from evals.intervals import wilson_interval
from evals.kinds.shape import Label
from evals.models import CaseResult
from evals.scorers.shape import Result
from evals.suite_files import suite_from
from evals.summary import Summary, is_right_without_tool


@dataclass(frozen=True)
class ShownCheck:
    label: Label
    result: Result
    detail: str
    is_suspect: bool


@dataclass(frozen=True)
class ShownCase:
    id: str
    asked: list[str]
    template: str
    result: CaseResult | None
    checks: list[ShownCheck]

    @property
    def is_right_without_tool(self) -> bool:
        return self.result is not None and is_right_without_tool(self.result)


def shown_cases(summary: Summary) -> list[ShownCase]:
    labels, suspects = _labels(summary), summary.suspects
    results = {result.position: result for result in summary.results}
    shown = []
    for position, case in enumerate(suite_from(summary.run.content, summary.run.suite).cases):
        result = results.get(position)
        checks = [
            ShownCheck(labels.get(name, name), Result(check["result"]), check["detail"], name in suspects)
            for check in (result.checks if result else ())
            for name in [check["name"]]
        ]
        shown.append(ShownCase(case.id, case.asked, summary.kind.template, result, checks))
    return shown


def shown_checks(summary: Summary) -> list[dict[str, Any]]:
    labels = _labels(summary)
    return [
        {
            "label": labels[name],
            "is_suspect": name in summary.suspects,
            **{r: counts[r] for r in Result.values},
        }
        for name, counts in summary.checks.items()
    ]


def shown_figures(summary: Summary) -> list[dict[str, Any]]:
    return [
        {"label": summary.kind.figure_labels.get(name, name)}
        | (
            figure | {"interval": wilson_interval(figure["count"], figure["of"])}
            if "rate" in figure
            else {"counts": list(figure.items())}
        )
        for name, figure in summary.figures.items()
    ]


def _labels(summary: Summary) -> dict[str, Label]:
    return {scorer.name: scorer.label for scorer in summary.kind.scorers}
