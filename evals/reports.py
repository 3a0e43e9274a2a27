"""Runs and comparisons as the API and the command give them."""

from typing import Any

from rest_framework import serializers

from evals.comparison import Change
from evals.models import CaseResult
from evals.scorers.shape import Result
from evals.summary import Summary, is_right_without_tool
from telemetry.costs import Cost
from telemetry.models import Status
from textio.serializers import ComputedField, TextsField


class RunHeadingSerializer(serializers.Serializer):
    suite = serializers.CharField(source="run.suite")
    passed = serializers.IntegerField(source="counts.passed")
    failed = serializers.IntegerField(source="counts.failed")
    errors = serializers.IntegerField(source="counts.errors")
    unscored = serializers.IntegerField(source="counts.unscored")
    not_run = serializers.IntegerField(source="counts.not_run")
    pass_rate = serializers.FloatField(allow_null=True, help_text="Of the cases that passed or failed.")
    interval = serializers.ListField(
        child=serializers.FloatField(), allow_null=True, help_text="The pass rate's 95% Wilson interval."
    )
    id = serializers.UUIDField(source="run.pk")
    workflow_id = serializers.UUIDField(source="run.workflow_id", allow_null=True)
    kind = serializers.CharField(source="run.kind")
    status = serializers.ChoiceField(Status.values, source="run.status")
    error = serializers.CharField(source="run.workflow.error", default="", read_only=True)
    created_at = ComputedField(str, lambda summary: summary.run.created_at.isoformat())
    model = serializers.CharField(source="run.model")


class CostSerializer(serializers.Serializer):
    amounts = serializers.SerializerMethodField()
    unpriced_calls = serializers.IntegerField(source="unpriced")

    def get_amounts(self, cost: Cost) -> dict[str, float] | None:
        return {currency: float(amount) for currency, amount in cost.amounts.items()} or None


class LatencySerializer(serializers.Serializer):
    mean = serializers.FloatField()
    p50 = serializers.FloatField()
    p95 = serializers.FloatField()


class RunFiguresSerializer(RunHeadingSerializer):
    """Each kind of suite adds figures of its own."""

    latency = LatencySerializer(allow_null=True)
    tokens = serializers.DictField(child=serializers.IntegerField(allow_null=True))
    cost = CostSerializer()
    judge_cost = CostSerializer(allow_null=True)
    right_without_calculator = serializers.IntegerField(source="right_without_tool")
    suspect_checks = TextsField(source="suspects")
    models = serializers.DictField(source="run.roles", child=serializers.CharField())
    prompt_versions = serializers.DictField(child=TextsField())
    settings = serializers.DictField(source="run.settings")

    def to_representation(self, summary: Summary) -> dict[str, Any]:
        return super().to_representation(summary) | summary.figures


class CaseCheckSerializer(serializers.Serializer):
    name = serializers.CharField()
    result = serializers.ChoiceField(Result.values)
    detail = serializers.CharField()


class CaseToolSerializer(serializers.Serializer):
    name = serializers.CharField()
    arguments = serializers.CharField()
    succeeded = serializers.BooleanField()
    error = serializers.CharField()


class CaseSerializer(serializers.Serializer):
    """Each kind of suite adds details of its own."""

    id = serializers.CharField(source="case_id")
    status = serializers.ChoiceField(Result.values)
    reply = serializers.CharField()
    error = serializers.CharField()
    checks = CaseCheckSerializer(many=True)
    right_without_calculator = ComputedField(bool, is_right_without_tool)
    tools = CaseToolSerializer(many=True)
    seconds = serializers.FloatField(allow_null=True)
    trace = serializers.CharField(source="trace_url", allow_null=True)

    def to_representation(self, result: CaseResult) -> dict[str, Any]:
        data = super().to_representation(result)
        return data | result.details | data


class RunSerializer(RunFiguresSerializer):
    cases = CaseSerializer(source="results", many=True)


class ComparedCaseSerializer(serializers.Serializer):
    id = serializers.CharField(source="case_id")
    change = serializers.ChoiceField(Change.values)
    before = CaseSerializer(allow_null=True)
    after = CaseSerializer(allow_null=True)


class ComparisonSerializer(serializers.Serializer):
    verdict = serializers.ChoiceField(["better", "worse", "unclear"], source="balance.verdict")
    p_value = serializers.FloatField(source="balance.p_value")
    better = serializers.IntegerField(source="counts.better")
    worse = serializers.IntegerField(source="counts.worse")
    same = serializers.IntegerField(source="counts.same")
    edited = serializers.IntegerField(source="counts.edited")
    unpaired = serializers.IntegerField(source="counts.unpaired")
    differences = serializers.DictField(child=TextsField())
    before = RunFiguresSerializer()
    after = RunFiguresSerializer()
    cases = ComparedCaseSerializer(source="pairs", many=True)
