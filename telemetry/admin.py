from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from schools.access import has_role
from schools.model_admin import SchoolModelAdmin
from schools.models import Role
from telemetry.models import Workflow
from telemetry.report import reports


@admin.register(Workflow)
class WorkflowAdmin(SchoolModelAdmin):
    list_display = ["created_at", "name", "status", "started_by", "duration", "error"]
    list_filter = ["status", "name"]
    list_select_related = ["started_by"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Workflow]:
        """Calls hold what people typed, so a teacher sees only their own."""
        workflows = super().get_queryset(request)
        return (
            workflows.filter(started_by__user=request.user) if has_role(request, Role.TEACHER) else workflows
        )

    @admin.display(description=_("Seconds"))
    def duration(self, workflow: Workflow) -> str | None:
        return None if workflow.seconds is None else f"{workflow.seconds:.1f}"

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if not (workflow := self.get_object(request, object_id)):
            raise Http404
        report = next(reports(Workflow.objects.filter(pk=workflow.pk)))
        steps = workflow.steps.defer("output").prefetch_related("toolcalls", "modelcalls")
        return render(
            request, "telemetry/workflow.html", {"workflow": workflow, "report": report, "steps": steps}
        )
