from copy import copy
from typing import Any
from uuid import UUID

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.models.bank import QuestionVersion
from exams.models.layout import HasSections, Placed
from exams.questions import Language, Question
from exams.subjects import subject_label
from schools.models import EndedTerm, Membership
from schools.tenancy import SchoolOwned
from telemetry.models import Workflow


class Access(models.TextChoices):
    NONE = "none", _("No access")
    READ = "read", _("Can read")
    EDIT = "edit", _("Can edit")


class Exam(HasSections, SchoolOwned):
    """Always a draft: publishing copies its items into an assignment."""

    title = models.CharField(_("title"), max_length=limits.MAX_NAME, blank=True)
    language = models.CharField(_("language"), max_length=2, choices=Language, blank=True)
    subject = models.CharField(_("subject"), max_length=limits.MAX_SUBJECT, blank=True)
    grade = models.PositiveSmallIntegerField(_("grade"), null=True, blank=True)
    target_points = models.DecimalField(
        _("total to aim at"), max_digits=8, decimal_places=2, null=True, blank=True
    )
    # Who may reach it: see exams.sharing. The default is for older exams, and those that no person made.
    owner = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    school_access = models.CharField(max_length=4, choices=Access, default=Access.EDIT)
    readers = models.ManyToManyField(Membership, related_name="+", blank=True)
    editors = models.ManyToManyField(Membership, related_name="+", blank=True)
    updated_at = models.DateTimeField(default=timezone.now)
    archived_in = models.ForeignKey(EndedTerm, models.RESTRICT, null=True, editable=False, related_name="+")
    is_practice = models.BooleanField(default=False)  # holds questions written for practice; never listed
    meant_for = models.ManyToManyField(Membership, related_name="+", blank=True)  # ticked when publishing
    for_some = models.BooleanField(default=False)  # stays set when the last of `meant_for` is erased
    workflows = models.ManyToManyField(Workflow, related_name="+", blank=True)  # that write or check it

    FORMER_FIELDS = (("created_by", "owner"),)

    class Meta:
        verbose_name = _("exam")
        verbose_name_plural = _("exams")
        ordering = ["-updated_at"]
        indexes = [models.Index(fields=["school", "is_practice", "-updated_at"])]

    def __str__(self) -> str:
        return self.title or str(_("Untitled exam"))

    def get_absolute_url(self) -> str:
        return reverse("authoring:exam", args=[self.pk])

    @property
    def subject_label(self) -> str:
        return subject_label(self.subject)

    @property
    def keeper_id(self) -> UUID | None:
        """Whose the questions that are written in it are. None: the whole school's."""
        return None if self.school_access == Access.EDIT else self.owner_id


class Approval(SchoolOwned):
    """Stands in for a version's own approval in some exams. Never changed. Without a time: not approved."""

    approved_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    approved_at = models.DateTimeField(null=True)
    approval_note = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.approval_note


def approval_in(row: Approval | QuestionVersion) -> dict[str, Any]:
    return {name: getattr(row, name) for name in ("approved_by_id", "approved_at", "approval_note")}


class ExamItem(Placed, SchoolOwned):
    exam = models.ForeignKey(Exam, models.CASCADE, related_name="items")
    version = models.ForeignKey(QuestionVersion, models.RESTRICT, related_name="items")
    own_approval = models.ForeignKey(Approval, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["position", "created_at"]
        constraints = [models.UniqueConstraint(fields=["exam", "label"], name="one_item_per_label")]

    @property
    def version_here(self) -> QuestionVersion:
        """The version with the approval that it has in this exam. For reading only."""
        if self.own_approval is None:
            return self.version
        version = copy(self.version)
        for name, value in approval_in(self.own_approval).items():
            setattr(version, name, value)
        return version

    def as_question(self) -> Question:
        return self.placed(self.version.as_question())
