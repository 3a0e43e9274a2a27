from django.db import transaction
from django.shortcuts import get_object_or_404
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from schools.api.base import SchoolAPIView
from schools.api.schema import describe
from schools.models import MAX_EXTRA_PERCENT, Membership
from schools.people import accommodated_by, lock_school, save_person
from schools.sign_in import find_user


class PersonSerializer(serializers.Serializer):
    username = serializers.CharField(source="user.username", read_only=True)
    name = serializers.CharField(read_only=True)
    extra_time_percent = serializers.IntegerField(min_value=0, max_value=MAX_EXTRA_PERCENT, required=False)
    larger_text = serializers.BooleanField(required=False)
    read_aloud = serializers.BooleanField(required=False)


class Person(SchoolAPIView):
    def student(self, username: str) -> Membership:
        user = find_user(username.replace("\0", ""))
        return get_object_or_404(accommodated_by(self.membership), user=user)

    @describe("A student's standing accommodations", {200: PersonSerializer})
    def get(self, request: Request, username: str) -> Response:
        return Response(PersonSerializer(self.student(username)).data)

    @describe("Change a student's standing accommodations", {200: PersonSerializer}, body=PersonSerializer)
    def patch(self, request: Request, username: str) -> Response:
        with transaction.atomic():
            lock_school(self.membership.school)
            student = self.student(username)
            for name, value in self.parsed(PersonSerializer).items():
                setattr(student, name, value)
            save_person(student)
        return Response(PersonSerializer(student).data)


urlpatterns = [path("people/<str:username>/", Person.as_view())]
