"""`{{ points|score }}`, `{{ time|moment }}`, and the assignments on a teacher's home page."""

from datetime import datetime
from fractions import Fraction

from django import template
from django.utils import formats, timezone

from exams.assignments.access import assignments_of, given_to
from exams.assignments.progress import Summary, summaries
from exams.assignments.timing import Phase
from exams.marking import show_score
from schools.access import current_classes_of
from schools.models import Membership

register = template.Library()

CARDS = 6
RECENT = 30


@register.filter
def score(value: Fraction | None) -> str:
    return "–" if value is None else show_score(value)


@register.filter(expects_localtime=True)
def moment(value: datetime) -> str:
    """The time, with its date unless that is today."""
    return formats.date_format(
        value, "TIME_FORMAT" if value.date() == timezone.localdate() else "DATETIME_FORMAT"
    )


@register.simple_tag
def current_assignments(membership: Membership) -> list[Summary]:
    """Of the newest, those still running come first."""
    classes = current_classes_of(membership)
    recent = summaries(assignments_of(membership).filter(given_to(classes))[:RECENT], classes)
    return sorted(recent, key=lambda one: (not one.sitting, one.phase == Phase.CLOSED))[:CARDS]
