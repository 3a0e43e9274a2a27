import json
from collections.abc import Mapping
from io import BytesIO
from typing import IO, Any
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import path
from rest_framework import serializers
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response

from exams.authoring.approvals import approve_question
from exams.authoring.edits import create_exam
from exams.authoring.serializers import ExamSerializer, StoredExamSerializer
from exams.authoring.versions import MAX_NOTE
from exams.models import Origin
from exams.sharing.access import exam_to_edit, exam_to_read, exams_for
from schools.api.base import SchoolAPIView
from schools.api.schema import describe
from textio.serializers import TimeField
from textio.validation import UNSTORABLE, WrittenNumber


class ExamParser(JSONParser):
    """Numbers keep their spelling, as in an exam file."""

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        body = stream.read()
        super().parse(BytesIO(body), media_type, parser_context)  # refuses bad JSON and bad charsets
        text = body.decode((parser_context or {}).get("encoding", "utf-8"), errors="ignore")
        return json.loads(text, parse_float=WrittenNumber)


class ExamsView(SchoolAPIView):
    parser_classes = [ExamParser]

    @describe("The exams that you may read, newest first", {200: StoredExamSerializer(many=True)})
    def get(self, request: Request) -> Response:
        return self.page(StoredExamSerializer, exams_for(self.membership))

    @describe("Store an exam, and check it by code", {201: StoredExamSerializer}, body=ExamSerializer)
    def post(self, request: Request) -> Response:
        exam = create_exam(self.parsed(ExamSerializer), by=self.membership, origin=Origin.IMPORTED)
        return Response(StoredExamSerializer(exam).data, status=201)


class ExamView(SchoolAPIView):
    @describe("An exam, with its keys and checks", {200: StoredExamSerializer})
    def get(self, request: Request, exam_id: UUID) -> Response:
        return Response(StoredExamSerializer(exam_to_read(self.membership, exam_id)).data)


class ApprovalSerializer(serializers.Serializer):
    id = serializers.CharField(read_only=True)
    verdict = serializers.CharField(source="version.verdict", read_only=True)
    approved_by = serializers.CharField(source="by.user.username", read_only=True)
    approved_at = TimeField(source="version.approved_at", read_only=True, allow_null=True)
    note = serializers.CharField(
        source="version.approval_note", max_length=MAX_NOTE, allow_blank=True, default=""
    )


class ApprovalView(SchoolAPIView):
    @describe("Approve a question for publishing", {200: ApprovalSerializer}, body=ApprovalSerializer)
    def post(self, request: Request, exam_id: UUID, question_id: str) -> Response:
        if UNSTORABLE.search(question_id):
            raise Http404
        item = get_object_or_404(exam_to_edit(self.membership, exam_id).items, label=question_id)
        approve_question(item, self.membership, self.parsed(ApprovalSerializer)["version"]["approval_note"])
        approval = {"id": question_id, "version": item.version_here, "by": self.membership}
        return Response(ApprovalSerializer(approval).data)


urlpatterns = [
    path("exams/", ExamsView.as_view()),
    path("exams/<uuid:exam_id>/", ExamView.as_view()),
    path("exams/<uuid:exam_id>/questions/<path:question_id>/approve/", ApprovalView.as_view()),
]
