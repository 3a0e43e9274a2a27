from typing import Any

from django import template

from schools.tenancy import school_scope
from tutor.conversation.oversight import unseen_count
from tutor.safety.categories import Category

register = template.Library()


@register.inclusion_tag("teaching/banner.html", takes_context=True)
def safety_banner(context: template.Context) -> dict[str, Any]:
    staff = getattr(context.get("request"), "membership", None)
    if staff is None or not staff.is_staff:
        return {}
    with school_scope(staff.school):  # an operator's page may be looking at every school
        return {"is_staff": True, "unseen": unseen_count(staff)}


@register.filter
def category_label(category: str) -> str:
    return str(dict(Category.choices).get(category, category))
