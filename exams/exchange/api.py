from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from exams.authoring.api_shapes import EXAM, STORED_EXAM
from exams.authoring.views.api import exam_with_id
from exams.exchange.forms import ImportForm
from exams.exchange.transfer import as_download, export_exam, import_exam
from exams.formats import FORMATS, Problem, read_exam
from exams.formats.exam_json import exam_to_json
from exams.formats.problems import Effect
from exams.models import Exam
from schools.api.base import SchoolAPIView
from schools.api.describing import FILE, TEXT, UPLOAD, describe, list_of, named, noted, one_of, record

PROBLEMS = list_of(named("Problem", record({"place": TEXT, "cause": TEXT, "effect": one_of(Effect)})))
READING = {"format": TEXT, "problems": PROBLEMS}


def _listed(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [vars(problem) for problem in problems]


class Imports(SchoolAPIView):
    parser_classes = [MultiPartParser]

    @describe(
        "Import a file of questions, in any format",
        {200: record(READING | {"exam": EXAM}), 201: record(READING | {"exam": STORED_EXAM})},
        body=noted(record(file=UPLOAD, text=TEXT), "One or the other."),
        body_type="multipart/form-data",
        query={"preview": noted(TEXT, "With any value: answer 200, and store nothing.")},
    )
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
    @describe(
        "An exam as a file",
        {200: FILE, 409: record({"detail": TEXT, "problems": PROBLEMS})},
        query={"anyway": noted(TEXT, "With any value: give the file even if it drops or changes something.")},
        details=f"`name` is one of {', '.join(name for name, entry in FORMATS.items() if entry.writes)}.",
    )
    def get(self, request: Request, exam_id: UUID, name: str) -> HttpResponseBase:
        exam = get_object_or_404(Exam.objects, pk=exam_id)
        written = export_exam(exam, name)
        if written.problems and "anyway" not in request.query_params:
            detail = _("This format can't hold the exam as it is. Add ?anyway to get the file all the same.")
            return Response({"detail": detail, "problems": _listed(written.problems)}, status=409)
        return as_download(written, str(exam))
