from uuid import UUID

from django.shortcuts import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response

from exams.assignments.access import assignments_of
from exams.marking.status import Status
from exams.results.gradebook import gradebook_of
from exams.statistics import results_json
from schools.api.base import SchoolAPIView
from schools.api.describing import (
    NUMBER,
    TEXT,
    WHOLE,
    describe,
    list_of,
    map_of,
    named,
    noted,
    one_of,
    or_null,
    record,
)

STUDENT = record(
    {"id": TEXT, "score": NUMBER, "marks": list_of(NUMBER), "status": list_of(one_of(Status.values))}
)
ITEM = record(
    {
        "id": TEXT,
        "p": or_null(NUMBER),
        "point_biserial_corrected": or_null(NUMBER),
        "flags": list_of(TEXT),
        "suggested_key": or_null(TEXT),
        "option_counts": map_of(WHOLE),
        "empty": WHOLE,
    }
)
RESULTS = record(
    {
        "students": list_of(STUDENT),
        "items": list_of(ITEM),
        "alpha": or_null(NUMBER),
        "unmarked": noted(list_of(TEXT), "The usernames of those who have no marked attempt."),
        "late_answers": noted(list_of(TEXT), "The usernames of those whose late answers wait for a teacher."),
        "after_keys": noted(list_of(TEXT), "The usernames of those who answered after seeing the keys."),
    }
)


class Results(SchoolAPIView):
    @describe("Marks and item statistics", {200: named("Results", RESULTS)})
    def get(self, request: Request, assignment_id: UUID) -> Response:
        book = gradebook_of(get_object_or_404(assignments_of(self.membership), pk=assignment_id))
        unmarked = [result.student.user.username for result in book.results if not result.counted]
        after_keys = [result.student.user.username for result in book.results if result.after_keys]
        late = [student.user.username for student in book.with_late_answers]
        lists = {"late_answers": late, "unmarked": unmarked, "after_keys": after_keys}
        return Response(results_json(book.questions, book.scripts) | lists)
