"""The tutor's part of the exam pages, which can't import it."""

from django import template

from schools.models import Membership
from tutor.profile.learner import Learner
from tutor.profile.next_steps import NextStep, next_steps

register = template.Library()


@register.simple_tag
def next_steps_of(student: Membership) -> list[NextStep]:
    return list(next_steps(Learner(student)))
