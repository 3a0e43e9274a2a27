from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from schools.models import Membership
from schools.tenancy import SchoolOwned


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

    class Meta:
        verbose_name = _("workflow")
        verbose_name_plural = _("workflows")
        ordering = ["-created_at"]
        indexes = [models.Index(fields=["status"]), models.Index(fields=["school", "-created_at"])]

    def __str__(self) -> str:
        return f"{self.name} {str(self.id)[:8]}"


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

    class Meta:
        abstract = True
        ordering = ["started_at"]


class ToolCall(Call):
    name = models.CharField(max_length=100)

    def __str__(self) -> str:
        return self.name


class ModelCall(Call):
    model = models.CharField(max_length=255)
    prompt_name = models.CharField(max_length=100, blank=True)
    prompt_version = models.CharField(max_length=64, blank=True)
    attempt = models.PositiveSmallIntegerField(default=1)
    input_tokens = models.PositiveIntegerField(null=True)  # unknown is not zero
    output_tokens = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return self.prompt_name or self.model
