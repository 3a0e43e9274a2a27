from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from exams.models import Access, Exam
from exams.sharing.changes import STAFF, colleagues_for
from schools.edits import EditForm
from schools.models import Membership


class ShareForm(EditForm, forms.Form):
    """One field for each colleague, so that two tabs don't undo each other's choices."""

    school_access = forms.ChoiceField(label=gettext_lazy("All the school's staff"), choices=Access.choices)

    def __init__(self, data: Any, exam: Exam) -> None:
        super().__init__(data, initial={"school_access": exam.school_access})
        given = dict.fromkeys(exam.readers.all(), Access.READ) | dict.fromkeys(
            exam.editors.all(), Access.EDIT
        )
        choices = [("", gettext("As for all staff")), *Access.choices[1:]]
        self._people = {f"person-{one.pk}": one for one in colleagues_for(exam).select_related("user")}
        for name, person in self._people.items():
            label = f"{person} ({person.user.username})"
            self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False)
            self.initial[name] = given.get(person, "")

    def colleagues(self) -> list[forms.BoundField]:
        return [self[name] for name in self._people]

    def given(self, access: Access) -> list[Membership]:
        return [person for name, person in self._people.items() if self.cleaned_data[name] == access]


class HandOverForm(forms.Form):
    heir: forms.ModelChoiceField = forms.ModelChoiceField(None, label=gettext_lazy("Hand over to"))
    exams = forms.BooleanField(required=False, initial=True)
    classes = forms.BooleanField(required=False, initial=True)

    def __init__(self, data: Any, giver: Membership) -> None:
        super().__init__(data)
        heir: Any = self.fields["heir"]
        heir.queryset = Membership.objects.filter(STAFF, is_active=True).exclude(pk=giver.pk)
        heir.queryset = heir.queryset.select_related("user")
        heir.label_from_instance = lambda person: f"{person} ({person.user.username})"
        exams, classes = Exam.objects.filter(owner=giver, is_practice=False), giver.classes_taught
        self.fields["exams"].label = gettext("Exams ({count}) and questions").format(count=exams.count())
        self.fields["classes"].label = gettext("Classes ({count})").format(count=classes.count())

    def clean(self) -> None:
        if not (self.cleaned_data["exams"] or self.cleaned_data["classes"]):
            raise forms.ValidationError(gettext("Tick what to hand over."))
