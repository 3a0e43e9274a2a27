"""The small forms. The editor's are in `editor_forms`."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from schools.access import current_classes_of
from schools.edits import EditForm
from schools.models import Membership, SchoolClass
from tutor.language.levels import LEVELS
from tutor.models import Style
from tutor.scenarios.scenario import MAX_STAGES

MAX_DESCRIPTION = 1000
LEVEL_CHOICES = [(level, level) for level in LEVELS]


class TermsForm(forms.Form):
    style = forms.ChoiceField(
        label=_("Tutor's style"), required=False, choices=[("", _("Each student chooses")), *Style.choices]
    )
    due_on = forms.DateField(
        label=_("Due date (optional)"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )


class ChangeTermsForm(EditForm, TermsForm):
    pass


class AssignForm(TermsForm):
    classes = forms.ModelMultipleChoiceField(
        SchoolClass.objects.none(), label=_("Classes"), widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, data: Any, teacher: Membership) -> None:
        super().__init__(data)
        self.own_classes = current_classes_of(teacher)
        self.fields["classes"].queryset = self.own_classes  # type: ignore[attr-defined]


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("Scenario file"),
        help_text=_("JSON, up to 256 KB. Download any scenario to see the format."),
        widget=forms.FileInput({"accept": ".json,.txt,application/json"}),
    )
    replace = forms.BooleanField(label=_("Replace a scenario that has the same id"), required=False)


class DraftForm(forms.Form):
    description = forms.CharField(
        label=_("What should students practise?"),
        help_text=_("For example: buying a train ticket, and asking which platform the train leaves from."),
        max_length=MAX_DESCRIPTION,
        widget=forms.Textarea({"rows": 4}),
    )
    level = forms.ChoiceField(label=_("English level"), choices=LEVEL_CHOICES, initial="A2")
    stages = forms.TypedChoiceField(
        label=_("Stages"), coerce=int, choices=[(n, n) for n in range(3, MAX_STAGES + 1)], initial=4
    )
