"""The rows that these pages show, reached through the classes of the person who asks."""

from typing import Any
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404

from exams.assignments.access import assignments_of
from exams.models import Assignment, AssignmentItem
from exams.results.gradebook import Gradebook, gradebook_of
from schools.access import SchoolRequest


def my_assignment(request: SchoolRequest, assignment_id: UUID) -> Assignment:
    return get_object_or_404(assignments_of(request.membership), pk=assignment_id)


def my_results(request: SchoolRequest, assignment_id: UUID) -> tuple[Gradebook, dict[str, Any]]:
    """Of the class in `?class=`, or of all that this person teaches; and what every page of them needs."""
    book = gradebook_of(my_assignment(request, assignment_id), request.membership)
    classes, chosen = book.classes, None
    if wanted := request.GET.get("class"):
        if not (chosen := next((one for one in classes if str(one.pk) == wanted), None)):
            raise Http404
        book = book.of_class(chosen)
    query = f"?class={chosen.pk}" if chosen else ""
    return book, {
        "assignment": book.assignment,
        "book": book,
        "classes": classes,
        "chosen": chosen,
        "query": query,
    }


def my_item(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> AssignmentItem:
    return get_object_or_404(
        my_assignment(request, assignment_id).items.select_related("version"), pk=item_id
    )
