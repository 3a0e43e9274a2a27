"""The quality of generated questions, by model and prompt version.

Teachers and students go on changing what is known of a question, so this is read afresh and not from totals.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db.models import Case, Exists, JSONField, OuterRef, Q, Value, When
from django.utils.translation import gettext_lazy as _

from agents.generation.actions import WORKFLOW_NAME
from agents.models import Generation, Slot, SlotState
from agents.quality.outcomes import outcomes
from agents.quality.rejections import Reason, rejections
from exams.models import QuestionVersion
from exams.questions import Verdict
from telemetry.dashboards.filters import Filters
from telemetry.models import ModelCall, Status, Workflow

MOST_REQUESTS = 100  # of each model, so that the page costs the same however long it has been in use
MOST_FINDINGS = 3
# Each is a count, out of another.
MEASURES: list[tuple[Any, str, str]] = [
    (Verdict.CHECKED.label, Verdict.CHECKED, "asked"),
    (Verdict.NEEDS_REVIEW.label, Verdict.NEEDS_REVIEW, "asked"),
    (Verdict.REJECTED.label, Verdict.REJECTED, "asked"),
    (_("Not written"), "missing", "asked"),
    (_("Cache hits"), "reused", "wanted"),
    (_("Edited"), "edited", "written"),
    (_("Key changed"), "key_changed", "written"),
    (_("Flagged by answers"), "flagged", "sat"),
    (_("Drafts not kept"), "discarded", "rounds"),
    (_("Needed refining"), "refined", "drafted"),
]


@dataclass
class Row:
    model: str
    prompt: str | None = None  # None: all of the model's
    prompt_name: str = ""
    counts: Counter[str] = field(default_factory=Counter)
    findings: dict[Reason, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    @property
    def shares(self) -> list[tuple[int, int, float | None]]:
        pairs = ((self.counts[part], self.counts[whole]) for _label, part, whole in MEASURES)
        return [(count, out_of, count / out_of if out_of else None) for count, out_of in pairs]

    @property
    def verdicts(self) -> list[tuple[str, int]]:
        styles = {
            "good": Verdict.CHECKED,
            "doubt": Verdict.NEEDS_REVIEW,
            "bad": Verdict.REJECTED,
            "open": "missing",
        }
        return [(style, self.counts[name]) for style, name in styles.items()]

    @property
    def rounds(self) -> int:
        return self.counts["rounds"]

    @property
    def mean_rounds(self) -> float | None:
        return self.rounds / self.counts["drafted"] if self.counts["drafted"] else None

    @property
    def rejected_drafts(self) -> int:
        return self.counts["discarded"]

    @property
    def reasons(self) -> list[tuple[Reason, int, list[tuple[str, int]]]]:
        listed = (
            (reason, found.total(), [each for each in found.most_common(MOST_FINDINGS) if each[0]])
            for reason, found in self.findings.items()
        )
        return sorted(listed, key=lambda each: -each[1])


@dataclass(frozen=True)
class Quality:
    rows: list[Row]
    capped: list[str]  # the models that had more requests than were read
    unplanned: int

    @property
    def models(self) -> list[Row]:
        by_model: dict[str, Row] = {}
        for row in self.rows:
            by_model.setdefault(row.model, Row(row.model)).counts.update(row.counts)
        return list(by_model.values())


def measure_quality(filters: Filters, models: Iterable[str]) -> Quality:
    """`models` are those that have been used."""
    chosen = filters.part.model
    # A request that the bank answered in full called no model, and its workflow names none.
    workflows, capped = _newest_requests(filters, {"", chosen} if chosen else {"", *models})
    ended = Slot.objects.filter(
        generation__workflow__in=workflows, state__in=[SlotState.DONE, SlotState.MISSING]
    )
    about = ("generation__workflow", "position", "gaps", "state", "reused", "version")
    # Most drafts are kept at once, and their one round, which holds the whole question, needn't be read.
    at_once = Q(state=SlotState.DONE, rounds__0__isnull=False, rounds__1__isnull=True)
    drafts = Case(When(at_once, then=Value([None], JSONField())), default="rounds", output_field=JSONField())
    ended = ended.annotate(drafts=drafts)
    slots = list(
        ended.order_by().values_list(
            *about, "drafts", "version__model", "version__prompt_version", "version__verdict", named=True
        )
    )
    written = QuestionVersion.objects.filter(pk__in=ended.filter(reused=False).values("version"))
    events, asked_with = outcomes(written), _failed_steps(slots)
    rows: dict[tuple[str, str], Row] = {}
    examples: dict[str, UUID] = {}
    for slot in slots:
        if slot.version:
            made_by = (slot.version__model, slot.version__prompt_version)
        else:
            unknown = (workflows[slot.generation__workflow], "")
            made_by = asked_with.get(
                (slot.generation__workflow, f"question {slot.position - slot.gaps + 1}"), unknown
            )
        if not slot.reused:
            examples[made_by[1]] = slot.generation__workflow
        if chosen in ("", made_by[0]):
            rows[made_by] = rows.get(made_by) or Row(*made_by)
            _count(rows[made_by], slot, events.get(slot.version, set()))
    _name_prompts(rows.values(), examples)
    failed = Generation.objects.filter(workflow__in=workflows, workflow__status=Status.FAILED)
    unplanned = failed.filter(
        filters.of_workflows("workflow__"), ~Exists(Slot.objects.filter(generation=OuterRef("pk")))
    )
    return Quality([rows[key] for key in sorted(rows)], capped, unplanned.count())


def _newest_requests(filters: Filters, models: set[str]) -> tuple[dict[UUID, str], list[str]]:
    found = Workflow.objects.filter(
        filters.in_period(), filters.of_workflows(by_model=False), name=WORKFLOW_NAME
    )
    workflows: dict[UUID, str] = {}
    capped = []
    for model in sorted(models):
        ids = list(
            found.filter(model=model)
            .order_by("-created_at")
            .values_list("pk", flat=True)[: MOST_REQUESTS + 1]
        )
        workflows |= dict.fromkeys(ids[:MOST_REQUESTS], model)
        if len(ids) > MOST_REQUESTS:
            capped.append(model)
    return workflows, capped


def _name_prompts(rows: Iterable[Row], examples: dict[str, UUID]) -> None:
    """A version is only a hash. The calls of a workflow that used it know its name."""
    calls = ModelCall.objects.filter(workflow__in=examples.values()).order_by()
    names = dict(calls.values_list("prompt_version", "prompt_name").distinct())
    for row in rows:
        row.prompt_name = names.get(row.prompt, "") if row.prompt else ""


def _failed_steps(slots: list[Any]) -> dict[tuple[UUID, str], tuple[str, str]]:
    """A missing question has no version to say which prompt failed, but its step's first call does."""
    workflows = {slot.generation__workflow for slot in slots if not slot.version}
    calls = ModelCall.objects.filter(workflow__in=workflows, step__status=Status.FAILED).order_by(
        "-created_at"
    )
    return {
        (workflow, step): (model, prompt)
        for workflow, step, model, prompt in calls.values_list(
            "workflow", "step__name", "model", "prompt_version"
        )
    }


def _count(row: Row, slot: Any, events: set[str]) -> None:
    for fact in _facts(slot, events):
        row.counts[fact] += 1
    if slot.reused:
        return
    row.counts["rounds"] += len(slot.drafts)
    for reason, finding in rejections(slot.drafts, one_was_kept=bool(slot.version)):
        row.findings[reason][finding] += 1
        row.counts["discarded"] += 1


def _facts(slot: Any, events: set[str]) -> Iterator[str]:
    yield "wanted"
    if slot.reused:
        yield "reused"
        return
    yield "asked"
    if slot.drafts:
        yield "drafted"
    if len(slot.drafts) > 1:
        yield "refined"
    if slot.version:
        yield from ("written", slot.version__verdict, *events)
    else:
        yield "missing"
