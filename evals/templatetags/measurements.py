"""For the Models page, which can't import this package."""

from django import template

from evals.models import Measurement

register = template.Library()


@register.simple_tag
def measurement_for(role: str) -> Measurement | None:
    return Measurement.objects.filter(role=role).first()
