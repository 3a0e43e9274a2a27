"""The REST routes that start a generation, follow it, stop it and try the rest."""

from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from agents import api_shapes
from agents.generation.reference import read_reference_text
from agents.generation.request import OPTIONS, read_request
from agents.generation.starting import cancel_generation, start_generation, try_the_rest
from agents.models import Generation
from agents.models.generation import PLANNED
from exams.authoring.editing import exam_content
from exams.formats.exam_json import exam_to_json
from schools.access import classes_of
from schools.api.base import SchoolAPIView
from schools.api.describing import describe
from schools.models import SchoolClass
from telemetry.limits import why_waiting
from telemetry.models import Status
from textio.errors import BadInput
from textio.stored_messages import in_readers_language


class Generations(SchoolAPIView):
    @describe("Start writing an exam", {202: api_shapes.ACCEPTED}, body=api_shapes.REQUEST, refusals=[429])
    def post(self, request: Request) -> Response:
        data = request.data
        if not isinstance(data, dict):
            raise BadInput(_("The body must be a JSON object."))
        asked = read_request(**{name: data[name] for name in OPTIONS if data.get(name) is not None})
        generation = start_generation(
            asked,
            started_by=self.membership,
            reference=read_reference_text(data.get("reference")),
            school_class=self._school_class(data.get("class")),
        )
        return _accepted(generation)

    def _school_class(self, named: Any) -> SchoolClass | None:
        try:
            return get_object_or_404(classes_of(self.membership), pk=str(named)) if named else None
        except ValidationError:
            raise BadInput(_("“class” must be the id of a class.")) from None


class OneGeneration(SchoolAPIView):
    @describe("How it is getting on, and its questions so far", {200: api_shapes.GENERATION})
    def get(self, request: Request, generation_id: UUID) -> Response:
        return Response(_as_json(get_object_or_404(Generation, pk=generation_id)))


class Cancel(SchoolAPIView):
    @describe("Stop, keeping the questions written so far", {200: api_shapes.GENERATION})
    def post(self, request: Request, generation_id: UUID) -> Response:
        generation = get_object_or_404(Generation, pk=generation_id)
        cancel_generation(generation)
        return Response(_as_json(generation))


class TryTheRest(SchoolAPIView):
    @describe("Write the questions that are missing", {202: api_shapes.ACCEPTED}, refusals=[429])
    def post(self, request: Request, generation_id: UUID) -> Response:
        return _accepted(try_the_rest(get_object_or_404(Generation, pk=generation_id), self.membership))


def _accepted(generation: Generation) -> Response:
    return Response({"id": generation.pk, "workflow_id": generation.workflow_id}, status=202)


def _as_json(generation: Generation) -> dict[str, Any]:
    # The status first: a run that ends between the two reads must not show as finished with a question short.
    status, error = generation.status, generation.error
    content, progress = exam_content(generation.exam, with_images=True), generation.progress
    if status == Status.CANCELLED:
        status, error = Status.PARTIAL if progress.done else Status.FAILED, _("Cancelled.")
    return {
        "id": generation.pk,
        "workflow_id": generation.workflow_id,
        "status": Status.PENDING if status == PLANNED else status,
        "exam": exam_to_json(content) | {"id": generation.exam_id} if content.questions else None,
        "error": in_readers_language(error) or None,
        "warnings": [
            in_readers_language(each)
            for each in (*generation.warnings, why_waiting(generation.workflow))
            if each
        ],
        "progress": {"done": progress.done, "missing": progress.missing, "total": progress.total},
    }
