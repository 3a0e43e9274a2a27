"""The student's side of the REST API."""

from fractions import Fraction
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from exams.assignments.access import assignments_for
from exams.assignments.finishing import submit_attempt
from exams.models import Attempt
from exams.models.attempt import NEVER_SAVED
from exams.sitting import api_shapes
from exams.sitting.display import ShownImage, ShownQuestion
from exams.sitting.errors import Conflict
from exams.sitting.feedback import Feedback, show_feedback
from exams.sitting.saving import save_answer
from exams.sitting.sheets import Sheet, own_attempt
from exams.sitting.standings import Standing, standing_at, standings_of
from exams.sitting.starting import start_attempt
from schools.api.access import IsMember, IsStudent
from schools.api.base import SchoolAPIView
from textio.errors import BadInput

IMAGE_ROUTE = "api_attempt_image"


class SittingView(SchoolAPIView):
    """Everything is looked up through the caller, so whatever isn't theirs is a 404, whatever their role."""

    permission_classes = [IsMember]

    def handle_exception(self, error: Exception) -> Response:
        if isinstance(error, Conflict):
            return Response({"detail": str(error), "code": error.code}, status=409)
        return super().handle_exception(error)


class OwnAssignments(SchoolAPIView):
    permission_classes = [IsStudent]

    @api_shapes.own_assignments
    def get(self, request: Request) -> Response:
        page = self.paginate_queryset(assignments_for(self.membership)) or []
        standings = standings_of(self.membership, pk__in=[assignment.pk for assignment in page])
        return self.get_paginated_response([_standing_json(standing) for standing in standings])


class Attempts(SittingView):
    @api_shapes.start
    def post(self, request: Request, assignment_id: UUID) -> Response:
        assignment = get_object_or_404(assignments_for(self.membership), pk=assignment_id)
        return Response(_paper_json(Sheet(start_attempt(assignment, self.membership), IMAGE_ROUTE)))


class OneAttempt(SittingView):
    @api_shapes.one_attempt
    def get(self, request: Request, attempt_id: UUID) -> Response:
        return Response(_attempt_json(own_attempt(self.membership, attempt_id)))


class OneAnswer(SittingView):
    @api_shapes.save
    def put(self, request: Request, attempt_id: UUID, question_id: str) -> Response:
        if not isinstance(request.data, dict):
            raise BadInput(_("Send an object with “value” and “revision”."))
        revision = request.data.get("revision")
        value = save_answer(self.membership, attempt_id, question_id, request.data.get("value"), revision)
        return Response({"value": value, "revision": revision})


class Submit(SittingView):
    @api_shapes.submit
    def post(self, request: Request, attempt_id: UUID) -> Response:
        return Response(_attempt_json(submit_attempt(own_attempt(self.membership, attempt_id))))


class AttemptImage(SittingView):
    @api_shapes.image
    def get(self, request: Request, attempt_id: UUID, digest: str) -> HttpResponse:
        return Sheet(own_attempt(self.membership, attempt_id)).image(digest)


def _standing_json(standing: Standing) -> dict[str, Any]:
    return {
        "id": standing.assignment.pk,
        "title": standing.assignment.title,
        "status": standing.phase,
        "opens_at": standing.assignment.opens_at,
        "closes_at": standing.closes_at,
        "minutes": standing.minutes,
        "attempts": [attempt.pk for attempt in standing.attempts],
        "attempts_left": standing.attempts_left,
        "score": _number(standing.score),
        "total": _number(standing.total),
    }


def _paper_json(sheet: Sheet) -> dict[str, Any]:
    attempt = sheet.attempt
    return {
        "id": attempt.pk,
        "assignment": attempt.assignment_id,
        "status": attempt.ending or "open",
        "deadline": attempt.deadline,
        "questions": [_question_json(question) for question in sheet.shown],
    }


def _attempt_json(attempt: Attempt) -> dict[str, Any]:
    sheet = Sheet(attempt, IMAGE_ROUTE)
    data = _paper_json(sheet)
    data["answers"] = {
        answer.item.label: {"value": answer.value, "revision": answer.revision}
        for answer in sheet.answers
        if answer.revision != NEVER_SAVED
    }
    if attempt.finished_at:
        standing = standing_at(attempt)
        data["score"] = _number(attempt.score) if standing.released.scores else None
        data["total"] = _number(standing.total)
        feedback = ((one.question.id, _feedback_json(one)) for one in show_feedback(sheet, standing.released))
        data["feedback"] = {question_id: shown for question_id, shown in feedback if shown}
    return data


def _question_json(question: ShownQuestion) -> dict[str, Any]:
    data = {
        "id": question.id,
        "type": question.type,
        "stem": question.stem,
        "points": _number(Fraction(question.points)),
        "options": [
            {"id": option.id, "text": option.text, **_images_json(option.images)}
            for option in question.options
        ],
        **_images_json(question.images),
    }
    if question.typed:
        data["blank_count"] = len(question.typed)
    if question.passage:
        data["passage"] = question.passage
    return data


def _images_json(images: tuple[ShownImage, ...]) -> dict[str, Any]:
    return {"images": [{"url": image.url, "alt": image.alt} for image in images]} if images else {}


def _feedback_json(feedback: Feedback) -> dict[str, Any]:
    texts = {"explanation": feedback.explanation, "comment": feedback.comment}
    data: dict[str, Any] = {name: text for name, text in texts.items() if text}
    if key := feedback.key:
        accepted = key.choices or [blank.accepted for blank in key.blanks]
        data |= {"status": key.status, "mark": _number(key.mark), "key": accepted}
    return data


def _number(value: Fraction | None) -> int | float | None:
    if value is None:
        return None
    return int(value) if value.denominator == 1 else float(value)
