"""The teacher's side of the REST API."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from exams.assignments.publication import SETTINGS, publish_exam
from exams.models import Assignment, Exam
from schools.access import classes_of
from schools.api.base import SchoolAPIView
from schools.api.schema import describe
from schools.classes import MAX_STUDENTS, students_named
from schools.people import MAX_NAME


class AssignmentSerializer(serializers.ModelSerializer):
    students = serializers.ListField(
        child=serializers.CharField(max_length=MAX_NAME),
        min_length=1,
        max_length=MAX_STUDENTS,
        required=False,
        write_only=True,
        help_text="Usernames. The rest of the class doesn't get it.",
    )

    class Meta:
        model = Assignment
        fields = ["id", "students", *SETTINGS]
        extra_kwargs = {"title": {"required": False}}

    def get_fields(self) -> dict[str, Any]:
        return {**super().get_fields(), "class": serializers.UUIDField(source="school_class_id")}


class ExamAssignments(SchoolAPIView):
    @describe("Publish an exam to a class", {201: AssignmentSerializer}, body=AssignmentSerializer)
    def post(self, request: Request, exam_id: UUID) -> Response:
        exam = get_object_or_404(Exam, pk=exam_id)
        settings = self.parsed(AssignmentSerializer)
        school_class = get_object_or_404(classes_of(self.membership), pk=settings.pop("school_class_id"))
        students = students_named(settings.pop("students")) if "students" in settings else None
        assignment = publish_exam(exam, school_class, by=self.membership, students=students, **settings)
        return Response(AssignmentSerializer(assignment).data, status=201)


urlpatterns = [path("exams/<uuid:exam_id>/assignments/", ExamAssignments.as_view())]
