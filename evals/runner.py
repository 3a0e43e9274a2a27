"""A run's workflow: a warm-up, then each case played and scored in turn, so that none slows another."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from agents.providers import using_models
from agents.providers.errors import FatalModelError, ModelError
from evals.kinds import KINDS
from evals.kinds.shape import Scorer, Stage
from evals.models import CaseResult, SuiteRun
from evals.outages import is_outage, outage_among
from evals.runs import models_of
from evals.scorers.shape import Result, Score, Seen, ToolUsed
from evals.suite_files import suite_from
from telemetry.calls import storable
from telemetry.connections import DATABASE_AWAY
from telemetry.models import ModelCall, Status, Step
from telemetry.workflows import Outcome, Run

logger = logging.getLogger(__name__)

# One check that failed is a failure, whatever became of the others.
WORST_FIRST = (Result.FAILED, Result.ERROR, Result.UNSCORED, Result.PASSED)


def play_suite(
    run: Run, *, readings: Path | None = None, on_case: Callable[[CaseResult], None] = lambda result: None
) -> Outcome | None:
    record = SuiteRun.objects.filter(workflow=run.workflow).first()
    if record is None:
        return Outcome(Status.FAILED, _("This run has been deleted."))
    with using_models(models_of(record)):
        player = _Player(run, record, readings)
        player.play_all(on_case)
    if player.fatal:
        return Outcome(Status.FAILED, player.fatal)
    if errors := list(record.results.filter(status=Result.ERROR).values_list("error", flat=True)):
        message = _("{count} of {total} cases couldn't be measured. {cause}")
        status = Status.PARTIAL if len(errors) < record.case_count else Status.FAILED
        return Outcome(status, message.format(count=len(errors), total=record.case_count, cause=errors[-1]))
    return None


def met_only_outages(record: SuiteRun) -> bool:
    """As against a wrong setting, which ends a run with the first case's own error: resuming won't help."""
    errors = set(record.results.values_list("error", flat=True))
    return bool(errors) and record.workflow is not None and record.workflow.error not in errors


class _Player:
    def __init__(self, run: Run, record: SuiteRun, readings: Path | None) -> None:
        self.run, self.record, self.kind = run, record, KINDS[record.kind]
        self.done = {result.position: result for result in record.results.exclude(status=Result.ERROR)}
        earlier = [result.details for result in self.done.values()]
        self.stage = Stage(run, suite_from(record.content, record.suite), self.kind.role, earlier, readings)
        self.fatal = ""  # once no call can succeed, the remaining cases aren't kept waiting to learn so

    def play_all(self, on_case: Callable[[CaseResult], None]) -> None:
        left = {at: case for at, case in enumerate(self.stage.suite.cases) if at not in self.done}
        for _prompt, alike in groupby(left, key=lambda position: self.kind.prompt_of(left[position])):
            self._play_in_a_row({position: left[position] for position in alike}, on_case)

    def _play_in_a_row(self, cases: dict[int, Any], on_case: Callable[[CaseResult], None]) -> None:
        # Whatever is wrong, the first case will meet it too. A worker that takes over warms up again.
        name = f"warm-up {self.run.workflow.epoch + 1}.{min(cases) + 1}"
        if not self.fatal:
            with suppress(ModelError):
                self.run.step(name, partial(self.kind.warm_up, self.stage, list(cases.values())))
        for position, case in cases.items():
            result = self._measure(position, case)
            with self.run.held():
                self.record.results.filter(position=position).delete()
                result.save()
            self.stage.earlier.append(result.details)
            on_case(result)

    def _measure(self, position: int, case: Any) -> CaseResult:
        result = CaseResult(run=self.record, position=position, case_id=case.id, status=Result.ERROR)
        if self.fatal:
            result.error = self.fatal
            return result
        name = f"{position + 1} {case.id}"[:80]
        try:
            seen = Seen(**self.run.step(f"case {name}", partial(self._play, case)) | {"tools": ()})
        except DATABASE_AWAY:
            raise  # the sweep resumes the run
        except Exception as error:
            result.step, result.error = self._step(f"case {name}"), self._explain(error)
            return result
        result.step = step = self._step(f"case {name}")
        if outage := outage_among(list(step.modelcalls.all())):
            result.error = outage
            return result
        seen = replace(seen, tools=_tools_used(step))
        result.checks = self.run.step(f"score {name}", partial(self._score, case, seen))
        result.scoring_step = self._step(f"score {name}")
        result.status = min((Result(check["result"]) for check in result.checks), key=WORST_FIRST.index)
        result.error = next(
            (check["detail"] for check in result.checks if check["result"] == Result.ERROR), ""
        )
        result.reply, result.details, result.seconds = seen.reply, seen.details, seen.seconds
        result.tools = [asdict(call) for call in seen.tools]
        calls = ModelCall.objects.filter(step__in=[step, result.scoring_step])
        result.prompts = sorted(set(calls.values_list("prompt_name", "prompt_version")))
        return result

    def _play(self, case: Any) -> dict[str, Any]:
        began = time.monotonic()
        seen = self.kind.play(self.stage, case)
        seconds = time.monotonic() - began if seen.seconds is None else seen.seconds
        return _storable(asdict(replace(seen, seconds=round(seconds, 3))))

    def _score(self, case: Any, seen: Seen) -> list[dict[str, str]]:
        scores = ((scorer, _scored(scorer, case, seen)) for scorer in self.kind.scorers)
        return [
            {"name": scorer.name, "result": score.result.value, "detail": storable(score.detail)}
            for scorer, score in scores
            if score
        ]

    def _step(self, name: str) -> Step:
        return self.run.workflow.steps.filter(name=name).latest("started_at")

    def _explain(self, error: Exception) -> str:
        """A fault of the product or the harness is no more the model's than an outage is."""
        if isinstance(error, FatalModelError):
            self.fatal = storable(error)
        elif not isinstance(error, ModelError):
            logger.error("A case failed: %r", error, exc_info=logger.isEnabledFor(logging.INFO))
        return storable(error) or type(error).__name__


def _scored(scorer: Scorer, case: Any, seen: Seen) -> Score | None:
    try:
        return scorer.score(case, seen)
    except ModelError as error:
        if is_outage(error):
            return Score(Result.ERROR, _("The judge couldn't be asked. {cause}").format(cause=error))
        return Score(Result.UNSCORED, _("The judge gave no verdict. {cause}").format(cause=error))


def _tools_used(step: Step) -> tuple[ToolUsed, ...]:
    calls = step.toolcalls.exclude(cause="mcp_server")  # a server that is down, not a choice of the model's
    return tuple(
        ToolUsed(call.name, call.input, call.status == Status.COMPLETED, call.error) for call in calls
    )


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _storable(part) for name, part in value.items()}
    if isinstance(value, list | tuple):
        return [_storable(part) for part in value]
    return storable(value) if isinstance(value, str) else value
