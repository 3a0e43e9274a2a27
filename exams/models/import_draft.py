"""A file between its reading and its import, with the teacher's changes to it."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from exams import limits
from schools.models import Membership
from schools.tenancy import SchoolOwned
from telemetry.models import Workflow


class ImportDraft(SchoolOwned):
    owner = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    name = models.CharField(max_length=255)
    upload = models.JSONField(default=dict)  # where its files are held
    format = models.CharField(max_length=20, blank=True)  # empty until it has been read
    heading = models.JSONField(default=dict)  # exam JSON without the questions
    problems = models.JSONField(default=list)
    revision = models.PositiveIntegerField(default=0)
    updated_at = models.DateTimeField(default=timezone.now)
    workflow = models.ForeignKey(Workflow, models.SET_NULL, null=True, related_name="+")  # the latest
    done = models.PositiveIntegerField(default=0)  # of that workflow's pages, lines or questions
    total = models.PositiveIntegerField(default=0)
    imported_as = models.UUIDField(null=True)  # the exam's id

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("exchange:preview", args=[self.pk])


class DraftEntry(SchoolOwned):
    """A question, or a run of lines that were left out.

    A change replaces rows and never edits one, so an id names exactly what the teacher saw, and the change
    can be undone.
    """

    draft = models.ForeignKey(ImportDraft, models.CASCADE, related_name="entries")
    position = models.PositiveIntegerField()
    since = models.PositiveIntegerField(default=0)  # the draft's revision that made it
    until = models.PositiveIntegerField(null=True)  # and the one that replaced it
    content = models.JSONField(null=True)  # the question as stored, and any proposed key: see Entry
    is_left_out = models.BooleanField(default=False)
    is_edited = models.BooleanField(default=False)  # so no model may label its lines again
    lines = models.JSONField(default=list)  # the original
    crops = models.JSONField(default=list)  # digests of the original's pictures
    text = models.TextField(blank=True)  # what the teacher retyped
    doubts = models.JSONField(default=list)
    proposal = models.TextField(blank=True)  # how the solver reached a key that nobody has approved yet

    # Derived, for ordering, counting and numbering.
    is_doubtful = models.BooleanField(default=False)
    is_unsure = models.BooleanField(default=False)  # the rules couldn't tell what some of its lines are
    lacks_key = models.BooleanField(default=False)
    section = models.CharField(max_length=limits.MAX_ID, blank=True)
    part = models.CharField(max_length=limits.MAX_PART, blank=True)
    material = models.CharField(max_length=64, blank=True)  # a digest of its passage

    class Meta:
        indexes = [models.Index(fields=["draft", "position"])]

    def __str__(self) -> str:
        return str(self.id)


class DraftPicture(SchoolOwned):
    """A question's picture, or a piece of the original's page. It goes when its draft does."""

    draft = models.ForeignKey(ImportDraft, models.CASCADE, related_name="pictures")
    digest = models.CharField(max_length=64)
    media_type = models.CharField(max_length=30)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["draft", "digest"], name="one_picture_per_draft")]

    def __str__(self) -> str:
        return self.digest[:8]
