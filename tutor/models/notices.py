from django.db import models
from django.utils import timezone

from schools.models import Membership
from schools.secrets import SecretField
from schools.tenancy import SchoolOwned
from tutor.models.conversation import SafetyAlert


class Safeguarding(SchoolOwned):
    """Where a school's alerts go, beside the student's teachers."""

    lead = models.ForeignKey(Membership, models.SET_NULL, null=True, blank=True, related_name="+")
    webhook = SecretField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school"], name="one_safeguarding_per_school")]

    def __str__(self) -> str:
        return str(self.id)


class Notice(SchoolOwned):
    """A message about an alert that is still to be sent. The row goes once it has been taken."""

    alert = models.ForeignKey(SafetyAlert, models.CASCADE, related_name="+")
    to = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="+")  # None: the webhook
    is_overdue = models.BooleanField(default=False)
    retry_at = models.DateTimeField(default=timezone.now)
    error = models.TextField(blank=True)

    def __str__(self) -> str:
        return str(self.id)
