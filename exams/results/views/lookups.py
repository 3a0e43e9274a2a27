"""The rows that these pages show, reached through the classes of the person who asks."""

from uuid import UUID

from django.shortcuts import get_object_or_404

from exams.assignments.access import assignments_of
from exams.models import Assignment, AssignmentItem
from schools.access import SchoolRequest


def my_assignment(request: SchoolRequest, assignment_id: UUID) -> Assignment:
    return get_object_or_404(assignments_of(request.membership), pk=assignment_id)


def my_item(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> AssignmentItem:
    return get_object_or_404(
        my_assignment(request, assignment_id).items.select_related("version"), pk=item_id
    )
