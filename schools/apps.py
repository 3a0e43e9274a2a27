from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.utils.translation import gettext_lazy as _


class SchoolsConfig(AppConfig):
    name = "schools"
    verbose_name = _("School")


class SchoolAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "schools.site.SchoolAdminSite"
