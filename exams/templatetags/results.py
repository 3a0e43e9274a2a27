"""Answers that wait for a teacher, for the tabs and the home page; the name of a printed version."""

from uuid import UUID

from django import template
from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from exams.assignments.access import assignments_of
from exams.assignments.roster import attempts_of, attempts_seen_by
from exams.hand_marks.progress import answers_to_mark
from exams.models import Answer, Assignment, AssignmentItem
from exams.question_types import mark_scheme
from exams.results.paper import OWN
from exams.results.review import answers_to_review
from exams.shown_copies import shown_copy
from schools.models import Membership

register = template.Library()


@register.simple_tag
def answers_waiting(assignment: Assignment, teacher: Membership) -> dict[str, int]:
    theirs = {"item__assignment": assignment, "attempt__in": attempts_of(assignment, teacher)}
    return {
        "to_mark": answers_to_mark().filter(**theirs).count(),
        "to_review": answers_to_review().filter(**theirs).count(),
    }


@register.simple_tag
def assignments_waiting(teacher: Membership) -> list[tuple[Assignment, int, int]]:
    """Each with its numbers of answers to mark and to review."""

    def counts(answers: QuerySet[Answer]) -> dict[UUID, int]:
        theirs = answers.filter(attempt__in=attempts_seen_by(teacher)).order_by()
        return dict(theirs.values_list("item__assignment").annotate(Count("pk")))

    to_mark, to_review = counts(answers_to_mark()), counts(answers_to_review())
    found = assignments_of(teacher).filter(pk__in={*to_mark, *to_review})
    return [(one, to_mark.get(one.pk, 0), to_review.get(one.pk, 0)) for one in found]


@register.filter
def is_marked_by_hand(item: AssignmentItem) -> bool:
    return mark_scheme(item.as_question()) is not None


@register.filter
def shown_stem(item: AssignmentItem) -> str:
    return shown_copy(item.as_question()).stem


@register.filter
def version_name(version: str) -> str:
    return _("Own paper") if version == OWN else _("Version %(version)s") % {"version": version}
