"""The forms of the skill pages."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.authoring import skills
from exams.authoring.forms import ANY, GRADES
from exams.models import Access, Exam
from exams.question_types import type_of
from exams.question_types.editor_rows import Text
from exams.questions import Difficulty
from exams.sharing.access import exams_for
from exams.skills import Skill
from exams.subjects import subject_label
from schools.edits import EditForm
from schools.models import Membership
from textio.encodings import decode_text
from textio.limits import require_size

EXAMS_OFFERED = 50


def _type_choices() -> list[tuple[str, Any]]:
    return [(name, type_of(name).label) for name in skills.skill_forms()]


class SkillSearchForm(forms.Form):
    words = forms.CharField(
        label=_("Search the skills"), max_length=limits.MAX_NAME, required=False, widget=forms.SearchInput
    )
    subject = forms.ChoiceField(label=_("Subject"), required=False)
    grade = forms.TypedChoiceField(
        label=_("Grade"), choices=ANY + GRADES, coerce=int, empty_value=None, required=False
    )

    def __init__(self, data: Any, every: Iterable[Skill]) -> None:
        super().__init__(data)
        subjects = [(name, subject_label(name)) for name in sorted({skill.subject for skill in every})]
        self.fields["subject"].choices = ANY + subjects  # type: ignore[attr-defined]


class SampleForm(forms.Form):
    """Which copies a skill's page shows."""

    type = forms.ChoiceField(choices=_type_choices, initial=lambda: skills.skill_forms()[0])
    draw = forms.IntegerField(min_value=0, max_value=10**6, initial=0)

    def chosen(self, name: str) -> Any:
        return self[name].initial if name in self.errors else self.cleaned_data[name]


class AddForm(forms.Form):
    exam: forms.ModelChoiceField = forms.ModelChoiceField(None, label=_("Exam"), required=False)
    difficulty = forms.ChoiceField(
        label=_("Difficulty"), choices=Difficulty.choices, initial=Difficulty.MEDIUM
    )
    type = forms.ChoiceField(label=_("Type"), choices=_type_choices)
    count = forms.IntegerField(label=_("How many"), min_value=1, max_value=skills.MAX_ADDED, initial=1)
    points = forms.DecimalField(
        label=_("Points each"),
        help_text=_("If empty: 1, or 2 for each part of a written question."),
        min_value=Decimal("0.5"),
        max_value=limits.MAX_POINTS,
        decimal_places=2,
        required=False,
    )

    def __init__(self, data: Any, exam: Exam | None, by: Membership, **more: Any) -> None:
        super().__init__(data, **more)
        field: Any = self.fields["exam"]
        field.queryset = exams_for(by, Access.EDIT)
        offered = [(each.pk, str(each)) for each in ([exam] if exam else field.queryset[:EXAMS_OFFERED])]
        field.widget.choices = offered if exam else [("", _("A new exam")), *offered]

    def choices(self) -> dict[str, Any]:
        data = self.cleaned_data
        return {"type_name": data["type"], **{name: data[name] for name in ("difficulty", "count", "points")}}


class SkillForm(forms.Form):
    file = forms.FileField(
        label=_("A YAML file"), required=False, widget=forms.FileInput({"accept": ".yaml,.yml"})
    )
    text = Text(_("Or its text"), skills.MAX_SKILL_BYTES, 20)

    def source(self) -> tuple[str, str]:
        """The text, and its name in messages."""
        if not (file := self.cleaned_data["file"]):
            return self.cleaned_data["text"], gettext("The text")
        require_size(file.size, skills.MAX_SKILL_BYTES, file.name)
        return decode_text(file.read(), file.name), file.name


class EditSkillForm(EditForm, SkillForm):
    pass
