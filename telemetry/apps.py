from django.apps import AppConfig
from django.db.models.signals import pre_delete
from django.utils.translation import gettext_lazy as _


class TelemetryConfig(AppConfig):
    name = "telemetry"
    verbose_name = _("Workflows")

    def ready(self) -> None:
        from telemetry.expiry import forget_student

        pre_delete.connect(forget_student, sender="schools.Membership")
