"""The REST routes that start a generation, follow it, stop it and try the rest."""

from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema_field, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from agents.generation.access import generation_to_edit, generation_to_read
from agents.generation.actions import cancel_generation, start_generation, try_the_rest
from agents.generation.parallel_papers import start_parallel_to
from agents.generation.reference import read_reference_text
from agents.generation.request import MAX_COUNT, MAX_NOTES, MAX_TOPICS, PRESETS, Mix, read_request
from agents.generation.type_writers import type_writers
from agents.models import Generation
from agents.models.generation import PLANNED
from exams.authoring.serializers import StoredExamSerializer
from exams.limits import MAX_NAME, MAX_SUBJECT
from exams.models import Exam
from exams.questions import Difficulty, Language
from exams.sharing.access import exam_to_read
from schools.access import current_classes_of
from schools.api.base import SchoolAPIView
from schools.api.schema import AcceptedSerializer, describe
from schools.models import Membership, SchoolClass
from telemetry.limits import why_waiting
from telemetry.models import Status
from textio.errors import BadInput
from textio.serializers import PlainRequestSerializer, TextsField
from textio.stored_messages import in_readers_language


@extend_schema_field(str | list[dict[str, Any]])
class PlanField(serializers.Field):
    """`read_plan` judges it."""


@extend_schema_serializer(examples=[OpenApiExample("Fractions", {"subject": "math", "grade": 4, "count": 5})])
class NewGenerationSerializer(PlainRequestSerializer):
    """Give `subject`, `grade`, and `count` or `plan`. Or give `like`."""

    subject = serializers.CharField(max_length=MAX_SUBJECT, required=False)
    grade = serializers.IntegerField(min_value=1, max_value=12, required=False)
    count = serializers.IntegerField(min_value=1, max_value=MAX_COUNT, required=False)
    plan = PlanField(
        required=False,
        help_text="Sections, in place of `count` and `types`: `single:10x3,blank:6x3`, a list of "
        f"`{{type, count, points, title}}`, or a preset ({', '.join(PRESETS)}).",
    )
    like = serializers.UUIDField(required=False, help_text="An exam's id: write a paper parallel to it.")
    types = serializers.MultipleChoiceField(choices=list(type_writers()), required=False)
    difficulty = serializers.ChoiceField([*Difficulty.values, *Mix.values], required=False)
    language = serializers.ChoiceField(Language.values, required=False)
    topics = TextsField(
        child=serializers.CharField(max_length=MAX_NAME), max_length=MAX_TOPICS, required=False
    )
    notes = serializers.CharField(max_length=MAX_NOTES, required=False)
    focus = serializers.CharField(max_length=MAX_NOTES, required=False)
    title = serializers.CharField(max_length=MAX_NAME, required=False)
    reference = serializers.CharField(required=False, help_text="Text or a URL.")
    reuse = serializers.BooleanField(default=False, help_text="Take checked questions from the bank first.")
    use_library = serializers.BooleanField(default=True)

    def get_fields(self) -> dict[str, Any]:
        about = "Avoid the questions that this class has been set."
        return {**super().get_fields(), "class": serializers.UUIDField(required=False, help_text=about)}


class ProgressSerializer(serializers.Serializer):
    done = serializers.IntegerField()
    missing = serializers.IntegerField()
    total = serializers.IntegerField()


class GenerationSerializer(AcceptedSerializer):
    status = serializers.ChoiceField([status for status in Status.values if status != Status.CANCELLED])
    exam = StoredExamSerializer(allow_null=True, help_text="The questions so far; null before the first.")
    error = serializers.CharField(allow_null=True)
    warnings = TextsField()
    progress = ProgressSerializer()

    def to_representation(self, generation: Generation) -> dict[str, Any]:
        # The status first: a run that ends between two reads must not show as finished with a question short.
        status, error = generation.status, generation.error
        progress = generation.progress
        if status == Status.CANCELLED:
            status, error = Status.PARTIAL if progress.done else Status.FAILED, _("Cancelled.")
        warnings = filter(None, (*generation.warnings, why_waiting(generation.workflow)))
        shown = {
            "status": Status.PENDING if status == PLANNED else status,
            "exam": generation.exam if generation.exam.items.exists() else None,
            "error": in_readers_language(error) or None,
            "warnings": map(in_readers_language, warnings),
            "progress": progress,
        }
        return super().to_representation(vars(generation) | shown)


class Generations(SchoolAPIView):
    @describe(
        "Start writing an exam", {202: AcceptedSerializer}, body=NewGenerationSerializer, refusals=[429]
    )
    def post(self, request: Request) -> Response:
        asked = self.parsed(NewGenerationSerializer)
        if "like" in asked:
            generation = start_parallel_to(
                _exam(self.membership, asked.pop("like")), asked, started_by=self.membership
            )
            return Response(AcceptedSerializer(generation).data, status=202)
        reference, school_class = asked.pop("reference", None), asked.pop("class", None)
        generation = start_generation(
            read_request(**asked),
            started_by=self.membership,
            reference=read_reference_text(reference),
            school_class=self._school_class(school_class),
        )
        return Response(AcceptedSerializer(generation).data, status=202)

    def _school_class(self, named: Any) -> SchoolClass | None:
        try:
            return get_object_or_404(current_classes_of(self.membership), pk=str(named)) if named else None
        except ValidationError:
            raise BadInput(_("“class” must be the id of a class.")) from None


def _exam(person: Membership, named: Any) -> Exam:
    try:
        return exam_to_read(person, str(named))
    except ValidationError:
        raise BadInput(_("“like” must be the id of an exam.")) from None


class OneGeneration(SchoolAPIView):
    @describe("How it is getting on, and its questions so far", {200: GenerationSerializer})
    def get(self, request: Request, generation_id: UUID) -> Response:
        return Response(GenerationSerializer(generation_to_read(self.membership, generation_id)).data)


class Cancel(SchoolAPIView):
    @describe("Stop, keeping the questions written so far", {200: GenerationSerializer})
    def post(self, request: Request, generation_id: UUID) -> Response:
        generation = generation_to_edit(self.membership, generation_id)
        cancel_generation(generation)
        return Response(GenerationSerializer(generation).data)


class TryTheRest(SchoolAPIView):
    @describe("Write the questions that are missing", {202: AcceptedSerializer}, refusals=[429])
    def post(self, request: Request, generation_id: UUID) -> Response:
        generation = try_the_rest(generation_to_edit(self.membership, generation_id), self.membership)
        return Response(AcceptedSerializer(generation).data, status=202)


urlpatterns = [
    path("generations/", Generations.as_view()),
    path("generations/<uuid:generation_id>/", OneGeneration.as_view()),
    path("generations/<uuid:generation_id>/cancel/", Cancel.as_view()),
    path("generations/<uuid:generation_id>/retry/", TryTheRest.as_view()),
]
