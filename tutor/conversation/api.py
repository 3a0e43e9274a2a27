"""The REST routes of a conversation. A student reaches only their own."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from schools.api.access import IsMember, IsStaff, IsStudent
from schools.api.base import SchoolAPIView
from schools.api.describing import PAGING, describe, page_of
from textio.errors import BadInput
from tutor.conversation import api_shapes as shapes
from tutor.conversation.errors import Refused
from tutor.conversation.helping import ask_for_help
from tutor.conversation.starting import end_conversation, start_conversation
from tutor.conversation.switch import SwitchedOff, require_tutor
from tutor.conversation.turns import take_turn
from tutor.conversation.waiting import on_a_web_thread
from tutor.conversation.words import tap_word
from tutor.models import Conversation
from tutor.scenarios.catalogue import all_scenarios
from tutor.teaching.oversight import alerts_for

_KEY_FIELDS = ("idempotency_key", "request_id")


class Scenarios(SchoolAPIView):
    permission_classes = (IsMember,)

    @describe("List the school's scenarios", {200: page_of(shapes.SCENARIO)})
    def get(self, request: Request) -> Response:
        if not self.membership.is_staff:
            require_tutor(self.membership.school)
        return Response({"results": [scenario.content for scenario in all_scenarios()], "next": None})


class Alerts(SchoolAPIView):
    permission_classes = (IsStaff,)

    @describe("List safety alerts: a teacher's, or the school's", {200: page_of(shapes.ALERT)}, query=PAGING)
    def get(self, request: Request) -> Response:
        alerts = alerts_for(self.membership).select_related("conversation__student__user", "author__user")
        return self.get_paginated_response(
            [shapes.alert(one) for one in self.paginate_queryset(alerts) or ()]
        )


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

    def text(self, name: str, *, needed: bool = True) -> str:
        data = self.request.data
        if not isinstance(data, dict):
            raise BadInput(_("The body must be a JSON object."))
        value = data.get(name)
        if not isinstance(value, str) and (needed or value is not None):
            raise BadInput(_("“{field}” must be text.").format(field=name))
        return value or ""

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Refused):
            return Response({"detail": str(exc), "code": exc.code}, status=409)
        if isinstance(exc, SwitchedOff):
            return Response({"detail": str(exc), "code": "tutor_off"}, status=403)
        return super().handle_exception(exc)


class Conversations(_StudentView):
    @describe("List your conversations", {200: page_of(shapes.STATE)}, query=PAGING)
    def get(self, request: Request) -> Response:
        return self.get_paginated_response(
            [shapes.state(one) for one in self.paginate_queryset(self.own()) or ()]
        )

    @describe("Start a conversation", {201: shapes.STARTED}, body=shapes.START, refusals=[429])
    def post(self, request: Request) -> Response:
        choices = {name: self.text(name, needed=False) for name in ("style", "corrections")}
        conversation = start_conversation(self.membership, self.text("scenario"), **choices)
        return Response(shapes.started(conversation), status=201)


class OneConversation(_StudentView):
    @describe("Read a conversation, with the corrections that have arrived", {200: shapes.TRANSCRIPT})
    def get(self, request: Request, conversation_id: UUID) -> Response:
        return Response(shapes.transcript(self.conversation(conversation_id)))


class Turns(_StudentView):
    needs_tutor = False  # `take_turn` refuses all but a worrying message

    @describe(
        "Take a turn",
        {200: shapes.TURN},
        body=shapes.MESSAGE,
        refusals=[409, 429, 503],
        details="The same Idempotency-Key header, or `idempotency_key`, gets the same turn again.",
    )
    def post(self, request: Request, conversation_id: UUID) -> Response:
        conversation, text = self.conversation(conversation_id), self.text("text")
        keys = [request.headers.get("Idempotency-Key"), *(request.data.get(name) for name in _KEY_FIELDS)]
        with on_a_web_thread():
            turn = take_turn(conversation, text, next((str(key) for key in keys if key), ""))
        return Response(shapes.answered(turn))


class Help(_StudentView):
    @describe("Ask for the next step of help", {200: shapes.HINT}, refusals=[409, 429, 503])
    def post(self, request: Request, conversation_id: UUID) -> Response:
        return Response(shapes.hint(ask_for_help(self.conversation(conversation_id))))


class Words(_StudentView):
    @describe("Look a word up", {200: shapes.MEANING}, body=shapes.WORD, refusals=[429, 503])
    def post(self, request: Request, conversation_id: UUID) -> Response:
        return Response(vars(tap_word(self.conversation(conversation_id), self.text("word"))))


class End(_StudentView):
    @describe("End a conversation", {200: shapes.REPORT})
    def post(self, request: Request, conversation_id: UUID) -> Response:
        return Response(shapes.report(end_conversation(self.conversation(conversation_id))))


class Report(_StudentView):
    @describe("Read the closing report", {200: shapes.REPORT}, refusals=[409])
    def get(self, request: Request, conversation_id: UUID) -> Response:
        conversation = self.conversation(conversation_id)
        if not conversation.ended:
            raise Refused(_("The report comes when the conversation has ended."))
        return Response(shapes.report(conversation))
