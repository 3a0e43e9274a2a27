from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from schools.access import has_role
from schools.model_admin import SchoolModelAdmin
from schools.models import Role
from telemetry.dashboards import workflow_views
from telemetry.kinds import kind_named
from telemetry.models import Workflow
from textio.stored_messages import in_readers_language


class KindFilter(admin.AllValuesFieldListFilter):
    def choices(self, changelist: Any) -> Iterator[Any]:
        for choice in super().choices(changelist):
            yield {**choice, "display": kind_named(str(choice["display"])).label}


@admin.register(Workflow)
class WorkflowAdmin(SchoolModelAdmin):
    list_display = ["created_at", "kind", "status", "started_by", "duration", "reason"]
    list_filter = ["status", ("name", KindFilter)]
    list_select_related = ["started_by"]
    show_full_result_count = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Workflow]:
        """Calls hold what people typed, so a teacher sees only their own."""
        workflows = super().get_queryset(request)
        if not self.has_view_permission(request):
            return workflows
        return (
            workflows.filter(started_by__user=request.user) if has_role(request, Role.TEACHER) else workflows
        )

    @admin.display(description=_("Workflow"), ordering="name")
    def kind(self, workflow: Workflow) -> str:
        return str(kind_named(workflow.name).label)

    @admin.display(description=_("Seconds"))
    def duration(self, workflow: Workflow) -> str | None:
        return None if workflow.seconds is None else f"{workflow.seconds:.1f}"

    @admin.display(description=_("error"), ordering="error")
    def reason(self, workflow: Workflow) -> str:
        return in_readers_language(workflow.error)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        if request.user.is_superuser and not self.has_view_permission(request):
            return redirect("dashboards:workflows")
        return super().changelist_view(request, extra_context)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        try:
            workflow_id = UUID(object_id)
        except ValueError:
            raise Http404 from None
        return workflow_views.workflow(request, workflow_id)
