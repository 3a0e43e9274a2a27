from django.db import models
from django.utils.translation import gettext_lazy as _

from schools.models.school import Membership
from schools.secrets import SecretField
from schools.tenancy import SchoolOwned


class SignInProvider(SchoolOwned):
    """A school's OpenID Connect provider."""

    class Preset(models.TextChoices):
        GOOGLE = "google", "Google"
        MICROSOFT = "microsoft", "Microsoft"
        OTHER = "other", _("Another OpenID Connect provider")

    preset = models.CharField(max_length=10, choices=Preset)
    issuer = models.CharField(max_length=500)
    client_id = models.CharField(max_length=500)
    client_secret = SecretField()
    last_error = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school"], name="one_provider_per_school")]

    def __str__(self) -> str:
        return str(
            _("your school account") if self.preset == self.Preset.OTHER else self.get_preset_display()
        )


class LinkedLogin(SchoolOwned):
    """Whom a provider's subject signs in as. It counts only while the school has that issuer."""

    membership = models.OneToOneField(Membership, models.CASCADE, related_name="linked_login")
    issuer = models.CharField(max_length=500)
    subject = models.CharField(max_length=255)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["school", "issuer", "subject"], name="one_person_per_subject")
        ]

    def __str__(self) -> str:
        return self.issuer


class SecondFactor(SchoolOwned):
    """For one school, so that no school's admin can weaken another's."""

    membership = models.OneToOneField(Membership, models.CASCADE, related_name="second_factor")
    key = SecretField()
    last_step = models.PositiveBigIntegerField(default=0)  # of the last code taken: each counts once
    recovery_digests = models.JSONField(default=list)
    failures = models.PositiveIntegerField(default=0)
    failed_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return str(self.id)
