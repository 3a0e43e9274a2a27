"""Answers that wait for a teacher, for the tabs and the home page; the language of a printed paper."""

from typing import Any

from django import template
from django.db.models import Count
from django.utils.translation import get_language

from exams.assignments.access import assignments_of
from exams.marking import Status
from exams.models import Assignment, AssignmentItem
from exams.question_types import mark_scheme
from exams.results.review import answers_to_review
from schools.models import Membership

register = template.Library()


@register.simple_tag
def review_count(assignment: Assignment) -> int:
    return answers_to_review().filter(item__assignment=assignment).count()


@register.simple_tag
def reviews_waiting(membership: Membership) -> Any:
    waiting = assignments_of(membership).filter(items__answers__status=Status.REVIEW, items__dropped=False)
    return waiting.annotate(waiting=Count("items__answers")).order_by("-created_at")


@register.filter
def is_marked_by_hand(item: AssignmentItem) -> bool:
    return mark_scheme(item.as_question()) is not None


@register.filter
def site_language(exam_language: str) -> str:
    """A paper's own wording follows the exam, whatever the teacher's pages are in."""
    return {"en": "en", "zh": "zh-hans"}.get(exam_language) or get_language()
