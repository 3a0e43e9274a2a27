from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TelemetryConfig(AppConfig):
    name = "telemetry"
    verbose_name = _("Workflows")

    def ready(self) -> None:
        import telemetry.archives.workflow
        import telemetry.student_data  # noqa: F401 - both listen for erasures
