"""The Django admin as the teachers' side of the product: entry is by role in a school."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _


class SchoolAdminSite(admin.AdminSite):
    site_title = site_header = "Examgen"
    index_title = _("Home")
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        membership = getattr(request, "membership", None)
        return bool(membership and membership.is_staff) or request.user.is_superuser

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """Everyone signs in on the one page."""
        from schools.access import to_sign_in  # this site is made before the models are

        if self.has_permission(request):
            return redirect("home")
        if request.user.is_authenticated and not getattr(request, "unproven", None):
            raise PermissionDenied
        return to_sign_in(request, request.GET.get("next", "/"))

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return redirect("home")

    def app_index(
        self, request: HttpRequest, app_label: str, extra_context: dict[str, Any] | None = None
    ) -> Any:
        return redirect("home")
