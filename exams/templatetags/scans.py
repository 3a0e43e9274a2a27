"""Scanned pages, for pages whose own code can't import `exams.scans`."""

from collections.abc import Sequence
from typing import Any

from django import template

from exams.assignments.release import Released
from exams.models import Assignment, Attempt
from exams.scans.doubts import doubts_of, unsettled
from exams.scans.marked_pages import marked_pages
from exams.sitting.feedback import Feedback
from schools.models import Membership

register = template.Library()


@register.inclusion_tag("scans/pages.html")
def own_pages(attempt: Attempt, feedback: Sequence[Feedback], released: Released) -> dict[str, Any]:
    """With only the marks that the feedback shows too."""
    labels = {one.question.id for one in feedback if one.key}
    return {"pages": marked_pages(attempt, labels, with_points=released.scores)}


@register.simple_tag
def doubtful_marks(assignment: Assignment, teacher: Membership) -> int:
    return unsettled(doubts_of(assignment, teacher)).count()
