from collections.abc import Iterator
from typing import Any

from django import forms
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from exams.terms.turnover import Carried, Turnover
from schools.classes import MAX_CLASS_NAME
from schools.models import MAX_TERM_NAME, School, SchoolClass
from schools.terms import name_a_year_on


class Fate(TextChoices):
    GOES_ON = "goes_on", _("Goes on as")
    ENDS = "ends", _("Ends; its students stay")
    LEAVES = "leaves", _("Ends; its students leave the school")


class NewTermForm(forms.Form):
    ending = forms.CharField(label=_("Name of the term that ends"), max_length=MAX_TERM_NAME)
    starting = forms.CharField(label=_("Name of the new term"), max_length=MAX_TERM_NAME)
    carried = forms.ChoiceField(
        label=_("Exams to carry over"),
        help_text=_("The rest are archived. A teacher can bring any of them back."),
        choices=Carried,
        initial=Carried.UNUSED,
    )

    def __init__(self, data: Any, school: School, *, moves_up: bool) -> None:
        super().__init__(data, initial={"ending": school.term_name})
        self.classes = list(SchoolClass.objects.filter(archived_in=None))
        for one in self.classes:
            name = name_a_year_on(one.name) if moves_up else one.name
            self.fields[f"fate-{one.pk}"] = forms.ChoiceField(
                choices=Fate,
                initial=Fate.GOES_ON if name else Fate.ENDS,
                widget=forms.Select({"aria-label": _("What becomes of {name}").format(name=one)}),
                error_messages={"required": _("This class is new. Choose what becomes of it.")},
            )
            self.fields[f"name-{one.pk}"] = forms.CharField(
                initial=name,
                max_length=MAX_CLASS_NAME,
                required=False,
                widget=forms.TextInput({"aria-label": _("New name of {name}").format(name=one)}),
            )

    def rows(self) -> Iterator[tuple[SchoolClass, forms.BoundField, forms.BoundField]]:
        return ((one, self[f"fate-{one.pk}"], self[f"name-{one.pk}"]) for one in self.classes)

    def clean(self) -> None:
        for one in self._with(Fate.GOES_ON):
            if self.cleaned_data.get(f"name-{one.pk}") == "":
                self.add_error(f"name-{one.pk}", _("Give the class its new name."))

    def turnover(self) -> Turnover:
        given = self.cleaned_data
        names = {one: given[f"name-{one.pk}"] for one in self._with(Fate.GOES_ON)}
        return Turnover(given["ending"], given["starting"], names, self._with(Fate.LEAVES), given["carried"])

    def _with(self, fate: Fate) -> tuple[SchoolClass, ...]:
        return tuple(one for one in self.classes if self.cleaned_data.get(f"fate-{one.pk}") == fate)
