"""The REST routes of a conversation. A student reaches only their own."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from schools.api.access import IsMember, IsStaff, IsStudent
from schools.api.base import SchoolAPIView
from schools.api.schema import describe
from tutor.catalogue import all_scenarios
from tutor.conversation import serializers
from tutor.conversation.errors import Refused
from tutor.conversation.hints import ask_for_help
from tutor.conversation.lifecycle import end_conversation, start_conversation
from tutor.conversation.oversight import alerts_for
from tutor.conversation.switch import SwitchedOff, require_tutor
from tutor.conversation.turns import take_turn
from tutor.conversation.web_threads import on_a_web_thread
from tutor.conversation.words import tap_word
from tutor.models import Conversation


class Scenarios(SchoolAPIView):
    permission_classes = (IsMember,)

    @describe("List the school's scenarios", {200: serializers.ScenarioListSerializer})
    def get(self, request: Request) -> Response:
        if not self.membership.is_staff:
            require_tutor(self.membership.school)
        return Response(serializers.ScenarioListSerializer({"results": all_scenarios()}).data)


class Alerts(SchoolAPIView):
    permission_classes = (IsStaff,)

    @describe(
        "List safety alerts: a teacher's, or the school's", {200: serializers.AlertSerializer(many=True)}
    )
    def get(self, request: Request) -> Response:
        alerts = alerts_for(self.membership).select_related("conversation__student__user", "author__user")
        return self.page(serializers.AlertSerializer, alerts)


class _StudentView(SchoolAPIView):
    permission_classes = (IsStudent,)
    needs_tutor = True

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if self.needs_tutor:
            require_tutor(self.membership.school)

    def own(self) -> QuerySet[Conversation]:
        return self.membership.tutor_conversations.all()

    def conversation(self, conversation_id: UUID) -> Conversation:
        conversation = get_object_or_404(self.own(), pk=conversation_id)
        conversation.school = self.membership.school
        return conversation

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Refused):
            return Response({"detail": str(exc), "code": exc.code}, status=409)
        if isinstance(exc, SwitchedOff):
            return Response({"detail": str(exc), "code": "tutor_off"}, status=403)
        return super().handle_exception(exc)


class Conversations(_StudentView):
    @describe("List your conversations", {200: serializers.ConversationSerializer(many=True)})
    def get(self, request: Request) -> Response:
        return self.page(serializers.ConversationSerializer, self.own())

    @describe(
        "Start a conversation",
        {201: serializers.StartedSerializer},
        body=serializers.NewConversationSerializer,
        refusals=[429],
    )
    def post(self, request: Request) -> Response:
        asked = self.parsed(serializers.NewConversationSerializer)
        conversation = start_conversation(self.membership, asked.pop("scenario"), **asked)
        return Response(serializers.StartedSerializer(conversation).data, status=201)


class OneConversation(_StudentView):
    @describe(
        "Read a conversation, with the corrections that have arrived", {200: serializers.TranscriptSerializer}
    )
    def get(self, request: Request, conversation_id: UUID) -> Response:
        return Response(serializers.TranscriptSerializer(self.conversation(conversation_id)).data)


class Turns(_StudentView):
    needs_tutor = False  # `take_turn` refuses all but a worrying message

    @describe(
        "Take a turn",
        {200: serializers.AnsweredTurnSerializer},
        body=serializers.MessageSerializer,
        refusals=[409, 429, 503],
        details="The same Idempotency-Key header, or `idempotency_key`, gets the same turn again.",
    )
    def post(self, request: Request, conversation_id: UUID) -> Response:
        conversation, asked = self.conversation(conversation_id), self.parsed(serializers.MessageSerializer)
        key = request.headers.get("Idempotency-Key") or asked["idempotency_key"] or asked["request_id"]
        with on_a_web_thread():
            turn = take_turn(conversation, asked["text"], str(key or ""))
        return Response(serializers.AnsweredTurnSerializer(turn).data)


class Help(_StudentView):
    @describe("Ask for the next step of help", {200: serializers.HintSerializer}, refusals=[409, 429, 503])
    def post(self, request: Request, conversation_id: UUID) -> Response:
        return Response(serializers.HintSerializer(ask_for_help(self.conversation(conversation_id))).data)


class Words(_StudentView):
    @describe(
        "Look a word up",
        {200: serializers.MeaningSerializer},
        body=serializers.WordSerializer,
        refusals=[429, 503],
    )
    def post(self, request: Request, conversation_id: UUID) -> Response:
        meaning = tap_word(
            self.conversation(conversation_id), self.parsed(serializers.WordSerializer)["word"]
        )
        return Response(serializers.MeaningSerializer(meaning).data)


class End(_StudentView):
    @describe("End a conversation", {200: serializers.ClosingReportSerializer})
    def post(self, request: Request, conversation_id: UUID) -> Response:
        return Response(
            serializers.ClosingReportSerializer(end_conversation(self.conversation(conversation_id))).data
        )


class Report(_StudentView):
    @describe("Read the closing report", {200: serializers.ClosingReportSerializer}, refusals=[409])
    def get(self, request: Request, conversation_id: UUID) -> Response:
        conversation = self.conversation(conversation_id)
        if not conversation.ended:
            raise Refused(_("The report comes when the conversation has ended."))
        return Response(serializers.ClosingReportSerializer(conversation).data)


urlpatterns = [
    path("scenarios/", Scenarios.as_view()),
    path("alerts/", Alerts.as_view()),
    path("conversations/", Conversations.as_view()),
    path("conversations/<uuid:conversation_id>/", OneConversation.as_view()),
    path("conversations/<uuid:conversation_id>/turns/", Turns.as_view()),
    path("conversations/<uuid:conversation_id>/help/", Help.as_view()),
    path("conversations/<uuid:conversation_id>/words/", Words.as_view()),
    path("conversations/<uuid:conversation_id>/end/", End.as_view()),
    path("conversations/<uuid:conversation_id>/report/", Report.as_view()),
]
