from uuid import UUID

from django.shortcuts import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from exams.assignments.access import assignments_of
from exams.results.gradebook import gradebook_of
from exams.statistics import results_json
from schools.api.base import SchoolAPIView


class Results(SchoolAPIView):
    def get(self, request: Request, assignment_id: UUID) -> Response:
        book = gradebook_of(get_object_or_404(assignments_of(self.membership), pk=assignment_id))
        unmarked = [result.student.user.username for result in book.results if not result.counted]
        return Response(results_json(book.questions, book.scripts) | {"unmarked": unmarked})
