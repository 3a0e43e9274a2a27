from django.db import models

from exams.models.assignment import Assignment
from schools.tenancy import SchoolOwned


class PaperOrder(SchoolOwned):
    """The order of an assignment's version B, stored at its first use so that printed papers stay right.

    Publishing makes the row. An assignment without one dates from before orders were stored, and may have
    been printed already.
    """

    assignment = models.OneToOneField(Assignment, models.CASCADE, related_name="+")
    layout = models.JSONField(default=list)  # [[an item's label, its option ids], …]

    def __str__(self) -> str:
        return str(self.id)
