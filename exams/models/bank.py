"""The school's questions. What a version says never changes; what is known about it (check, approval) may."""

import json
from dataclasses import replace
from functools import cached_property, lru_cache

from django.db import models
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.formats.exam_json import check_from_json, question_from_json
from exams.question_types import mark_scheme, type_choices
from exams.questions import Difficulty, Language, Question, Verdict
from exams.shown_copies import shown_copy
from exams.subjects import subject_label
from schools.models import Membership
from schools.tenancy import SchoolOwned


class Origin(models.TextChoices):
    TEACHER = "teacher", _("Written by a teacher")
    IMPORTED = "imported", _("Imported")
    GENERATED = "generated", _("Written by a model")


class CheckStage(models.TextChoices):
    CODE = "code", _("Checked by code only")
    PENDING = "pending", _("Being checked")
    DONE = "done", _("Checked in full")


class BankQuestion(SchoolOwned):
    """One question through all its versions."""

    subject = models.CharField(max_length=limits.MAX_SUBJECT, blank=True)
    grade = models.PositiveSmallIntegerField(null=True)
    language = models.CharField(max_length=2, choices=Language, blank=True)
    is_retired = models.BooleanField(default=False)  # not offered again; exams that hold it keep it
    made_from = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")  # whose place it took

    class Meta:
        indexes = [
            models.Index(fields=["school", "subject"]),
            models.Index(fields=["school"], condition=models.Q(is_retired=True), name="retired_questions"),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def subject_label(self) -> str:
        return subject_label(self.subject)


class QuestionVersion(SchoolOwned):
    question = models.ForeignKey(BankQuestion, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField(default=1)
    is_latest = models.BooleanField(default=True)
    author = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    # Without one it is the school's. With one, others see it only in exams that they may read.
    keeper = models.ForeignKey(Membership, models.RESTRICT, null=True, related_name="+")
    content = models.JSONField()

    # Derived from the content, for queries.
    type = models.CharField(max_length=10, choices=type_choices)
    difficulty = models.CharField(max_length=10, choices=Difficulty, blank=True)
    topic = models.CharField(max_length=limits.MAX_NAME, blank=True)
    search_text = models.TextField()
    is_malformed = models.BooleanField(default=False)
    may_have_pictures = models.BooleanField(default=True)  # an older archive doesn't say

    origin = models.CharField(max_length=10, choices=Origin)
    model = models.CharField(max_length=255, blank=True)
    prompt_version = models.CharField(max_length=255, blank=True)
    source_id = models.UUIDField(null=True)
    source_name = models.TextField(blank=True)
    source_page = models.PositiveIntegerField(null=True)
    source_text = models.TextField(blank=True)  # the passage that it was written from, for later checks
    quote = models.TextField(blank=True)
    objective = models.TextField(blank=True)
    level = models.CharField(max_length=20, blank=True)
    rounds = models.JSONField(default=list)
    cache_key = models.CharField(max_length=64, blank=True)
    # Why it may have been misread from its file, a line each. No check can lift these: only a teacher.
    doubts = models.TextField(blank=True)

    check_json = models.JSONField()
    verdict = models.CharField(max_length=15, choices=Verdict)
    check_stage = models.CharField(max_length=10, choices=CheckStage, default=CheckStage.CODE)

    approved_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    approved_at = models.DateTimeField(null=True)
    approval_note = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["question", "number"], name="one_version_per_number")]
        indexes = [
            models.Index(
                fields=["school", "-created_at", "id"],
                condition=models.Q(is_latest=True),
                name="latest_versions",
            ),
            models.Index(fields=["school"], condition=models.Q(is_latest=False), name="earlier_versions"),
            models.Index(
                fields=["school"], condition=models.Q(may_have_pictures=True), name="pictured_versions"
            ),
            models.Index(fields=["school", "cache_key"]),
        ]

    def __str__(self) -> str:
        return str(shown_copy(self._content).stem if self.content.get("variables") else self.content["stem"])[
            :80
        ]

    def as_question(self) -> Question:
        """With its check and option ids. An exam's item adds the id and the points."""
        return replace(self._content, check=check_from_json(self.check_json))

    @cached_property
    def _content(self) -> Question:
        return stored_question(json.dumps(self.content))

    @property
    def is_marked_by_hand(self) -> bool:
        return mark_scheme(self._content) is not None

    @property
    def needs_approval(self) -> bool:
        """The same rule as AWAITING_APPROVAL, for one row."""
        if self.approved_at or self.is_malformed:
            return False
        unconfirmed = self.verdict != Verdict.CHECKED or self.check_stage == CheckStage.PENDING
        if self.doubts:
            return True
        return self.verdict == Verdict.REJECTED or (self.origin == Origin.GENERATED and unconfirmed)

    @property
    def may_be_approved(self) -> bool:
        return self.needs_approval or (self.is_doubted and not self.is_malformed)

    @property
    def is_doubted(self) -> bool:
        """The same rule as DOUBTED, for one row."""
        finished = self.check_stage == CheckStage.DONE
        return finished and self.verdict == Verdict.NEEDS_REVIEW and not self.approved_at


MALFORMED = models.Q(is_malformed=True)
CONFIRMED = models.Q(verdict=Verdict.CHECKED) & ~models.Q(check_stage=CheckStage.PENDING)
DOUBTED = models.Q(approved_at=None, verdict=Verdict.NEEDS_REVIEW, check_stage=CheckStage.DONE)
AWAITING_APPROVAL = models.Q(approved_at=None, is_malformed=False) & (
    models.Q(verdict=Verdict.REJECTED)
    | ~models.Q(doubts="")
    | models.Q(origin=Origin.GENERATED, verdict=Verdict.NEEDS_REVIEW)
    | models.Q(origin=Origin.GENERATED, check_stage=CheckStage.PENDING)
)


class QuestionImage(SchoolOwned):
    """Kept in the database, so that a picture is saved or lost together with its question."""

    digest = models.CharField(max_length=64)
    media_type = models.CharField(max_length=30)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school", "digest"], name="one_image_per_digest")]

    def __str__(self) -> str:
        return self.digest[:8]


@lru_cache(maxsize=4096)  # a whole class reads the same questions
def stored_question(content: str) -> Question:
    return question_from_json(json.loads(content), stored=True)
