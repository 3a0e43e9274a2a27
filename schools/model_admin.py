"""The base of every admin list of school-owned rows."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from schools.access import has_role
from schools.models import Role


class SchoolModelAdmin(admin.ModelAdmin):
    """A read-only list for the given roles. The scope limits its rows, filters and history to one school.

    Changes go through the pages that call the rules, never through a generic form.
    """

    roles: tuple[Role, ...] = (Role.ADMIN, Role.TEACHER)
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        # The operator may enter the admin without a school, and so without a scope.
        return super().get_queryset(request) if has_role(request, *self.roles) else self.model.objects.none()

    def has_module_permission(self, request: HttpRequest) -> bool:
        return has_role(request, *self.roles)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return has_role(request, *self.roles)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title, **(extra_context or {})})
