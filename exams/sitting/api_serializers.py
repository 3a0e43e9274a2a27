"""What the student's side of the API takes and gives."""

from collections.abc import Mapping
from fractions import Fraction
from types import SimpleNamespace
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from exams.assignments.timing import Phase
from exams.display import ShownQuestion, show_sections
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
    opens_at = TimeField(source="terms.opens_at")
    closes_at = TimeField(allow_null=True)
    minutes = serializers.IntegerField(allow_null=True)
    attempts = serializers.PrimaryKeyRelatedField(many=True, read_only=True, pk_field=serializers.UUIDField())
    attempts_left = serializers.IntegerField()
    score = ScoreField()
    total = ScoreField()
    incomplete = serializers.BooleanField(source="is_incomplete", help_text="Some answers await a teacher.")
    needs_access_code = serializers.BooleanField()


class StartSerializer(serializers.Serializer):
    access_code = serializers.CharField(max_length=100, required=False, allow_blank=True)


class ShownImageSerializer(serializers.Serializer):
    url = serializers.CharField()
    alt = serializers.CharField()


class PhotoSerializer(serializers.Serializer):
    id = serializers.CharField()
    url = serializers.CharField()


class PhotoUploadSerializer(serializers.Serializer):
    photo = serializers.FileField(help_text="A JPEG, PNG, WebP or GIF of up to 20 MB.")


class ShownSectionSerializer(serializers.Serializer):
    id = serializers.CharField()
    title = serializers.CharField(allow_blank=True)
    instructions = serializers.CharField(allow_blank=True)
    points = ComputedField(NumberField(), lambda section: Fraction(section.points))


class ShownEntrySerializer(SparseSerializer):
    omit_if_empty = ("images",)
    id = serializers.CharField()
    text = serializers.CharField()
    images = ShownImageSerializer(many=True, required=False)


class ShownQuestionSerializer(SparseSerializer):
    """Its type may add counts, such as `blank_count`, and lists that are shaped like `options`."""

    omit_if_empty = ("section", "part", "images", "passage_images", "photos", "passage")
    id = serializers.CharField()
    number = serializers.CharField(source="label", help_text="As the student's page shows it: `21 (1)`.")
    section = serializers.CharField(required=False)
    part = serializers.CharField(required=False)
    type = serializers.ChoiceField(list(all_types()))
    stem = serializers.CharField()
    points = ComputedField(NumberField(), lambda question: Fraction(question.points))
    options = ShownEntrySerializer(source="served.options", many=True, required=False)
    images = ShownImageSerializer(many=True, required=False)
    passage_images = ShownImageSerializer(many=True, required=False)
    photos = PhotoSerializer(many=True, required=False, help_text="Of the student's working.")
    passage = serializers.CharField(required=False)

    def to_representation(self, question: ShownQuestion) -> dict[str, Any]:
        data, entries = super().to_representation(question), self.fields["options"].to_representation
        for name, served in question.served.items():
            if name not in data:
                data[name] = served if isinstance(served, int) else entries(served)
        return data | {"passage": data.pop("passage")} if question.passage else data  # it comes last


def _sections(sheet: Sheet) -> list[Any]:
    sections = sheet.attempt.assignment.sections
    return [one for one in show_sections(sheet.shown, sections) if one.id] if sections else []


class PaperSerializer(serializers.Serializer):
    id = serializers.UUIDField(source="attempt.pk")
    assignment = serializers.UUIDField(source="attempt.assignment_id")
    status = ComputedField(
        str, lambda sheet: sheet.attempt.ending or "open", "`open`, `submitted`, `time_up` or `closed`."
    )
    deadline = TimeField(source="attempt.deadline", allow_null=True)
    instructions = serializers.CharField(source="attempt.assignment.instructions", allow_blank=True)
    sections = ComputedField(ShownSectionSerializer(many=True), _sections)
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


class MarkedLineSerializer(serializers.Serializer):
    text = serializers.CharField()
    points = NumberField()
    earned = serializers.BooleanField(allow_null=True, help_text="Null unless it was marked by the rubric.")


class FeedbackSerializer(SparseSerializer):
    omit_if_empty = ("explanation", "comment", "model_answer", "rubric")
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
    model_answer = serializers.CharField(source="key.sample", required=False)
    rubric = MarkedLineSerializer(source="key.lines", many=True, required=False)


class AttemptSerializer(PaperSerializer):
    """`score`, `total`, `unmarked` and `feedback` come once it has ended."""

    answers = serializers.DictField(source="saved", child=AnswerSerializer())
    score = ScoreField(required=False, help_text="Null until released.")
    total = NumberField(required=False, help_text="What this attempt's own questions are worth.")
    unmarked = serializers.IntegerField(
        required=False, help_text="Comes with the score, which is incomplete until this is 0."
    )
    feedback = serializers.DictField(child=FeedbackSerializer(), required=False)

    def to_representation(self, sheet: Sheet) -> dict[str, Any]:
        saved = {answer.item.label: answer for answer in sheet.answers if answer.revision != NEVER_SAVED}
        shown = SimpleNamespace(attempt=sheet.attempt, shown=sheet.shown, saved=saved)
        if sheet.attempt.finished_at:
            standing = standing_at(sheet.attempt)
            shown.score = sheet.attempt.score if standing.released.scores else None
            shown.total = sheet.attempt.out_of
            if standing.released.scores:
                shown.unmarked = sheet.attempt.unmarked
            feedback = show_feedback(sheet, standing.released)
            shown.feedback = {
                one.question.id: one for one in feedback if one.key or one.explanation or one.comment
            }
        return super().to_representation(shown)
