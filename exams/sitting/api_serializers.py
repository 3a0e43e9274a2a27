"""What the student's side of the API takes and gives."""

from collections.abc import Mapping
from fractions import Fraction
from types import SimpleNamespace
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from exams.assignments.timing import Phase
from exams.display import ShownQuestion
from exams.marking.status import Status
from exams.models.attempt import NEVER_SAVED
from exams.question_types import all_types
from exams.sitting.feedback import show_feedback
from exams.sitting.sheets import Sheet
from exams.sitting.standings import standing_at
from textio.errors import BadInput
from textio.serializers import ComputedField, NumberField, ScoreField, SparseSerializer, TextsField, TimeField


class StandingSerializer(serializers.Serializer):
    id = serializers.UUIDField(source="assignment.pk")
    title = serializers.CharField(source="assignment.title")
    status = serializers.ChoiceField(Phase.values, source="phase")
    opens_at = TimeField(source="assignment.opens_at")
    closes_at = TimeField(allow_null=True)
    minutes = serializers.IntegerField(allow_null=True)
    attempts = serializers.PrimaryKeyRelatedField(many=True, read_only=True, pk_field=serializers.UUIDField())
    attempts_left = serializers.IntegerField()
    score = ScoreField()
    total = ScoreField()


class ShownImageSerializer(serializers.Serializer):
    url = serializers.CharField()
    alt = serializers.CharField()


class ShownEntrySerializer(SparseSerializer):
    omit_if_empty = ("images",)
    id = serializers.CharField()
    text = serializers.CharField()
    images = ShownImageSerializer(many=True, required=False)


class ShownQuestionSerializer(SparseSerializer):
    """Its type may add counts, such as `blank_count`, and lists that are shaped like `options`."""

    omit_if_empty = ("images", "passage")
    id = serializers.CharField()
    type = serializers.ChoiceField(list(all_types()))
    stem = serializers.CharField()
    points = ComputedField(NumberField(), lambda question: Fraction(question.points))
    options = ShownEntrySerializer(source="served.options", many=True, required=False)
    images = ShownImageSerializer(many=True, required=False)
    passage = serializers.CharField(required=False)

    def to_representation(self, question: ShownQuestion) -> dict[str, Any]:
        data, entries = super().to_representation(question), self.fields["options"].to_representation
        for name, served in question.served.items():
            if name not in data:
                data[name] = served if isinstance(served, int) else entries(served)
        return data | {"passage": data.pop("passage")} if question.passage else data  # it comes last


class PaperSerializer(serializers.Serializer):
    id = serializers.UUIDField(source="attempt.pk")
    assignment = serializers.UUIDField(source="attempt.assignment_id")
    status = ComputedField(
        str, lambda sheet: sheet.attempt.ending or "open", "`open`, `submitted`, `time_up` or `closed`."
    )
    deadline = TimeField(source="attempt.deadline", allow_null=True)
    questions = ShownQuestionSerializer(source="shown", many=True)


class AnswerSerializer(serializers.Serializer):
    value = serializers.ListField(
        child=serializers.CharField(allow_blank=True),
        help_text="Ids of what was served, or typed texts. An empty list clears it.",
    )
    revision = serializers.IntegerField(min_value=0, max_value=2**53 - 1, help_text="Rises with each change.")

    def to_internal_value(self, data: Any) -> tuple[Any, Any]:
        """`save_answer` judges both, as it does for the pages."""
        if not isinstance(data, Mapping):
            raise BadInput(_("Send an object with “value” and “revision”."))
        return data.get("value"), data.get("revision")


class FeedbackSerializer(SparseSerializer):
    omit_if_empty = ("explanation", "comment")
    explanation = serializers.CharField(required=False)
    comment = serializers.CharField(required=False)
    status = serializers.ChoiceField(Status.values, source="key.status", required=False)
    mark = ScoreField(source="key.mark", required=False)
    key = serializers.ListField(
        source="key.accepted",
        child=TextsField(),
        required=False,
        help_text="Each right `value`, or each blank's accepted answers.",
    )


class AttemptSerializer(PaperSerializer):
    """`score`, `total` and `feedback` come once it has ended."""

    answers = serializers.DictField(source="saved", child=AnswerSerializer())
    score = ScoreField(required=False, help_text="Null until released.")
    total = NumberField(required=False)
    feedback = serializers.DictField(child=FeedbackSerializer(), required=False)

    def to_representation(self, sheet: Sheet) -> dict[str, Any]:
        saved = {answer.item.label: answer for answer in sheet.answers if answer.revision != NEVER_SAVED}
        shown = SimpleNamespace(attempt=sheet.attempt, shown=sheet.shown, saved=saved)
        if sheet.attempt.finished_at:
            standing = standing_at(sheet.attempt)
            shown.score = sheet.attempt.score if standing.released.scores else None
            shown.total = standing.total
            feedback = show_feedback(sheet, standing.released)
            shown.feedback = {
                one.question.id: one for one in feedback if one.key or one.explanation or one.comment
            }
        return super().to_representation(shown)
