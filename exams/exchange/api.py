from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from exams.authoring.views.api import exam_with_id
from exams.exchange.forms import ImportForm
from exams.exchange.transfer import as_download, export_exam, import_exam
from exams.formats import Problem, read_exam
from exams.formats.exam_json import exam_to_json
from exams.models import Exam
from schools.api.base import SchoolAPIView


def _listed(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [vars(problem) for problem in problems]


class Imports(SchoolAPIView):
    parser_classes = [MultiPartParser]

    def post(self, request: Request) -> Response:
        form = ImportForm(request.data, request.FILES)
        if not form.is_valid():
            return Response(form.errors, status=400)
        data, name = form.upload()
        reading = read_exam(data, name)
        about = {"format": reading.format.name, "problems": _listed(reading.problems)}
        if "preview" in request.query_params:
            return Response(about | {"exam": exam_to_json(reading.exam)})
        return Response(
            about | {"exam": exam_with_id(import_exam(reading, name, by=self.membership))}, status=201
        )


class Export(SchoolAPIView):
    def get(self, request: Request, exam_id: UUID, name: str) -> HttpResponseBase:
        exam = get_object_or_404(Exam.objects, pk=exam_id)
        written = export_exam(exam, name)
        if written.problems and "anyway" not in request.query_params:
            detail = _("This format can't hold the exam as it is. Add ?anyway to get the file all the same.")
            return Response({"detail": detail, "problems": _listed(written.problems)}, status=409)
        return as_download(written, str(exam))
