"""What an exam and its assignments both hold of a paper's shape. Publishing copies it."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.questions import Question, Section

POINT_PLACES = 7


class HasSections(models.Model):
    instructions = models.TextField(_("instructions"), blank=True, max_length=limits.MAX_TEXT)
    section_list = models.JSONField(default=list)  # see `sections`

    class Meta:
        abstract = True

    @property
    def sections(self) -> tuple[Section, ...]:
        return tuple(Section(**each) for each in self.section_list)

    @sections.setter
    def sections(self, sections: tuple[Section, ...]) -> None:
        self.section_list = [dict(vars(section)) for section in sections]


class Placed(models.Model):
    """A question's place in one paper. The bank's version knows none of this."""

    label = models.CharField(max_length=limits.MAX_ID)  # the question's id in exam JSON and the API
    position = models.PositiveIntegerField()  # only an order: there may be gaps
    points = models.DecimalField(max_digits=POINT_PLACES + 4, decimal_places=POINT_PLACES, default=Decimal(1))
    section = models.CharField(max_length=limits.MAX_ID, blank=True)  # a section's id
    part = models.CharField(max_length=limits.MAX_PART, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.label

    @property
    def place(self) -> dict[str, Any]:
        """For copying to another row."""
        return {"label": self.label, "points": self.points, "section": self.section, "part": self.part}

    def placed(self, question: Question) -> Question:
        points = Decimal(f"{Decimal(self.points).normalize():f}")
        return replace(question, id=self.label, points=points, section=self.section, part=self.part)
