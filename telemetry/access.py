"""An admin sees their school, the operator every school, and a teacher their own workflows."""

from functools import wraps
from typing import Any

from django.db.models import QuerySet
from django.http.response import HttpResponseBase
from django.views.decorators.cache import never_cache

from schools.access import SchoolRequest, View, admin_page, has_role, staff_page
from schools.models import Role
from schools.tenancy import every_school
from telemetry.models import Workflow


def is_operator(request: SchoolRequest) -> bool:
    return request.user.is_superuser


def _or_operator(guard: Any) -> Any:
    def decorate(view: View) -> View:
        for_members, for_operator = guard(view), never_cache(every_school()(view))

        @wraps(view)
        def guarded(request: SchoolRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            return (for_operator if is_operator(request) else for_members)(request, *args, **kwargs)

        return guarded

    return decorate


# The operator may belong to no school, and enters these pages outside any school's scope.
dashboard_page = _or_operator(admin_page)
workflow_page = _or_operator(staff_page)


def workflows_for(request: SchoolRequest) -> QuerySet[Workflow]:
    """Calls hold what people typed, so a teacher sees only their own."""
    if is_operator(request) or has_role(request, Role.ADMIN):
        return Workflow.objects.all()
    return Workflow.objects.filter(started_by=request.membership)


def may_read(request: SchoolRequest, workflow: Workflow) -> bool:
    """A child's words and name are for the admins of the child's school, and not for the operator."""
    if not workflow.by_student:
        return True
    return any(one.school_id == workflow.school_id and one.is_admin for one in request.memberships)
