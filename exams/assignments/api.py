"""The teacher's side of the REST API."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from exams.assignments.publishing import SETTINGS, publish_exam
from exams.models import Assignment, Exam
from schools.access import classes_of
from schools.api.base import SchoolAPIView


class AssignmentSerializer(serializers.ModelSerializer):
    class Meta:
        model = Assignment
        fields = ["id", *SETTINGS]
        extra_kwargs = {"title": {"required": False}}

    def get_fields(self) -> dict[str, Any]:
        return {**super().get_fields(), "class": serializers.UUIDField(source="school_class_id")}


class ExamAssignments(SchoolAPIView):
    serializer_class = AssignmentSerializer

    def post(self, request: Request, exam_id: UUID) -> Response:
        exam = get_object_or_404(Exam, pk=exam_id)
        serializer = self.get_serializer(data=request.data)
        serializer.is_valid(raise_exception=True)
        settings = dict(serializer.validated_data)
        school_class = get_object_or_404(classes_of(self.membership), pk=settings.pop("school_class_id"))
        assignment = publish_exam(exam, school_class, by=self.membership, **settings)
        return Response(self.get_serializer(assignment).data, status=201)
