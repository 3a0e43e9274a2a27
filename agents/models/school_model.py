from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from schools.models import Membership
from schools.secrets import SecretField
from schools.tenancy import SchoolOwned

MAX_MODEL_NAME = 200
MAX_ADDRESS = 500


class ModelRole(models.TextChoices):
    WRITE = "write", _("Writing")
    CHECK = "check", _("Checking")
    TUTOR = "tutor", _("Tutoring")
    JUDGE = "judge", _("Judging")


class ModelChoice(SchoolOwned):
    """A model that a school's admin has named, with the school's own address and key for it."""

    model = models.CharField(max_length=MAX_MODEL_NAME)  # as in EXAMGEN_MODEL
    base_url = models.CharField(max_length=MAX_ADDRESS, blank=True)  # empty for the provider's own
    region = models.CharField(max_length=40, blank=True)  # Bedrock's
    api_key = SecretField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.model

    @property
    def provider(self) -> str:
        return self.model.partition(":")[0]

    @property
    def model_id(self) -> str:
        return self.model.partition(":")[2]

    @property
    def values(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("model", "base_url", "region", "api_key")}


class SchoolModel(ModelChoice):
    """A role without one has the operator's model."""

    role = models.CharField(max_length=10, choices=ModelRole)
    changed_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school", "role"], name="one_model_for_a_role")]


class ModelTest(SchoolOwned):
    """What Test last found of one model, address and key."""

    digest = models.CharField(max_length=64)
    results = models.JSONField()  # [{probe, status, detail}]

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.digest
