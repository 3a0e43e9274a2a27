from typing import Any

from django import template

from schools.models import School
from telemetry.limits import why_waiting
from telemetry.models import Workflow
from telemetry.totals.queries import tokens_this_month

register = template.Library()


@register.inclusion_tag("limits/school.html")
def school_limits(school: School) -> dict[str, Any]:
    used, budget = tokens_this_month(school), school.monthly_token_budget
    return {"school": school, "used": used, "is_spent": budget is not None and used >= budget}


@register.inclusion_tag("limits/waiting.html")
def waiting_note(workflow: Workflow | None) -> dict[str, Any]:
    return {"reason": why_waiting(workflow) if workflow else ""}
