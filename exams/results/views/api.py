from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.urls import path
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from exams.assignments.access import assignments_of
from exams.marking.status import Status
from exams.results.gradebook import gradebook_of
from exams.results.mistakes import mistakes_made
from exams.statistics import results_json
from exams.statistics.results import NOT_DRAWN
from schools.api.base import SchoolAPIView
from schools.api.schema import describe
from textio.serializers import NumberField, TextsField


class StudentResultSerializer(serializers.Serializer):
    id = serializers.CharField()
    score = NumberField(help_text="So far, for a student who is listed in `incomplete`.")
    out_of = NumberField(required=False, help_text="Only for a student who drew from a pool.")
    marks = serializers.ListField(child=NumberField(allow_null=True))
    status = serializers.ListField(child=serializers.ChoiceField([*Status.values, NOT_DRAWN]))


class MistakeMadeSerializer(serializers.Serializer):
    name = serializers.CharField()
    count = serializers.IntegerField(help_text="The students who made it.")


class ItemResultSerializer(serializers.Serializer):
    """Its type may add counts of its own, such as `common_answers`."""

    id = serializers.CharField()
    p = serializers.FloatField(allow_null=True)
    point_biserial_corrected = serializers.FloatField(allow_null=True)
    flags = TextsField()
    suggested_key = serializers.CharField(allow_null=True)
    option_counts = serializers.DictField(child=serializers.IntegerField())
    empty = serializers.IntegerField()
    n = serializers.IntegerField(help_text="The students whom its statistics come from.")
    unmarked = serializers.IntegerField(help_text="Answers left out until a teacher marks them.")
    mistakes = MistakeMadeSerializer(
        many=True, required=False, help_text="The most common first. Only for a question that names some."
    )

    def to_representation(self, item: dict[str, Any]) -> dict[str, Any]:
        return item


class ResultsSerializer(serializers.Serializer):
    students = StudentResultSerializer(many=True)
    items = ItemResultSerializer(many=True)
    alpha = serializers.FloatField(allow_null=True)
    alpha_items = serializers.IntegerField(help_text="Alpha is of the questions that all have a mark for.")
    incomplete = TextsField(help_text="The usernames of those with an answer that waits for a teacher.")
    late_answers = TextsField(help_text="The usernames of those whose late answers wait for a teacher.")
    unmarked = TextsField(help_text="The usernames of those who have no marked attempt.")
    after_keys = TextsField(help_text="The usernames of those who answered after seeing the keys.")


class Results(SchoolAPIView):
    @describe("Marks and item statistics", {200: ResultsSerializer})
    def get(self, request: Request, assignment_id: UUID) -> Response:
        assignment = get_object_or_404(assignments_of(self.membership), pk=assignment_id)
        book = gradebook_of(assignment, self.membership)
        unmarked = [result.student.user.username for result in book.results if not result.counted]
        after_keys = [result.student.user.username for result in book.results if result.after_keys]
        late = [student.user.username for student in book.with_late_answers]
        lists = {"late_answers": late, "unmarked": unmarked, "after_keys": after_keys}
        lists["incomplete"] = [result.student.user.username for result in book.results if result.unmarked]
        results = results_json(book.questions, book.scripts, book.keys)
        for place, item in enumerate(results["items"]):
            if book.questions[place].mistakes:
                made = mistakes_made(book, place)
                item["mistakes"] = [{"name": one.name, "count": len(one.students)} for one in made]
        return Response(ResultsSerializer(results | lists).data)


urlpatterns = [path("assignments/<uuid:assignment_id>/results/", Results.as_view())]
