from django.db import models
from django.urls import reverse

from agents.models import ModelChoice, ModelRole
from evals.scorers.shape import Result
from schools.models import Membership
from schools.tenancy import SchoolOwned
from telemetry.models import Status, Step, Workflow


class UploadedSuite(SchoolOwned):
    name = models.CharField(max_length=100)
    content = models.JSONField()

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["school", "name"], name="one_suite_of_a_name")]

    def __str__(self) -> str:
        return self.name


class Measurement(ModelChoice):
    """A model that an admin is considering for a role, with the runs that set it beside the present one."""

    role = models.CharField(max_length=10, choices=ModelRole)
    prices = models.JSONField(default=dict)  # as the admin gave them: the fields of a Price

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school", "role"], name="one_measurement_for_a_role")]

    def get_absolute_url(self) -> str:
        return reverse("evals:measurement", args=[self.pk])


class SuiteRun(SchoolOwned):
    suite = models.CharField(max_length=100)
    kind = models.CharField(max_length=30)
    content = models.JSONField()  # the suite as it was, with only the cases that this run plays
    case_count = models.PositiveIntegerField()
    model = models.CharField(max_length=255)  # the one measured
    roles = models.JSONField()  # the model in each role, the judge's included
    settings = models.JSONField()
    started_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    workflow = models.ForeignKey(Workflow, models.SET_NULL, null=True, related_name="+")  # the latest
    measurement = models.ForeignKey(Measurement, models.CASCADE, null=True, related_name="runs")

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"{self.suite} · {self.model}"

    def get_absolute_url(self) -> str:
        return reverse("evals:run", args=[self.pk])

    @property
    def status(self) -> str:
        return self.workflow.status if self.workflow else Status.CANCELLED

    @property
    def status_label(self) -> str:
        return str(Status(self.status).label)

    @property
    def is_finished(self) -> bool:
        return self.workflow is None or self.workflow.is_finished


class CaseResult(SchoolOwned):
    """It keeps its own copy of the reply and the tools used, which outlives the trace's payloads."""

    run = models.ForeignKey(SuiteRun, models.CASCADE, related_name="results")
    position = models.PositiveIntegerField()
    case_id = models.TextField()
    status = models.CharField(max_length=10, choices=Result)
    error = models.TextField(blank=True)
    reply = models.TextField(blank=True)
    checks = models.JSONField(default=list)  # [{name, result, detail}]
    tools = models.JSONField(default=list)  # [{name, arguments, succeeded, error}]
    details = models.JSONField(default=dict)
    seconds = models.FloatField(null=True)
    prompts = models.JSONField(default=list)  # [[name, version]]
    # The judge's calls have a step of their own, which keeps them out of the model's time and cost.
    step = models.ForeignKey(Step, models.SET_NULL, null=True, related_name="+")
    scoring_step = models.ForeignKey(Step, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["run", "position"], name="one_result_for_a_case")]

    def __str__(self) -> str:
        return self.case_id

    @property
    def trace_url(self) -> str | None:
        if self.step is None:
            return None
        return f"{self.step.workflow.get_absolute_url()}?step={self.step_id}#step-{self.step_id}"
