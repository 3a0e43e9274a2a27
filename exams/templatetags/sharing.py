"""So that a page offers no link that would be refused."""

from django import template

from exams.models import Exam
from exams.sharing.access import may_edit, may_read
from schools.models import Membership

register = template.Library()


@register.filter
def readable_by(exam: Exam | None, person: Membership) -> bool:
    return bool(exam and may_read(person, exam))


@register.filter
def editable_by(exam: Exam | None, person: Membership) -> bool:
    return bool(exam and may_edit(person, exam))
