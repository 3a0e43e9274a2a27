from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from exams.assignments.roster import students_by_class
from exams.models import Assignment
from exams.results.paper import OWN, VERSIONS, versions_of
from exams.results.turns import IN_TURN
from schools.models import Membership

MAX_SPARES = 200
EVERYONE, NOBODY = "all", "none"


class PrintForm(forms.Form):
    who = forms.ChoiceField(label=_("Sheets with names, for"), initial=EVERYONE)
    version = forms.ChoiceField(label=_("Which paper do they sit?"), initial=VERSIONS[0])
    spares = forms.IntegerField(label=_("Spare sheets"), min_value=0, max_value=MAX_SPARES, initial=2)
    size = forms.ChoiceField(
        label=_("Paper size"), choices=[("a4", "A4"), ("letter", "Letter")], initial="a4"
    )
    two_sided = forms.BooleanField(label=_("I will print on both sides"), required=False)

    def __init__(self, assignment: Assignment, teacher: Membership, data: Any = None) -> None:
        super().__init__(data)
        classes = students_by_class(assignment, teacher)
        everyone = [student for listed in classes.values() for student in listed]
        self._students = {EVERYONE: everyone, NOBODY: []}
        self._students |= {str(one.pk): listed for one, listed in classes.items()}
        self._students |= {str(student.pk): [student] for student in everyone}
        who: list[Any] = [(EVERYONE, _("Every student"))]
        who += [(str(one.pk), one.name) for one in classes if len(classes) > 1]
        who += [(NOBODY, _("Nobody: only spare sheets"))]
        who += [(_("One student"), [(str(student.pk), student.name) for student in everyone])]
        versions: list[Any] = [(one, _("Version {version}").format(version=one)) for one in VERSIONS]
        versions += [(IN_TURN, _("A and B in turn, down the class list"))]
        versions += [(OWN, _("Each student's own paper"))] * (OWN in versions_of(assignment))
        for name, choices in (("who", who), ("version", versions)):
            self.fields[name].choices = choices  # type: ignore[attr-defined]

    @property
    def students(self) -> list[Membership]:
        return self._students[self.cleaned_data["who"]]
