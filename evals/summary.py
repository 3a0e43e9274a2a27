"""A run's figures, which the pages, the API and the command all use."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from statistics import fmean
from typing import Any

from evals.intervals import wilson_interval
from evals.kinds import KINDS
from evals.kinds.shape import SuiteKind
from evals.models import CaseResult, SuiteRun
from evals.scorers.shape import Result
from telemetry.costs import Cost, cost_of_calls, tallies_by_model
from telemetry.models import ModelCall
from telemetry.totals.tallies import Tally, merged

SCORED = (Result.PASSED, Result.FAILED)
FEWEST_FOR_A_SUSPECT = 2


@dataclass
class Summary:
    run: SuiteRun

    @property
    def kind(self) -> SuiteKind:
        return KINDS[self.run.kind]

    @cached_property
    def results(self) -> list[CaseResult]:
        return list(self.run.results.select_related("step__workflow").defer("step__output"))

    @cached_property
    def scored(self) -> list[CaseResult]:
        """Errors and unscored cases are in no rate and no timing."""
        return [result for result in self.results if result.status in SCORED]

    @cached_property
    def counts(self) -> dict[str, int]:
        by_status = Counter(result.status for result in self.results)
        return {
            "passed": by_status[Result.PASSED],
            "failed": by_status[Result.FAILED],
            "errors": by_status[Result.ERROR],
            "unscored": by_status[Result.UNSCORED],
            "not_run": self.run.case_count - len(self.results),
        }

    @property
    def pass_rate(self) -> float | None:
        return self.counts["passed"] / len(self.scored) if self.scored else None

    @property
    def interval(self) -> list[float] | None:
        return wilson_interval(self.counts["passed"], len(self.scored))

    @cached_property
    def latency(self) -> dict[str, float] | None:
        """Seconds for a case. Percentiles are by nearest rank, so each is a time that was measured."""
        if not (times := sorted(result.seconds for result in self.scored if result.seconds is not None)):
            return None
        ranked = {f"p{rank}": times[ceil(rank * len(times) / 100) - 1] for rank in (50, 95)}
        return {"mean": round(fmean(times), 3), **ranked}

    @cached_property
    def checks(self) -> dict[str, Counter[str]]:
        by_name: dict[str, Counter[str]] = defaultdict(Counter)
        for check in (check for result in self.results for check in result.checks):
            by_name[check["name"]][check["result"]] += 1
        return {scorer.name: by_name[scorer.name] for scorer in self.kind.scorers if scorer.name in by_name}

    @property
    def suspects(self) -> list[str]:
        """A check that nothing passes is likelier to be broken than the model is."""
        return [
            name
            for name, results in self.checks.items()
            if results[Result.FAILED] >= FEWEST_FOR_A_SUSPECT and not results[Result.PASSED]
        ]

    @property
    def right_without_tool(self) -> int:
        return sum(map(is_right_without_tool, self.results))

    @cached_property
    def figures(self) -> dict[str, Any]:
        return self.kind.figures([result.details for result in self.scored])

    @property
    def prompt_versions(self) -> dict[str, list[str]]:
        """More than one where a prompt changed before the run was resumed."""
        versions: dict[str, list[str]] = defaultdict(list)
        for name, version in sorted({tuple(prompt) for result in self.results for prompt in result.prompts}):
            versions[name].append(version)
        return dict(versions)

    @property
    def made_with(self) -> dict[str, str]:
        models = {f"model: {role}": name for role, name in self.run.roles.items()}
        prompts = {f"prompt: {name}": ", ".join(versions) for name, versions in self.prompt_versions.items()}
        return models | prompts | self.run.settings

    @cached_property
    def calls(self) -> list[ModelCall]:
        return _calls_in(self.run.results.values("step"))

    @cached_property
    def model_tally(self) -> Tally:
        return merged(tallies_by_model(self.calls).values())

    @property
    def tokens(self) -> dict[str, int | None]:
        return {"input": self.model_tally.input_tokens, "output": self.model_tally.output_tokens}

    @cached_property
    def cost(self) -> Cost:
        return cost_of_calls(self.calls)

    @cached_property
    def judge_cost(self) -> Cost | None:
        calls = _calls_in(self.run.results.values("scoring_step"))
        return cost_of_calls(calls) if calls else None


def is_right_without_tool(result: CaseResult) -> bool:
    """The answer was right and all else was in order, but the model did the sum in its head."""
    outcomes = {check["name"]: check["result"] for check in result.checks}
    only_tools = [name for name, outcome in outcomes.items() if outcome != Result.PASSED] == ["tools"]
    calculated = any(call["name"] == "calculate" and call["succeeded"] for call in result.tools)
    wanted = any(check["name"] == "tools" and "calculate" in check["detail"] for check in result.checks)
    return only_tools and "keywords" in outcomes and wanted and not calculated


def _calls_in(steps: Any) -> list[ModelCall]:
    return list(ModelCall.objects.filter(step__in=steps).defer("input", "output"))
