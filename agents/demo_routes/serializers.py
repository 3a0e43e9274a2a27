"""What the demo's routes take and give."""

from drf_spectacular.utils import (
    OpenApiExample,
    PolymorphicProxySerializer,
    extend_schema_field,
    extend_schema_serializer,
)
from rest_framework import serializers

from agents.generation.request import MAX_NOTES
from telemetry.models import Status


@extend_schema_field(str | int | list[str])
class LooseField(serializers.Field):
    """Whatever the demo's form sends: `read_inputs` judges it."""

    def __init__(self, help_text: str, required: bool = False) -> None:
        super().__init__(help_text=help_text, required=required)


class DemoInputsSerializer(serializers.Serializer):
    subject = serializers.CharField()
    grade = LooseField("`1st` to `12th`, 一年级 to 高三, or a number.", required=True)
    count = LooseField("5 if left out.")
    types = LooseField("A comma list of `singleChoice`, `multipleChoice`, `fillBlank` or `fillInTheBlank`.")
    difficulty = LooseField("`easy` or `low`, `medium`, `hard` or `high`.")
    topics = LooseField("A comma list.")
    language = LooseField("`en` or `zh`.")
    reference = LooseField("Text or a URL.")
    teacher_notes = serializers.CharField(max_length=MAX_NOTES, required=False)
    comments = serializers.CharField(max_length=MAX_NOTES, required=False)


@extend_schema_serializer(examples=[OpenApiExample("Maths", {"inputs": {"subject": "math", "grade": "4th"}})])
class DemoRunSerializer(serializers.Serializer):
    """`response_mode` and `user` are ignored."""

    inputs = DemoInputsSerializer()


class DemoOutputsSerializer(serializers.Serializer):
    body = serializers.JSONField(
        help_text='Text: JSON of `{"message": M}`, where M ends with the exam\'s URL. Or `{"error": text}`.'
    )


class DemoOutcomeSerializer(serializers.Serializer):
    outputs = DemoOutputsSerializer(source="*")
    workflow_id = serializers.UUIDField(required=False)
    exam_id = serializers.UUIDField(required=False)
    status = serializers.ChoiceField([Status.COMPLETED.value, Status.PARTIAL.value], required=False)


class DemoEventSerializer(serializers.Serializer):
    event = serializers.CharField(default="workflow_finished", read_only=True)
    data = DemoOutcomeSerializer(source="*")


class DemoErrorSerializer(serializers.Serializer):
    error = serializers.CharField()


class DemoMessageSerializer(serializers.Serializer):
    message = serializers.CharField(help_text="Ends with the URL of the exam's page.")
    exam_id = serializers.UUIDField()


class DemoReportErrorSerializer(serializers.Serializer):
    status = serializers.CharField(default="error", read_only=True)
    message = serializers.CharField()


class StepReportSerializer(serializers.Serializer):
    name = serializers.CharField()
    status = serializers.ChoiceField(Status.values)
    execution_time = serializers.FloatField(allow_null=True)
    error = serializers.CharField(allow_null=True)


class FiguresField(serializers.DictField):
    child = serializers.FloatField(allow_null=True)


class WorkflowReportSerializer(StepReportSerializer):
    """Calls have `total`, `successful`, `failed` and `success_rate`. A rate or a mean of nothing is null."""

    name = None
    workflow_id = serializers.UUIDField()
    workflow_name = serializers.CharField()
    school = serializers.CharField()
    timestamp = serializers.DateTimeField()
    tool_call_statistics = FiguresField()
    tool_distribution = serializers.DictField(
        child=FiguresField(help_text="Also `average_execution_time` and `average_model_time`.")
    )
    step_statistics = FiguresField(help_text="`total`, `completed`, `failed` and `completion_rate`.")
    model_call_statistics = FiguresField(
        help_text="Also `average_execution_time`, `input_tokens`, `output_tokens` and `calls_without_tokens`."
    )
    performance_metrics = FiguresField(help_text="`average_tool_execution_time`.")
    steps = StepReportSerializer(many=True)


@extend_schema_field(
    PolymorphicProxySerializer(
        "Reports", [WorkflowReportSerializer, WorkflowReportSerializer(many=True)], None, many=False
    )
)
class ReportsField(serializers.Field):
    """One or a list, as `telemetry.report` writes them for exports too."""


class DemoReportSerializer(serializers.Serializer):
    status = serializers.ChoiceField(["success"])
    report = ReportsField()
