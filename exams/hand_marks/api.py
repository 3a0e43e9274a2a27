from uuid import UUID

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from exams.assignments.access import assignments_of
from exams.assignments.hand_in import close_overdue
from exams.assignments.marks import counted_attempt
from exams.assignments.roster import attempts_of
from exams.hand_marks.marks import MAX_COMMENT, HandMark, give_marks
from exams.marking import Status
from schools.api.base import SchoolAPIView
from schools.api.schema import describe
from textio.serializers import NumberField


class HandMarkSerializer(serializers.Serializer):
    points = serializers.DecimalField(
        max_digits=24,
        decimal_places=20,
        coerce_to_string=False,
        allow_null=True,
        help_text="null removes it.",
    )
    comment = serializers.CharField(max_length=MAX_COMMENT, allow_blank=True, required=False)
    attempt = serializers.IntegerField(
        required=False, min_value=1, help_text="Its number. Without it, the attempt that counts."
    )


class MarkedAnswerSerializer(serializers.Serializer):
    points = NumberField(source="mark")
    status = serializers.ChoiceField(Status.values)
    comment = serializers.CharField()
    attempt = serializers.IntegerField(source="attempt.number")
    score = NumberField(source="attempt.score")
    unmarked = serializers.IntegerField(source="attempt.unmarked", help_text="The score is complete at 0.")


class Marks(SchoolAPIView):
    @describe("Give an answer its mark", {200: MarkedAnswerSerializer}, body=HandMarkSerializer)
    def put(self, request: Request, assignment_id: UUID, username: str, question_id: str) -> Response:
        assignment = get_object_or_404(assignments_of(self.membership), pk=assignment_id)
        attempts = attempts_of(assignment, self.membership).filter(student__user__username__iexact=username)
        close_overdue(attempts)
        if not (found := list(attempts)):
            raise Http404
        sent = self.parsed(HandMarkSerializer)
        number = sent.get("attempt") or (counted_attempt(assignment, found) or found[-1]).number
        if not (attempt := next((one for one in found if one.number == number), None)):
            raise Http404
        answer = get_object_or_404(attempt.answers, item__label=question_id)
        mark = HandMark(answer.pk, sent["points"], comment=sent.get("comment"))
        give_marks(assignment, [mark], by=self.membership)
        return Response(MarkedAnswerSerializer(answer.item.answers.get(pk=answer.pk)).data)


urlpatterns = [
    path("assignments/<uuid:assignment_id>/marks/<str:username>/<path:question_id>/", Marks.as_view())
]
