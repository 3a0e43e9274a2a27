"""The student's side of the REST API."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from exams.assignments.access import assignments_for
from exams.assignments.hand_in import submit_attempt
from exams.display import ShownPhoto
from exams.models import Attempt
from exams.sitting.api_serializers import (
    AnswerSerializer,
    AttemptSerializer,
    PaperSerializer,
    PhotoSerializer,
    PhotoUploadSerializer,
    StandingSerializer,
    StartSerializer,
)
from exams.sitting.errors import Conflict
from exams.sitting.new_attempts import start_attempt
from exams.sitting.photos import add_photo, photo_response, remove_photo
from exams.sitting.saves import save_answer
from exams.sitting.sheets import Sheet, own_attempt
from exams.sitting.standings import standings_of
from schools.api.access import IsMember, IsStudent
from schools.api.base import SchoolAPIView
from schools.api.schema import FILE, describe

IMAGE_ROUTE, PHOTO_ROUTE = "api_attempt_image", "api_photo"
_ANSWER = AnswerSerializer()  # made once: a class saves many answers a second


class SittingView(SchoolAPIView):
    """Everything is looked up through the caller, so whatever isn't theirs is a 404, whatever their role."""

    permission_classes = [IsMember]

    def handle_exception(self, error: Exception) -> Response:
        if isinstance(error, Conflict):
            return Response({"detail": str(error), "code": error.code}, status=409)
        return super().handle_exception(error)


class OwnAssignments(SchoolAPIView):
    permission_classes = [IsStudent]

    @describe("The student's assignments", {200: StandingSerializer(many=True)})
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(assignments_for(self.membership)) or []
        standings = standings_of(self.membership, pk__in=[assignment.pk for assignment in page])
        return self.get_paginated_response(StandingSerializer(standings, many=True).data)


class Attempts(SittingView):
    @describe(
        "Start or resume the student's attempt",
        {200: PaperSerializer},
        body=StartSerializer,
        needs_body=False,
        refusals=[409],
        details="Only an access code needs a body. "
        "A 409's `code` is `not_open`, `no_attempts_left` or `access_code`.",
    )
    def post(self, request: Request, assignment_id: UUID) -> Response:
        assignment = get_object_or_404(assignments_for(self.membership), pk=assignment_id)
        code = self.parsed(StartSerializer) if assignment.access_code else {}
        return Response(PaperSerializer(_sheet(start_attempt(assignment, self.membership, **code))).data)


class OneAttempt(SittingView):
    @describe("An attempt, with its answers", {200: AttemptSerializer})
    def get(self, request: Request, attempt_id: UUID) -> Response:
        return Response(AttemptSerializer(_sheet(own_attempt(self.membership, attempt_id))).data)


class OneAnswer(SittingView):
    @describe(
        "Save an answer",
        {200: AnswerSerializer},
        body=AnswerSerializer,
        refusals=[409],
        details="200 once it is durable, also within a minute of being stopped. "
        "A 409's `code` is `older_revision` or `attempt_closed`; a late answer is kept for the teacher.",
    )
    def put(self, request: Request, attempt_id: UUID, question_id: str) -> Response:
        value, revision = _ANSWER.to_internal_value(request.data)
        value = save_answer(self.membership, attempt_id, question_id, value, revision)
        return Response(_ANSWER.to_representation({"value": value, "revision": revision}))


class Submit(SittingView):
    @describe("Close and mark an attempt", {200: AttemptSerializer}, details="Safe to repeat.")
    def post(self, request: Request, attempt_id: UUID) -> Response:
        attempt = submit_attempt(own_attempt(self.membership, attempt_id))
        return Response(AttemptSerializer(_sheet(attempt)).data)


class AttemptImage(SittingView):
    @describe("A picture in the attempt's questions", {200: FILE})
    def get(self, request: Request, attempt_id: UUID, digest: str) -> HttpResponse:
        return Sheet(own_attempt(self.membership, attempt_id)).image(digest)


class Photos(SittingView):
    parser_classes = [MultiPartParser]

    @describe(
        "Add a photo of the working to a written answer",
        {201: PhotoSerializer},
        body=PhotoUploadSerializer,
        body_type="multipart/form-data",
        refusals=[409],
        details="Safe to repeat. It is kept as an upright JPEG without metadata.",
    )
    def post(self, request: Request, attempt_id: UUID, question_id: str) -> Response:
        photo = add_photo(self.membership, attempt_id, question_id, request.FILES.get("photo"))
        shown = ShownPhoto(str(photo.pk), reverse(PHOTO_ROUTE, args=[photo.pk]))
        return Response(PhotoSerializer(shown).data, status=201)


class OnePhoto(SittingView):
    @describe("A photo of a student's working, for them or their teachers", {200: FILE})
    def get(self, request: Request, photo_id: UUID) -> HttpResponse:
        return photo_response(self.membership, photo_id)

    @describe("Remove one's own photo", {204: None}, refusals=[409])
    def delete(self, request: Request, photo_id: UUID) -> Response:
        remove_photo(self.membership, photo_id)
        return Response(status=204)


def _sheet(attempt: Attempt) -> Sheet:
    return Sheet(attempt, IMAGE_ROUTE, PHOTO_ROUTE)


urlpatterns = [
    path("attempts/<uuid:attempt_id>/answers/<path:question_id>/", OneAnswer.as_view()),
    path("attempts/<uuid:attempt_id>/", OneAttempt.as_view()),
    path("attempts/<uuid:attempt_id>/submit/", Submit.as_view()),
    path("attempts/<uuid:attempt_id>/images/<slug:digest>/", AttemptImage.as_view(), name=IMAGE_ROUTE),
    path("attempts/<uuid:attempt_id>/photos/<path:question_id>/", Photos.as_view()),
    path("photos/<uuid:photo_id>/", OnePhoto.as_view(), name=PHOTO_ROUTE),
    path("assignments/", OwnAssignments.as_view()),
    path("assignments/<uuid:assignment_id>/attempts/", Attempts.as_view()),
]
