from django.db.models import Manager, QuerySet
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schools.access import current_classes_of
from schools.api.base import SchoolAPIView
from schools.api.schema import describe
from schools.classes import MAX_CLASS_NAME, MAX_STUDENTS, create_class, students_named
from schools.models import Membership, SchoolClass
from schools.people import MAX_NAME


class UsernamesField(serializers.ListField):
    child = serializers.CharField(max_length=MAX_NAME)

    def to_representation(self, members: Manager[Membership]) -> list[str]:
        return [member.user.username for member in members.all()]


class ClassSerializer(serializers.Serializer):
    id = serializers.UUIDField(read_only=True)
    name = serializers.CharField(max_length=MAX_CLASS_NAME)
    students = UsernamesField(max_length=MAX_STUDENTS, default=list)


class Classes(SchoolAPIView):
    def get_queryset(self) -> QuerySet[SchoolClass]:
        return current_classes_of(self.membership).prefetch_related("students__user")

    @describe("The caller's classes of this term", {200: ClassSerializer(many=True)})
    def get(self, request: Request) -> Response:
        return self.page(ClassSerializer, self.get_queryset())

    @describe("Make a class of existing students, by username", {201: ClassSerializer}, body=ClassSerializer)
    def post(self, request: Request) -> Response:
        asked = self.parsed(ClassSerializer)
        created = create_class(asked["name"], self.membership, students_named(asked["students"]))
        return Response(ClassSerializer(self.get_queryset().get(pk=created.pk)).data, status=201)


urlpatterns = [path("classes/", Classes.as_view())]
