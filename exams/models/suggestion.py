from typing import Any

from django.db import models

from exams.models.attempt import Answer
from schools.tenancy import SchoolOwned


class Suggestion(SchoolOwned):
    """What a model would give a written answer. No mark is derived from it, and no student sees it."""

    answer = models.OneToOneField(Answer, models.CASCADE, related_name="suggestion")
    # The places of the lines earned, or null if the model can't tell. The rubric has their points.
    lines = models.JSONField(null=True)
    sure = models.BooleanField(default=False)
    quotes = models.JSONField(default=list)  # the student's words for each line
    notes = models.JSONField(default=list)
    model = models.CharField(max_length=255)
    # What it was made for. Once either differs, it is out of date.
    answer_digest = models.CharField(max_length=64)
    question_digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return str(self.id)

    def in_words(self) -> dict[str, Any]:
        return self.answer.in_words()
