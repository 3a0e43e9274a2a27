from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.core.validators import MinValueValidator, RegexValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from schools.models import Membership, Role
from schools.tenancy import SchoolOwned

MAX_SUBJECT = 100


class Status(models.TextChoices):
    PENDING = "pending", _("Waiting")
    RUNNING = "running", _("Running")
    COMPLETED = "completed", _("Completed")
    PARTIAL = "partial", _("Partly done")
    FAILED = "failed", _("Failed")
    CANCELLED = "cancelled", _("Cancelled")


UNFINISHED = (Status.PENDING, Status.RUNNING)


class Timed(SchoolOwned):
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.RUNNING)
    error = models.TextField(_("error"), blank=True)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True

    @property
    def is_finished(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def seconds(self) -> float | None:
        """None for what never started, and for what a crash left open: its end is unknown."""
        end = self.finished_at if self.is_finished else timezone.now()
        return (end - self.started_at).total_seconds() if self.started_at and end else None


class Workflow(Timed):
    """Once finished, it and its steps and calls never change: they are added to the totals once."""

    name = models.CharField(_("name"), max_length=50)
    task = models.CharField(max_length=200)
    input = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    language = models.CharField(max_length=10)  # of the person who reads its messages
    started_by = models.ForeignKey(
        Membership, models.SET_NULL, null=True, related_name="+", verbose_name=_("started by")
    )
    queued_at = models.DateTimeField(null=True)
    epoch = models.PositiveIntegerField(default=0)  # counts claims; only the newest may write
    lease_until = models.DateTimeField(null=True)
    subject = models.CharField(max_length=MAX_SUBJECT, blank=True)
    model = models.CharField(max_length=255, blank=True)  # the first that it called
    trace_parent = models.CharField(max_length=55, blank=True)  # W3C, so that it stays in its request's trace
    retry_of = models.ForeignKey("self", models.SET_NULL, null=True, related_name="retries")
    by_student = models.BooleanField(default=False)  # so its payloads hold a child's words
    is_counted = models.BooleanField(default=False)  # in the rollups
    payloads_expired = models.BooleanField(default=False)

    class Meta:
        verbose_name = _("workflow")
        verbose_name_plural = _("workflows")
        ordering = ["-created_at"]
        indexes = [
            models.Index(fields=["status"]),
            models.Index(fields=["school", "-created_at"]),
            models.Index(fields=["-created_at"], name="workflow_newest"),
            models.Index(fields=["name", "model", "-created_at"], name="workflow_newest_of_kind"),
            models.Index(
                fields=["school", "created_at"],
                condition=models.Q(is_counted=False),
                name="workflow_uncounted",
            ),
            models.Index(
                fields=["finished_at"],
                condition=models.Q(payloads_expired=False),
                name="workflow_with_payloads",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name} {str(self.id)[:8]}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:
            self.subject = self.subject or subject_in(self.input)
            self.by_student |= self.started_by is not None and self.started_by.role == Role.STUDENT
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("admin:telemetry_workflow_change", args=[self.pk])


def subject_in(workflow_input: Any) -> str:
    subject = workflow_input.get("subject") if isinstance(workflow_input, dict) else None
    return subject[:MAX_SUBJECT] if isinstance(subject, str) else ""


class Step(Timed):
    """One try at a part of a workflow. A completed step's output is its checkpoint."""

    workflow = models.ForeignKey(Workflow, models.CASCADE, related_name="steps")
    name = models.CharField(max_length=100)
    output = models.JSONField(null=True, encoder=DjangoJSONEncoder)

    class Meta:
        ordering = ["started_at"]

    def __str__(self) -> str:
        return self.name


class Call(Timed):
    workflow = models.ForeignKey(Workflow, models.CASCADE, related_name="%(class)ss")
    step = models.ForeignKey(Step, models.CASCADE, related_name="%(class)ss")
    input = models.TextField(blank=True)
    output = models.TextField(blank=True)
    cause = models.CharField(max_length=50, blank=True)  # of a failure, in a word: "throttled", "abandoned"
    # The id of the tool call that it ran in, or else of its step. Null in rows older than this field.
    inside = models.UUIDField(null=True)

    class Meta:
        abstract = True
        ordering = ["started_at"]


class ToolCall(Call):
    name = models.CharField(max_length=100)

    class Meta(Call.Meta):
        indexes = [
            models.Index(fields=["name", "-created_at"], name="tool_call_newest"),
            models.Index(
                fields=["name", "-created_at"], condition=models.Q(status="failed"), name="tool_call_failed"
            ),
        ]

    def __str__(self) -> str:
        return self.name


class ModelCall(Call):
    model = models.CharField(max_length=255)
    prompt_name = models.CharField(max_length=100, blank=True)
    prompt_version = models.CharField(max_length=64, blank=True)
    attempt = models.PositiveSmallIntegerField(default=1)
    input_tokens = models.PositiveIntegerField(null=True)  # unknown is not zero
    output_tokens = models.PositiveIntegerField(null=True)
    waited = models.FloatField(default=0)  # seconds, for its turn at the model, before it started

    class Meta(Call.Meta):
        indexes = [
            models.Index(fields=["model", "-created_at"], name="model_call_newest"),
            models.Index(
                fields=["model", "-created_at"], condition=models.Q(status="failed"), name="model_call_failed"
            ),
        ]

    def __str__(self) -> str:
        return self.prompt_name or self.model


class Span(models.TextChoices):
    HOUR = "hour"
    DAY = "day"
    MONTH = "month"
    EVER = "ever"


class Rollup(SchoolOwned):
    """The totals of one stretch of time, under one choice of filters. An empty filter means "any"."""

    span = models.CharField(max_length=5, choices=Span)
    start = models.CharField(max_length=13, blank=True)  # "2026-03", "2026-03-09"; in UTC, "2026-03-09T14"
    time_zone = models.CharField(max_length=64)  # whose days and months these are
    kind = models.CharField(max_length=50, blank=True)
    subject = models.CharField(max_length=MAX_SUBJECT, blank=True)
    model = models.CharField(max_length=255, blank=True)
    totals = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["span", "kind", "subject", "model", "start", "school"], name="one_rollup_each"
            )
        ]

    def __str__(self) -> str:
        return f"{self.span} {self.start}"


class Alert(SchoolOwned):
    """Something that an admin should look at. Repeats are counted on the open one."""

    kind = models.CharField(max_length=50)
    detail = models.TextField(blank=True)
    count = models.PositiveIntegerField(default=1)
    last_raised_at = models.DateTimeField(default=timezone.now)
    dismissed_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-last_raised_at"]

    def __str__(self) -> str:
        return self.kind


class Price(models.Model):
    """The operator's, for every school. A model without one has an unknown cost, not a cost of zero."""

    model = models.CharField(_("model"), max_length=255, unique=True)
    input_price = models.DecimalField(
        _("price of a million input tokens"),
        max_digits=12,
        decimal_places=6,
        validators=[MinValueValidator(0)],
    )
    output_price = models.DecimalField(
        _("price of a million output tokens"),
        max_digits=12,
        decimal_places=6,
        validators=[MinValueValidator(0)],
    )
    currency = models.CharField(
        _("currency"),
        max_length=3,
        default="USD",
        validators=[RegexValidator(r"\A[A-Z]{3}\Z", _("Give a three-letter code, such as USD or CNY."))],
    )

    class Meta:
        ordering = ["model"]

    def __str__(self) -> str:
        return self.model


class S3Export(models.Model):
    """The latest export to an address. It holds every school's figures, so no school owns it."""

    address = models.CharField(max_length=600, primary_key=True)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)  # null while it runs
    lease_until = models.DateTimeField(null=True)
    error = models.TextField(blank=True)
    succeeded_at = models.DateTimeField(null=True)
    workflows = models.PositiveIntegerField(null=True)  # in the last one that succeeded

    def __str__(self) -> str:
        return self.address
