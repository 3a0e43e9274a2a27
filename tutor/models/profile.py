"""What is known of one learner beyond their marks. Mastery isn't stored: it is derived from the marks."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from schools.models import Membership
from schools.tenancy import SchoolOwned

MAX_WORD = 80
MAX_KIND = 40


class Style(models.TextChoices):
    CONSTRUCTIVE = "constructive", _("Constructive")
    ENCOURAGING = "encouraging", _("Encouraging")
    RIGOROUS = "rigorous", _("Rigorous")


class CorrectionTime(models.TextChoices):
    AT_ONCE = "at_once", _("At once")
    AT_END = "at_end", _("At the end")


class EnglishLevel(models.TextChoices):
    A1 = "A1", _("A1: beginner")
    A2 = "A2", _("A2: elementary")
    B1 = "B1", _("B1: intermediate")
    B2 = "B2", _("B2: upper intermediate")
    C1 = "C1", _("C1: advanced")
    C2 = "C2", _("C2: proficient")


class LearnerProfile(SchoolOwned):
    student = models.OneToOneField(Membership, models.CASCADE, related_name="learner_profile")
    style = models.CharField(_("the tutor's style"), max_length=15, choices=Style, default=Style.CONSTRUCTIVE)
    corrections = models.CharField(
        _("when to show corrections"), max_length=10, choices=CorrectionTime, default=CorrectionTime.AT_ONCE
    )
    level = models.CharField(_("English level"), max_length=2, choices=EnglishLevel, default=EnglishLevel.A2)

    def __str__(self) -> str:
        return str(self.id)


class LanguageMistake(SchoolOwned):
    """One slip in the student's English. Those of one kind make a recurring mistake."""

    student = models.ForeignKey(Membership, models.CASCADE, related_name="language_mistakes")
    kind = models.CharField(max_length=MAX_KIND)
    original = models.TextField()
    fixed = models.TextField(blank=True)
    turn_id = models.UUIDField(null=True)  # so that a correction delivered twice counts once

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["student", "turn_id", "kind"], name="one_mistake_per_turn_and_kind"
            )
        ]

    def __str__(self) -> str:
        return self.kind


class Word(SchoolOwned):
    student = models.ForeignKey(Membership, models.CASCADE, related_name="words")
    text = models.CharField(max_length=MAX_WORD)
    folded = models.TextField()  # the same for spellings that differ in case, width or spacing
    meaning = models.TextField(blank=True)
    level = models.CharField(max_length=2, choices=EnglishLevel, blank=True)
    is_known = models.BooleanField(default=False)

    class Meta:
        ordering = ["-created_at", "folded"]
        constraints = [models.UniqueConstraint(fields=["student", "folded"], name="one_entry_per_word")]

    def __str__(self) -> str:
        return self.text
