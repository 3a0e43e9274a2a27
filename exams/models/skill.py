"""The skills that a school adds to the library."""

from django.db import models

from exams import limits
from schools.models import Membership
from schools.tenancy import SchoolOwned


class SchoolSkill(SchoolOwned):
    title = models.CharField(max_length=limits.MAX_NAME)
    text = models.TextField()  # YAML, as it was typed
    author = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return self.title

    @property
    def skill_id(self) -> str:
        return self.pk.hex
