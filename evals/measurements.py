"""Measure: two short suites on a model that an admin is considering, and on the role's present one."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.db import transaction
from django.dispatch import receiver
from django.utils.functional import cached_property

from agents.model_choice.changes import model_changed
from agents.model_choice.probes import CALLED_AS
from agents.models import ModelChoice, ModelRole
from agents.providers.school_choices import label_of
from evals import runs
from evals.cases import Suite
from evals.catalogue import suite_named
from evals.models import Measurement, SuiteRun
from evals.summary import Summary
from schools.models import Membership, School
from telemetry.costs import Cost, cost_of, price_table, tallies_by_model
from telemetry.models import Price
from telemetry.totals.tallies import Tally, merged

# Those of the built-in suites that code alone can't settle, half of them in each language.
KEY_CASES = ("reading", "story-zh", "several-keys", "fact-zh")
GENERATION_CASES = ("passage", "passage-zh")


def short_suites() -> list[Suite]:
    """No judge is asked, so the figures depend on no third model."""
    keys, exams = suite_named("key_checking"), suite_named("generation")
    key_cases = [case for case in keys.cases if case.id in KEY_CASES]
    requests = [
        case.model_copy(update={"min_on_level": 0}) for case in exams.cases if case.id in GENERATION_CASES
    ]
    return [
        keys.model_copy(update={"name": "short_key_checking", "cases": key_cases, "second_options": 0}),
        exams.model_copy(update={"name": "short_generation", "cases": requests}),
    ]


@transaction.atomic
def start_measurement(
    role: ModelRole, choice: ModelChoice, by: Membership, prices: dict[str, str] | None = None
) -> Measurement:
    """It replaces the role's last one."""
    School.objects.select_for_update(no_key=True).get(pk=by.school_id)
    discard_measurement(role)
    measurement = Measurement.objects.create(role=role, prices=prices or {}, **choice.values)
    for label in dict.fromkeys([label_of(choice), runs.configured_roles()[CALLED_AS[role]]]):
        for suite in short_suites():
            runs.start_run(suite, model=label, started_by=by, measurement=measurement)
    return measurement


@transaction.atomic
def discard_measurement(role: str) -> None:
    """With its key."""
    for run in SuiteRun.objects.filter(measurement__role=role):
        runs.delete_run(run)
    Measurement.objects.filter(role=role).delete()


@receiver(model_changed)
def _keep_no_key(role: str, after: ModelChoice | None, **details: Any) -> None:
    if after is None:
        discard_measurement(role)


@dataclass
class Side:
    """One model's figures, so far."""

    label: str
    summaries: list[Summary]
    own_prices: dict[str, str]

    @property
    def figures(self) -> dict[str, Any]:
        return {name: figure for summary in self.summaries for name, figure in summary.figures.items()}

    @property
    def seconds_for_a_question(self) -> float | None:
        """Written and checked."""
        written = self.figures.get("yield", {}).get("count")
        cases = (
            case for summary in self.summaries if summary.run.kind == "generation" for case in summary.scored
        )
        return sum(case.seconds or 0 for case in cases) / written if written else None

    @property
    def seconds(self) -> float | None:
        times = [case.seconds for summary in self.summaries for case in summary.scored if case.seconds]
        return sum(times) if times else None

    @cached_property
    def _tallies(self) -> dict[str, Tally]:
        return tallies_by_model(call for summary in self.summaries for call in summary.calls)

    @property
    def tally(self) -> Tally:
        return merged(self._tallies.values())

    @property
    def cost(self) -> Cost:
        if not self.own_prices:
            return cost_of(self._tallies, price_table())
        amounts = {name: Decimal(self.own_prices[name]) for name in ("input_price", "output_price")}
        price = Price(currency=self.own_prices["currency"], **amounts)
        return cost_of(self._tallies, dict.fromkeys(self._tallies, price))

    @property
    def errors(self) -> list[str]:
        found = (summary.run.workflow.error for summary in self.summaries if summary.run.workflow)
        return list(dict.fromkeys(filter(None, found)))


@dataclass
class MeasurementSummary:
    measurement: Measurement

    @cached_property
    def summaries(self) -> list[Summary]:
        return list(map(Summary, self.measurement.runs.select_related("workflow").order_by("created_at")))

    @cached_property
    def sides(self) -> list[Side]:
        """The considered model first."""
        considered = label_of(self.measurement)
        return [
            Side(
                label,
                [summary for summary in self.summaries if summary.run.model == label],
                self.measurement.prices if label == considered else {},
            )
            for label in dict.fromkeys([considered, *(summary.run.model for summary in self.summaries)])
        ]

    @property
    def unfinished(self) -> list[SuiteRun]:
        return [summary.run for summary in self.summaries if not summary.run.is_finished]

    @property
    def done(self) -> int:
        return sum(len(summary.results) for summary in self.summaries)

    @property
    def total(self) -> int:
        return sum(summary.run.case_count for summary in self.summaries)

    @property
    def state(self) -> str:
        return f"{self.done}-{len(self.unfinished)}"
