"""The teacher's side of the REST API."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from exams.assignments.publication import MAX_CLASSES, SETTINGS, publish_exam
from exams.models import AssignedClass, Assignment
from exams.sharing.access import exam_to_read
from schools.access import classes_of
from schools.api.base import SchoolAPIView
from schools.api.schema import describe
from schools.classes import MAX_STUDENTS, students_named
from schools.people import MAX_NAME


class ClassTimesSerializer(serializers.ModelSerializer):
    """A time that is left out, or null, is the assignment's."""

    class Meta:
        model = AssignedClass
        fields = ["opens_at", "closes_at"]

    def get_fields(self) -> dict[str, Any]:
        return {"class": serializers.UUIDField(source="school_class_id"), **super().get_fields()}


class AssignmentSerializer(serializers.ModelSerializer):
    classes = serializers.ListField(
        child=serializers.UUIDField(),
        source="class_ids",
        min_length=1,
        max_length=MAX_CLASSES,
        required=False,
        help_text="In place of `class`: one assignment for them all.",
    )
    class_times = ClassTimesSerializer(source="classes", many=True, max_length=MAX_CLASSES, required=False)
    students = serializers.ListField(
        child=serializers.CharField(max_length=MAX_NAME),
        min_length=1,
        max_length=MAX_STUDENTS,
        required=False,
        write_only=True,
        help_text="Usernames. The rest of the classes don't get it.",
    )

    class Meta:
        model = Assignment
        fields = ["id", "students", *SETTINGS, "classes", "class_times"]
        extra_kwargs = {"title": {"required": False}}

    def get_fields(self) -> dict[str, Any]:
        one = serializers.UUIDField(
            source="class_id", required=False, help_text="In a reply, the first class."
        )
        return {**super().get_fields(), "class": one}

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        if ("class_id" in given) == ("class_ids" in given):
            raise serializers.ValidationError({"class": _("Give either “class” or “classes”.")})
        if "class_id" in given:
            given["class_ids"] = [given.pop("class_id")]
        return given


class ExamAssignments(SchoolAPIView):
    @describe(
        "Publish an exam to one class or several", {201: AssignmentSerializer}, body=AssignmentSerializer
    )
    def post(self, request: Request, exam_id: UUID) -> Response:
        exam = exam_to_read(self.membership, exam_id)
        settings = self.parsed(AssignmentSerializer)
        mine = classes_of(self.membership)
        classes = [get_object_or_404(mine, pk=pk) for pk in dict.fromkeys(settings.pop("class_ids"))]
        settings["class_times"] = {
            get_object_or_404(mine, pk=times.pop("school_class_id")): times
            for times in settings.pop("classes", ())
        }
        students = students_named(settings.pop("students")) if "students" in settings else None
        assignment = publish_exam(exam, classes, by=self.membership, students=students, **settings)
        vars(assignment).update(class_id=classes[0].pk, class_ids=[one.pk for one in classes])
        return Response(AssignmentSerializer(assignment).data, status=201)


urlpatterns = [path("exams/<uuid:exam_id>/assignments/", ExamAssignments.as_view())]
