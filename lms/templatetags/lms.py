"""What other apps' pages show of the LMS."""

from django import template
from django.db.models import QuerySet

from exams.models import Assignment
from lms import reports
from lms.models import Course
from schools.models import Membership, SchoolClass

register = template.Library()


@register.simple_tag
def lms_failures(teacher: Membership, assignment: Assignment | None = None) -> QuerySet[Assignment]:
    found = reports.failures(teacher)
    return found.filter(pk=assignment.pk) if assignment else found


@register.simple_tag
def lms_courses_with_waiting(teacher: Membership) -> QuerySet[Course]:
    return reports.courses_with_waiting(teacher)


@register.simple_tag
def lms_courses(school_class: SchoolClass) -> QuerySet[Course]:
    return Course.objects.filter(school_class=school_class).select_related("platform")
