"""The log of decisions that changed marks."""

from django.db import models

from exams.marking import Status
from exams.models.assignment import Assignment, AssignmentItem
from exams.models.attempt import Answer
from exams.models.fraction_field import FractionField
from schools.models import Membership
from schools.tenancy import SchoolOwned


class Regrade(SchoolOwned):
    """A teacher's decision after which the marks were derived again."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="regrades")
    item = models.ForeignKey(AssignmentItem, models.CASCADE, null=True, related_name="regrades")
    by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    summary = models.TextField()

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.summary


class MarkChange(SchoolOwned):
    regrade = models.ForeignKey(Regrade, models.CASCADE, related_name="changes")
    answer = models.ForeignKey(Answer, models.CASCADE, related_name="changes")
    old_mark = FractionField()
    new_mark = FractionField()
    old_status = models.CharField(max_length=10, choices=Status)
    new_status = models.CharField(max_length=10, choices=Status)

    def __str__(self) -> str:
        return f"{self.old_mark} → {self.new_mark}"
