"""Photos of a student's working."""

import base64
from typing import Any

from django.db import models
from django.urls import reverse

from exams.models.attempt import Answer
from schools.tenancy import SchoolOwned


class AnswerPhoto(SchoolOwned):
    """Kept in the database, so that it is saved, backed up and erased together with its answer."""

    answer = models.ForeignKey(Answer, models.CASCADE, related_name="photos")
    digest = models.CharField(max_length=64)  # of `data`, so that a repeated upload adds nothing
    data = models.BinaryField()  # an upright JPEG without metadata

    ARCHIVE_BATCH = 10

    class Meta:
        ordering = ["created_at"]
        constraints = [models.UniqueConstraint(fields=["answer", "digest"], name="one_photo_per_digest")]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def url(self) -> str:
        return reverse("sitting:photo", args=[self.pk])

    def in_words(self) -> dict[str, Any]:
        return {"jpeg_base64": base64.b64encode(self.data).decode()}


def photos_without_data() -> models.Prefetch:
    """For `prefetch_related` on answers."""
    return models.Prefetch("photos", AnswerPhoto.objects.defer("data"))
