"""Practice as it happened. The book of mistakes isn't stored: it is derived from the marked answers."""

from typing import Any

from django.db import models
from django.urls import reverse

from agents.models import Generation
from exams.copies import copy_of
from exams.display import answer_in_words
from exams.limits import MAX_NAME, MAX_SUBJECT
from exams.marking import Status
from exams.models import Assignment, Counted, Exam, QuestionVersion
from exams.models.fraction_field import FractionField
from exams.models.variant_field import VariantField
from exams.question_types import AS_WRITTEN
from exams.questions import Difficulty
from schools.models import Membership
from schools.tenancy import SchoolOwned


class Shortfall(models.TextChoices):
    """Why no new questions were asked for, though the bank had too few."""

    DAILY_CAP = "daily_cap"
    BUDGET = "budget"


class PracticeSet(SchoolOwned):
    """A few questions on one topic or, without a topic key, from the book of mistakes."""

    student = models.ForeignKey(Membership, models.CASCADE, related_name="practice_sets")
    topic_key = models.TextField(blank=True)
    topic = models.CharField(max_length=MAX_NAME, blank=True)  # empty when it is on a whole subject
    subject = models.CharField(max_length=MAX_SUBJECT, blank=True)
    difficulty = models.CharField(max_length=10, choices=Difficulty, blank=True)
    generation = models.ForeignKey(Generation, models.SET_NULL, null=True, related_name="+")
    awaited = models.PositiveSmallIntegerField(default=0)  # questions still to come from the generation
    shortfall = models.CharField(max_length=10, choices=Shortfall, blank=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.topic

    def get_absolute_url(self) -> str:
        return reverse("practice:set", args=[self.pk])


class PracticeItem(SchoolOwned):
    """One question of a set. It is answered once."""

    practice_set = models.ForeignKey(PracticeSet, models.CASCADE, related_name="items")
    version = models.ForeignKey(QuestionVersion, models.RESTRICT, related_name="+")
    position = models.PositiveIntegerField()  # only an order: there may be gaps
    topic = models.CharField(max_length=MAX_NAME, blank=True)  # that the answer counts towards
    # Of that topic, which may have none. Null stands for the question's own.
    subject = models.CharField(max_length=MAX_SUBJECT, blank=True, null=True)  # noqa: DJ001

    variant = VariantField(null=True)  # stored with the answer, or for a template from the start
    value = models.JSONField(default=list)
    answered_at = models.DateTimeField(null=True)
    status = models.CharField(max_length=10, choices=Status, blank=True)
    share = FractionField(null=True)  # of full marks

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["practice_set", "version"], name="once_in_a_set")]

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("practice:question", args=[self.pk])

    def in_words(self) -> dict[str, Any]:
        if not self.answered_at:
            return {}
        return answer_in_words(copy_of(self.version.as_question(), self.variant or AS_WRITTEN), self.value)


class OfferedExam(SchoolOwned):
    """A teacher's word that any student may practise on this exam's questions."""

    exam = models.OneToOneField(Exam, models.CASCADE, related_name="practice_offer")

    def __str__(self) -> str:
        return str(self.exam)


class KeyAudit(SchoolOwned):
    """Which keys an assignment's answers put in doubt, and the state of the marks when that was found."""

    assignment = models.OneToOneField(Assignment, models.CASCADE, related_name="key_audit")
    suspects = models.ManyToManyField(QuestionVersion, related_name="+", blank=True)
    counted = models.CharField(max_length=5, choices=Counted)
    finished = models.PositiveIntegerField()  # attempts
    regraded = models.PositiveIntegerField()  # times

    def __str__(self) -> str:
        return str(self.id)
