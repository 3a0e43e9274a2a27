"""Who may see which scanned page."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from exams.assignments.access import assignments_of
from exams.assignments.roster import students_of, teaches_all
from exams.models import Assignment
from exams.models.scan import ScannedPage
from exams.sitting.standings import standing_at
from schools.models import Membership


def pages_of(assignment: Assignment, teacher: Membership) -> QuerySet[ScannedPage]:
    """Without their pictures. A page that names nobody may be of any class."""
    unnamed = Q(student=None) if teaches_all(assignment, teacher) else Q(student=None, uploaded_by=teacher)
    theirs = Q(student__in=students_of(assignment, teacher))
    return assignment.scanned_pages.filter(theirs | unnamed).defer("data")


def page_for(person: Membership, page_id: UUID) -> ScannedPage:
    """A student sees their page when they see their answers: with a score, it could give the keys away."""
    if person.is_staff:
        assignment = get_object_or_404(assignments_of(person), scanned_pages=page_id)
        return get_object_or_404(pages_of(assignment, person), pk=page_id)
    page = get_object_or_404(ScannedPage.objects.defer("data"), pk=page_id, attempt__student=person)
    assert page.attempt
    released = standing_at(page.attempt).released
    if not (released.keys or released.explanations):
        raise Http404
    return page
