"""Answer sheets as they were scanned or photographed."""

import base64
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import models
from django.urls import reverse

from exams.models.assignment import Assignment
from exams.models.attempt import Answer, Attempt
from schools.models import Membership
from schools.tenancy import SchoolOwned


class ScannedPage(SchoolOwned):
    """Kept in the database, so that it is saved, backed up and erased together with its answers.

    Without an attempt it waits for a teacher: to name its student, or to say whether it replaces what
    that student has.
    """

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="scanned_pages")
    student = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="scanned_pages")
    attempt = models.ForeignKey(Attempt, models.CASCADE, null=True, related_name="scanned_pages")
    uploaded_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    place = models.TextField()  # the file that it came from, and its page there

    version = models.CharField(max_length=1)
    number = models.PositiveSmallIntegerField()  # from 1
    page_count = models.PositiveSmallIntegerField()  # of its sheet
    spare = models.CharField(max_length=32, blank=True)  # what the pages of one spare sheet share
    student_number = models.CharField(max_length=32, blank=True)  # as a spare's bubbles give it
    regions = models.JSONField(default=list)  # see exams.scans.regions

    digest = models.CharField(max_length=64)  # of `data`
    data = models.BinaryField()  # a straightened JPEG without metadata

    ARCHIVE_BATCH = 10

    class Meta:
        ordering = ["number", "created_at"]

    def __str__(self) -> str:
        return self.place

    @property
    def url(self) -> str:
        return reverse("own_scans:page", args=[self.pk])

    def in_words(self) -> dict[str, Any]:
        return {"exam": self.assignment.title, "jpeg_base64": base64.b64encode(self.data).decode()}


class Crop(SchoolOwned):
    """Where an answer is on its page. The picture is cut from the page when it is asked for."""

    page = models.ForeignKey(ScannedPage, models.CASCADE, related_name="crops")
    answer = models.ForeignKey(Answer, models.CASCADE, related_name="crops")
    position = models.PositiveSmallIntegerField()  # among the page's regions
    is_handwritten = models.BooleanField()  # or else it holds bubbles

    class Meta:
        ordering = ["page__number", "position"]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def url(self) -> str:
        return reverse("own_scans:crop", args=[self.page_id, self.position])


class UnreadPage(SchoolOwned):
    """Why a file or a page of an upload wasn't taken. It stays until its teacher dismisses it."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="unread_pages")
    uploaded_by = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    student = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="+")  # if it names one
    message = models.TextField()

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.message


def is_handwritten() -> models.Q:
    """For answers that exist only as a picture. One that looks empty is shown to a teacher too."""
    crops = Crop.objects.filter(answer=models.OuterRef("pk"), is_handwritten=True)
    return models.Q(models.Exists(crops), value=[])


def handwriting() -> models.Prefetch:
    """For `prefetch_related` on answers."""
    return models.Prefetch("crops", Crop.objects.filter(is_handwritten=True), to_attr="handwriting")


def with_box_missing(answers: Sequence[Answer]) -> set[UUID]:
    """Those that go on over a page that isn't in. They need `handwriting()`."""
    crops = Crop.objects.filter(answer__in=answers, is_handwritten=True)
    rows = crops.values_list("answer", "position", "page__regions")
    expected = {answer_id: regions[position]["boxes"] for answer_id, position, regions in rows}
    return {one.pk for one in answers if len(vars(one)["handwriting"]) < expected.get(one.pk, 0)}
