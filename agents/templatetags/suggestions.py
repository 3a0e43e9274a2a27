"""What the marking page shows of the model's work. It can't import this package, so it loads this."""

from typing import Any

from django import template

from agents.suggestions.views import bar_context
from exams.models import AssignmentItem
from schools.models import SchoolClass

register = template.Library()


@register.inclusion_tag("agents/suggestion_bar.html", takes_context=True)
def suggestion_bar(
    context: template.Context, item: AssignmentItem, school_class: SchoolClass | None
) -> dict[str, Any]:
    request = context["request"]
    shown = bar_context(item, request, str(school_class.pk) if school_class else "", request.get_full_path())
    return shown | {"csrf_token": context.get("csrf_token")}
