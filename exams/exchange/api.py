from uuid import UUID

from django.http.response import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from exams.authoring.serializers import ExamSerializer, StoredExamSerializer
from exams.exchange.forms import ImportForm
from exams.exchange.transfer import as_download, export_exam, import_exam
from exams.formats import FORMATS
from exams.formats.problems import Effect
from exams.sharing.access import exam_to_read
from schools.api.base import SchoolAPIView
from schools.api.schema import FILE, describe


class UploadSerializer(serializers.Serializer):
    """Either `file` or `text`."""

    file = serializers.FileField(required=False, help_text="Repeat it for the photos of one paper, in order.")
    text = serializers.CharField(required=False)
    keys = serializers.FileField(required=False, help_text="A second file, with the keys and solutions.")


class ProblemSerializer(serializers.Serializer):
    place = serializers.CharField()
    cause = serializers.CharField()
    effect = serializers.ChoiceField([effect.value for effect in Effect])


class PreviewSerializer(serializers.Serializer):
    format = serializers.CharField(source="format.name")
    problems = ProblemSerializer(many=True)
    exam = ExamSerializer()


class ImportedSerializer(PreviewSerializer):
    exam = StoredExamSerializer()


class LossesSerializer(serializers.Serializer):
    detail = serializers.CharField()
    problems = ProblemSerializer(many=True)


class Imports(SchoolAPIView):
    parser_classes = [MultiPartParser]

    @describe(
        "Import a file of questions, in any format",
        {200: PreviewSerializer, 201: ImportedSerializer},
        body=UploadSerializer,
        body_type="multipart/form-data",
        query={"preview": "With any value: answer 200, and store nothing."},
    )
    def post(self, request: Request) -> Response:
        form = ImportForm(request.data, request.FILES)
        if not form.is_valid():
            return Response(form.errors, status=400)
        upload = form.upload()
        reading = upload.read()
        if "preview" in request.query_params:
            return Response(PreviewSerializer(reading).data)
        exam = import_exam(reading, upload.name, by=self.membership)
        return Response(ImportedSerializer(vars(reading) | {"exam": exam}).data, status=201)


class Export(SchoolAPIView):
    @describe(
        "An exam as a file",
        {200: FILE, 409: LossesSerializer},
        query={"anyway": "With any value: give the file even if it drops or changes something."},
        details=f"`name` is one of {', '.join(name for name, entry in FORMATS.items() if entry.writes)}.",
    )
    def get(self, request: Request, exam_id: UUID, name: str) -> HttpResponseBase:
        exam = exam_to_read(self.membership, exam_id)
        written = export_exam(exam, name)
        if written.problems and "anyway" not in request.query_params:
            detail = _("This format can't hold the exam as it is. Add ?anyway to get the file all the same.")
            return Response(LossesSerializer({"detail": detail, "problems": written.problems}).data, 409)
        return as_download(written, str(exam))


urlpatterns = [
    path("imports/", Imports.as_view()),
    path("exams/<uuid:exam_id>/export/<slug:name>/", Export.as_view()),
]
