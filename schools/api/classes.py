from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.mixins import ListModelMixin
from rest_framework.request import Request
from rest_framework.response import Response

from schools.access import classes_of
from schools.api.base import SchoolAPIView
from schools.api.describing import ID, PAGING, TEXT, describe, list_of, named, page_of, record
from schools.classes import MAX_CLASS_NAME, MAX_STUDENTS, create_class, students_named
from schools.models import SchoolClass
from schools.people import MAX_NAME

CLASS = named("Class", record({"id": ID, "name": TEXT, "students": list_of(TEXT)}))


class ClassSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=MAX_CLASS_NAME)
    students = serializers.ListField(
        child=serializers.CharField(max_length=MAX_NAME), max_length=MAX_STUDENTS, default=list
    )

    def to_representation(self, school_class: SchoolClass) -> dict[str, Any]:
        students = [student.user.username for student in school_class.students.all()]
        return {"id": school_class.pk, "name": school_class.name, "students": students}


class Classes(ListModelMixin, SchoolAPIView):
    serializer_class = ClassSerializer

    def get_queryset(self) -> QuerySet[SchoolClass]:
        return classes_of(self.membership).prefetch_related("students__user")

    @describe("The caller's classes", {200: page_of(CLASS)}, query=PAGING)
    def get(self, request: Request) -> Response:
        return self.list(request)

    @describe("Make a class of existing students, by username", {201: CLASS}, body=ClassSerializer)
    def post(self, request: Request) -> Response:
        asked = ClassSerializer(data=request.data)
        asked.is_valid(raise_exception=True)
        students = students_named(asked.validated_data["students"])
        created = create_class(asked.validated_data["name"], self.membership, students)
        return Response(ClassSerializer(self.get_queryset().get(pk=created.pk)).data, status=201)
