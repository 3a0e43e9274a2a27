from typing import Any
from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.response import Response

from exams.authoring.api_shapes import APPROVAL, EXAM, STORED_EXAM
from exams.authoring.approvals import approve_question
from exams.authoring.editing import create_exam, exam_content
from exams.authoring.versions import MAX_NOTE
from exams.formats.exam_json import exam_from_json, exam_to_json
from exams.models import Exam, Origin
from schools.api.base import SchoolAPIView
from schools.api.describing import PAGING, describe, page_of
from textio.validation import UNSTORABLE


def exam_with_id(exam: Exam) -> dict[str, Any]:
    return {"id": str(exam.pk), **exam_to_json(exam_content(exam, with_images=True))}


class ExamsView(SchoolAPIView):
    parser_classes = [JSONParser]

    @describe("The school's exams, newest first", {200: page_of(STORED_EXAM)}, query=PAGING)
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(Exam.objects.filter(is_practice=False)) or []
        return self.get_paginated_response([exam_with_id(exam) for exam in page])

    @describe("Store an exam, and check it by code", {201: STORED_EXAM}, body=EXAM)
    def post(self, request: Request) -> Response:
        exam = create_exam(exam_from_json(request.data), by=self.membership, origin=Origin.IMPORTED)
        return Response(exam_with_id(exam), status=201)


class ExamView(SchoolAPIView):
    @describe("An exam, with its keys and checks", {200: STORED_EXAM})
    def get(self, request: Request, exam_id: UUID) -> Response:
        return Response(exam_with_id(get_object_or_404(Exam, pk=exam_id)))


class ApprovalSerializer(serializers.Serializer):
    note = serializers.CharField(max_length=MAX_NOTE, allow_blank=True, default="")


class ApprovalView(SchoolAPIView):
    @describe("Approve a question for publishing", {200: APPROVAL}, body=ApprovalSerializer)
    def post(self, request: Request, exam_id: UUID, question_id: str) -> Response:
        if UNSTORABLE.search(question_id):
            raise Http404
        item = get_object_or_404(get_object_or_404(Exam, pk=exam_id).items, label=question_id)
        asked = ApprovalSerializer(data=request.data)
        asked.is_valid(raise_exception=True)
        approve_question(item, self.membership, asked.validated_data["note"])
        version = item.version_here
        return Response(
            {
                "id": question_id,
                "verdict": version.verdict,
                "approved_by": self.membership.user.username,
                "approved_at": version.approved_at,
                "note": version.approval_note,
            }
        )
