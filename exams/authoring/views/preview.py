from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from exams.authoring.editing import exam_content
from exams.authoring.images import staff_image_url
from exams.display import show_questions
from exams.models import Exam
from schools.access import SchoolRequest, staff_page


@staff_page
@require_safe
def as_a_student(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = get_object_or_404(Exam, pk=exam_id)
    questions = show_questions(list(exam_content(exam).questions), staff_image_url)
    return render(
        request,
        "authoring/preview.html",
        {"title": str(exam), "exam": exam, "questions": questions, "content_language": exam.language},
    )
