"""Who marks which question."""

from django.db import models

from exams.models.assignment import AssignmentItem
from schools.models import Membership
from schools.tenancy import SchoolOwned


class Marker(SchoolOwned):
    """A teacher who has taken a question. It informs their colleagues, and keeps nobody out."""

    item = models.ForeignKey(AssignmentItem, models.CASCADE, related_name="markers")
    teacher = models.ForeignKey(Membership, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["item", "teacher"], name="each_marker_once")]

    def __str__(self) -> str:
        return str(self.teacher)
