"""Exam JSON in the API. `exam_json` reads and writes it, and each type's dataclass gives its schema."""

from dataclasses import MISSING, dataclass, fields
from typing import Any, Literal, Union

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from pydantic import Field, TypeAdapter, create_model
from rest_framework import serializers

from exams import limits
from exams.authoring.edits import exam_content
from exams.formats.exam_json import FORMAT_TAG, exam_from_json, exam_to_json
from exams.models import Exam
from exams.question_types import QuestionType, all_types
from exams.questions import ExamContent, Language, Mistake, Question
from exams.variables.as_json import VariableJson

_EXAMPLE = {
    "type": "single",
    "stem": "How many sides has a hexagon?",
    "options": [{"text": "5", "correct": False}, {"text": "6", "correct": True}],
}


@dataclass(frozen=True)
class QuestionMistake(Mistake):  # in the schema, "Mistake" is the tutor's
    """A wrong answer that students often give, with its name."""


class QuestionField(serializers.Field):
    """A question of any type."""


class QuestionSchema(OpenApiSerializerFieldExtension):
    target_class = QuestionField

    def map_serializer_field(self, auto_schema: Any, direction: str) -> dict[str, Any]:
        any_type: Any = Union[*map(_model_of, all_types().values())]
        schema = TypeAdapter(any_type).json_schema(ref_template="#/components/schemas/{model}")
        for name, part in schema.pop("$defs").items():
            auto_schema.registry.register_on_missing(ResolvedComponent(name, "schemas", part, name))
        return schema


def _model_of(kind: QuestionType) -> Any:
    """In JSON, the body's fields stand beside the question's."""
    flat: dict[str, Any] = {
        each.name: (each.type, ... if each.default is MISSING else each.default)
        for each in (*fields(Question), *fields(kind.body_class))
        if each.name != "body"
    }
    flat["variables"] = (dict[str, VariableJson], {})
    flat["mistakes"] = (list[QuestionMistake], Field([], max_length=limits.MAX_OPTIONS))
    flat["type"] = (Literal[kind.name], ...)
    return create_model(f"{kind.name.title()}Question", **flat)


class SectionSerializer(serializers.Serializer):
    id = serializers.CharField(max_length=limits.MAX_ID)
    title = serializers.CharField(required=False, max_length=limits.MAX_NAME)
    instructions = serializers.CharField(required=False, max_length=limits.MAX_TEXT)
    draw = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=limits.MAX_QUESTIONS,
        help_text="How many of its questions each attempt gets. 0 is all of them.",
    )


@extend_schema_serializer(
    examples=[OpenApiExample("Shapes", {"format": FORMAT_TAG, "questions": [_EXAMPLE]}, request_only=True)]
)
class ExamSerializer(serializers.Serializer):
    """A question's `check` is ignored in a request."""

    format = serializers.ChoiceField([FORMAT_TAG])
    title = serializers.CharField(required=False, max_length=limits.MAX_NAME)
    language = serializers.ChoiceField(Language.values, required=False)
    subject = serializers.CharField(required=False, max_length=limits.MAX_SUBJECT)
    grade = serializers.IntegerField(required=False, min_value=1, max_value=12)
    instructions = serializers.CharField(required=False, max_length=limits.MAX_TEXT)
    target_points = serializers.FloatField(required=False, min_value=0, max_value=int(limits.MAX_TOTAL))
    sections = serializers.ListField(
        child=SectionSerializer(), required=False, max_length=limits.MAX_SECTIONS
    )
    questions = serializers.ListField(child=QuestionField(), max_length=limits.MAX_QUESTIONS)

    def run_validation(self, data: Any) -> ExamContent:
        return exam_from_json(data)

    def to_representation(self, content: Any) -> dict[str, Any]:
        return exam_to_json(content)


class StoredExamSerializer(ExamSerializer):
    id = serializers.UUIDField()

    def to_representation(self, exam: Exam) -> dict[str, Any]:
        return {"id": str(exam.pk), **exam_to_json(exam_content(exam, with_images=True))}
