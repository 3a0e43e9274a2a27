from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.hand_marks.marks import MAX_COMMENT, HandMark, rubric_of
from exams.hand_marks.rubrics import Line, shown_rubric
from exams.models import AssignmentItem
from exams.models.layout import POINT_PLACES
from exams.questions import RubricLine

SPARE_LINES = 3


class ViewForm(forms.Form):
    """Which answers the marking page shows, and how. A value that can't be read is ignored."""

    school_class = forms.UUIDField(required=False)
    everyone = forms.BooleanField(required=False)  # those that have a mark too
    hide = forms.BooleanField(required=False)  # the names
    only = forms.UUIDField(required=False)  # one answer
    after = forms.UUIDField(required=False)


class MarkForm(forms.Form):
    answer = forms.UUIDField()
    points = forms.CharField(required=False, max_length=20)
    lines = forms.TypedMultipleChoiceField(
        choices=[(place, place) for place in range(limits.MAX_RUBRIC_LINES)], coerce=int, required=False
    )
    comment = forms.CharField(required=False, max_length=MAX_COMMENT)
    seen = forms.CharField()
    rubric = forms.CharField()
    amends = forms.BooleanField(required=False)

    def mark(self, points: Decimal | None) -> HandMark:
        data = self.cleaned_data
        return HandMark(data["answer"], points, data["lines"], data["comment"], data["seen"])


def _points_field(label: Any, **options: Any) -> forms.DecimalField:
    return forms.DecimalField(
        label=label, min_value=0, max_value=limits.MAX_POINTS, decimal_places=POINT_PLACES, **options
    )


class RubricForm(forms.Form):
    """A row for each line that there is, and a few spare ones. A row without text or points is left out."""

    points = _points_field(_("The question's points"))
    shown = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, item: AssignmentItem, data: Any) -> None:
        rubric = rubric_of(item)
        super().__init__(data, initial={"points": item.as_question().points, "shown": shown_rubric(item)})
        self._stored = len(rubric)
        rows = max(len(rubric) + SPARE_LINES, sum(name.startswith("text") for name in data or ()), 5)
        self._places = range(min(rows, limits.MAX_RUBRIC_LINES))
        for place in self._places:
            self.fields[f"text{place}"] = forms.CharField(
                label=_("Line {n}").format(n=place + 1), max_length=limits.MAX_ENTRY, required=False
            )
            self.fields[f"points{place}"] = _points_field(_("Points"), required=False)
        for place, line in enumerate(rubric):
            self.initial |= {f"text{place}": line.text, f"points{place}": line.points}  # type: ignore[operator]

    @property
    def rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"text{place}"], self[f"points{place}"]) for place in self._places]

    def clean(self) -> None:
        self.lines: list[Line] = []
        for place in () if self.errors else self._places:
            text, points = self.cleaned_data[f"text{place}"], self.cleaned_data[f"points{place}"]
            if text and points is not None:
                self.lines.append((place if place < self._stored else None, RubricLine(text, points)))
            elif text or points is not None:
                missing = f"points{place}" if text else f"text{place}"
                self.add_error(missing, _("A line needs both its text and its points."))
