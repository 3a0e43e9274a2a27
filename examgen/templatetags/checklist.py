from django import template

from examgen.checklist import Step, steps_for
from schools.models import School

register = template.Library()


@register.simple_tag
def unfinished_checklist(school: School) -> list[Step]:
    steps = steps_for(school)
    return [] if all(step.is_done for step in steps) else steps
