from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.utils.translation import gettext_lazy as _


class SchoolsConfig(AppConfig):
    name = "schools"
    verbose_name = _("School")

    def ready(self) -> None:
        import schools.sign_in  # noqa: F401 - it listens for sign-ins


class SchoolAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "schools.site.SchoolAdminSite"
