"""What the conversation routes take and give."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from textio.errors import BadInput
from textio.serializers import ComputedField, PlainRequestSerializer, TextsField, TimeField
from tutor.conversation.claims import live_claim
from tutor.conversation.corrections import shown_correction
from tutor.conversation.directions import standing_of
from tutor.conversation.hints import current_hint, hint_in_words
from tutor.conversation.memory import shown_so_far
from tutor.conversation.report import closing_report
from tutor.conversation.reviews import is_awaited
from tutor.conversation.suggestions import next_conversation
from tutor.language.lines import MAX_CHARACTERS
from tutor.models import Conversation, CorrectionTime, HelpStep, Hint, SafetyAlert, Style, Turn
from tutor.safety.categories import SAFETY_NOTICE, Category
from tutor.scenarios.scenario import Scenario


class TextsRequestSerializer(PlainRequestSerializer):
    def run_validation(self, data: Any) -> dict[str, Any]:
        given = super().run_validation(data)
        for name, field in self.fields.items():
            value = given.setdefault(name, None if field.required else "")
            if not isinstance(value, str) and not isinstance(field, serializers.JSONField):
                raise BadInput(_("“{field}” must be text.").format(field=name))
        return given


class NewConversationSerializer(TextsRequestSerializer):
    style = serializers.ChoiceField(Style.values, required=False)
    corrections = serializers.ChoiceField(CorrectionTime.values, required=False)
    scenario = serializers.CharField()


class MessageSerializer(TextsRequestSerializer):
    text = serializers.CharField(max_length=MAX_CHARACTERS)
    idempotency_key = serializers.JSONField(required=False)
    request_id = serializers.JSONField(required=False, help_text="Another name for `idempotency_key`.")


class WordSerializer(TextsRequestSerializer):
    word = serializers.CharField(max_length=40)


class MeaningSerializer(serializers.Serializer):
    word = serializers.CharField()
    level = serializers.CharField(allow_null=True)
    english = serializers.CharField()
    chinese = serializers.CharField()


class DiffPieceSerializer(serializers.Serializer):
    op = serializers.ChoiceField(["same", "removed", "added"])
    text = serializers.CharField()


class CorrectionSerializer(serializers.Serializer):
    original = serializers.CharField()
    corrected = serializers.CharField()
    kind = serializers.CharField(source="kind.value")
    reason = serializers.CharField()
    diff = DiffPieceSerializer(many=True)


class HintSerializer(serializers.Serializer):
    step = serializers.IntegerField()
    kind = serializers.CharField()
    text = serializers.CharField()
    lines = TextsField()

    def to_representation(self, hint: Hint) -> dict[str, Any]:
        lead, lines = hint_in_words(hint)
        return {"step": hint.step, "kind": HelpStep(hint.step).name.lower(), "text": lead, "lines": lines}


class ConversationSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    scenario = serializers.CharField(source="scenario_id")
    status = serializers.ChoiceField(Conversation.Status.values)
    style = serializers.ChoiceField(Style.values)
    stage = serializers.CharField()
    task = serializers.SerializerMethodField(help_text="What the student has to do next.")
    level = ComputedField(
        str,
        lambda conversation: standing_of(conversation).level,
        "Below the scenario's once it has been lowered.",
    )
    scaffold = ComputedField(
        int,
        lambda conversation: standing_of(conversation).progress.help_step,
        "The step of help in force, from 0 to 5.",
    )
    ended = serializers.BooleanField()

    def get_task(self, conversation: Conversation) -> str | None:
        standing = standing_of(conversation)
        task = standing.task.shown if standing.task else standing.stage.exit_condition.sentence
        return None if conversation.ended else task or None


class StartedSerializer(ConversationSerializer):
    reply = serializers.CharField(source="opening")
    identity = serializers.DictField(child=serializers.CharField())
    notice = ComputedField(str, lambda conversation: str(SAFETY_NOTICE))


class TurnSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    text = serializers.CharField(help_text="With personal details removed.")
    reply = serializers.CharField()
    stage = serializers.CharField(source="stage_after")
    correction = ComputedField(CorrectionSerializer(allow_null=True), shown_correction)
    correction_pending = ComputedField(bool, is_awaited)
    assessment = serializers.DictField(child=serializers.IntegerField(), allow_null=True)
    glosses = ComputedField(
        dict[str, str], lambda turn: dict(turn.glosses), "The English for each Chinese word in the message."
    )


class AnsweredTurnSerializer(ConversationSerializer, TurnSerializer):
    help = HintSerializer(allow_null=True)

    def to_representation(self, turn: Turn) -> dict[str, Any]:
        hint = current_hint(turn.conversation)
        helping = {"help": hint and HintSerializer(hint).data}
        return {**ConversationSerializer(turn.conversation).data, **TurnSerializer(turn).data, **helping}


class TranscriptSerializer(ConversationSerializer):
    opening = serializers.CharField()
    turns = TurnSerializer(many=True)
    reply_so_far = ComputedField(
        str | None,
        lambda conversation: shown_so_far(claim.pk) if (claim := live_claim(conversation)) else None,
        "While a turn is being answered: the sentences that have passed the guard.",
    )


class MistakeSerializer(serializers.Serializer):
    correction = CorrectionSerializer()
    times = serializers.IntegerField()


class WordToLearnSerializer(serializers.Serializer):
    word = serializers.CharField(source="text")
    level = ComputedField(str | None, lambda word: word.level or None)
    meaning = serializers.CharField()


class SuggestionSerializer(serializers.Serializer):
    scenario = serializers.CharField(source="scenario.id")
    reason = serializers.CharField()


class FindingsSerializer(serializers.Serializer):
    complete = serializers.BooleanField(source="is_complete", help_text="False while more is on its way.")
    stages_done = serializers.IntegerField()
    scores = serializers.DictField(child=serializers.FloatField(), allow_null=True)
    mistakes = MistakeSerializer(many=True)
    words_to_learn = WordToLearnSerializer(many=True)
    next = SuggestionSerializer()


class ClosingReportSerializer(ConversationSerializer, FindingsSerializer):
    def to_representation(self, conversation: Conversation) -> dict[str, Any]:
        found = vars(closing_report(conversation)) | {"next": next_conversation(conversation.student)}
        return {**ConversationSerializer(conversation).data, **FindingsSerializer(found).data}


class ScenarioSerializer(serializers.Serializer):
    """As it was written, with every field of a scenario file."""

    id = serializers.CharField()
    title = serializers.CharField()
    level = serializers.CharField()
    stages = serializers.ListField()

    def to_representation(self, scenario: Scenario) -> dict[str, Any]:
        return scenario.content


class ScenarioListSerializer(serializers.Serializer):
    results = ScenarioSerializer(many=True)
    next = serializers.CharField(allow_null=True)


class AlertSerializer(serializers.ModelSerializer):
    student = serializers.CharField(source="student.user.username")
    conversation = serializers.UUIDField(source="conversation_id", allow_null=True)
    category = serializers.ChoiceField(Category.values)
    seen = ComputedField(bool, lambda alert: alert.seen_at is not None)
    created_at = TimeField()

    class Meta:
        model = SafetyAlert
        fields = read_only_fields = (
            "id", "student", "conversation", "place", "category", "stopped", "from_model",
            "by_second_reading", "seen", "false_alarm", "created_at",
        )  # fmt: skip
        extra_kwargs = {
            "stopped": {"help_text": "False if the student carried on."},
            "from_model": {"help_text": "The model's reply was the cause, and not the student."},
        }
