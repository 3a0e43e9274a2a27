from typing import Any
from uuid import UUID

from django.urls import path
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from exams.models import Access, Exam
from exams.sharing.access import exam_to_share
from exams.sharing.changes import colleagues_for, share_exam
from schools.api.base import SchoolAPIView
from schools.api.schema import describe
from schools.models import Membership
from schools.people import MAX_NAME
from schools.sign_in import plain_username
from textio.errors import BadInput

MAX_NAMED = 1000


def _usernames() -> serializers.ListField:
    name = serializers.CharField(max_length=MAX_NAME)
    return serializers.ListField(child=name, max_length=MAX_NAMED, default=list, help_text="Staff usernames.")


class SharingSerializer(serializers.Serializer):
    owner = serializers.CharField(read_only=True, allow_null=True)
    school = serializers.ChoiceField(Access.values, help_text="What all the school's staff may do.")
    readers = _usernames()
    editors = _usernames()

    def to_representation(self, exam: Exam) -> dict[str, Any]:
        return {
            "owner": exam.owner and exam.owner.user.username,
            "school": exam.school_access,
            "readers": sorted(exam.readers.values_list("user__username", flat=True)),
            "editors": sorted(exam.editors.values_list("user__username", flat=True)),
        }


class Sharing(SchoolAPIView):
    @describe("Whom an exam is shared with", {200: SharingSerializer})
    def get(self, request: Request, exam_id: UUID) -> Response:
        return Response(SharingSerializer(exam_to_share(self.membership, exam_id)).data)

    @describe("Replace whom an exam is shared with", {200: SharingSerializer}, body=SharingSerializer)
    def put(self, request: Request, exam_id: UUID) -> Response:
        exam, asked = exam_to_share(self.membership, exam_id), self.parsed(SharingSerializer)
        readers, editors = _named(exam, asked["readers"]), _named(exam, asked["editors"])
        share_exam(exam, by=self.membership, school=asked["school"], readers=readers, editors=editors)
        return Response(SharingSerializer(exam).data)


def _named(exam: Exam, usernames: list[str]) -> list[Membership]:
    staff = [*colleagues_for(exam).select_related("user"), *filter(None, [exam.owner])]
    known = {person.user.username.lower(): person for person in staff}
    for name in usernames:
        if plain_username(name).lower() not in known:
            raise BadInput(_("No active member of staff has the username “{name}”.").format(name=name))
    return [known[plain_username(name).lower()] for name in usernames]


urlpatterns = [path("exams/<uuid:exam_id>/sharing/", Sharing.as_view())]
