from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from exams.limits import MAX_TEXT
from exams.marking import MAX_TYPED
from exams.models import Answer, AssignmentItem, Attempt
from exams.questions import Question, letter
from exams.response_sheets import read_cell
from exams.results.exports import written
from exams.results.overrides import MARK_PLACES, MAX_COMMENT, check_points, override_points
from exams.results.paper import VERSIONS, PaperQuestion
from exams.results.regrading import Decision, Remedy
from exams.results.shown import digest
from schools.edits import EditForm
from schools.forms import errors_on
from textio.rich_text import render_inline


class RegradeForm(forms.Form):
    remedy = forms.ChoiceField(
        label=_("What should happen?"), choices=Remedy, initial=Remedy.NEW_KEY, widget=forms.RadioSelect
    )

    def __init__(self, question: Question, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._blanks = [f"blank_{place}" for place in range(len(question.blanks))]
        if question.has_options:
            self.fields["key"] = forms.MultipleChoiceField(
                label=_("The right key"),
                choices=[
                    (option.id, render_inline(f"**{letter(place)}** {option.text}"))
                    for place, option in enumerate(question.options)
                ],
                initial=[option.id for option in question.keys],
                widget=forms.CheckboxSelectMultiple,
                required=False,
            )
        for number, (name, blank) in enumerate(zip(self._blanks, question.blanks, strict=True), 1):
            self.fields[name] = forms.CharField(
                label=_("Accepted answers for blank {number}, one a line").format(number=number),
                initial="\n".join(blank.answers),
                widget=forms.Textarea(attrs={"rows": 2}),
                max_length=MAX_TEXT,
                required=False,
            )

    def decision(self) -> Decision:
        data = self.cleaned_data
        answers = tuple(tuple(filter(None, map(str.strip, data[name].splitlines()))) for name in self._blanks)
        return Decision(Remedy(data["remedy"]), tuple(data.get("key", ())), answers)


class VariantForm(forms.Form):
    blank = forms.IntegerField()
    typed = forms.CharField(max_length=MAX_TYPED)
    accept = forms.BooleanField(required=False)
    shown = forms.CharField(required=False)


class OverrideForm(EditForm, forms.Form):
    """One answer's part of the attempt's form."""

    points = forms.DecimalField(
        label=_("Your mark"), max_digits=8, decimal_places=MARK_PLACES, required=False
    )
    comment = forms.CharField(label=_("Comment for the student"), max_length=MAX_COMMENT, required=False)
    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, answer: Answer, item: AssignmentItem, data: Any) -> None:
        self.answer, self._item = answer, item
        prefix, points = f"q{item.position + 1}", override_points(answer, item)
        initial = {"points": points, "comment": answer.comment, "shown": digest(answer.value)}
        super().__init__(data.copy() if f"{prefix}-points" in data else None, initial=initial, prefix=prefix)

    @property
    def is_edited(self) -> bool:
        return any(self.cleaned_data.get(name) != self.initial[name] for name in ("points", "comment"))

    def clean(self) -> None:
        self.data[self.add_prefix("shown")] = self.initial["shown"]  # type: ignore[index]
        if self.errors or not self.is_edited:
            return
        if self.cleaned_data["shown"] not in ("", self.initial["shown"]):
            self.add_error(
                None, _("Their answer changed after you opened the page. Check it, and save again.")
            )
        with errors_on(self, "points"):
            check_points(self.answer, self._item, self.cleaned_data["points"])


class SheetForm(forms.Form):
    version = forms.ChoiceField(
        label=_("Which version did they sit?"),
        choices=[(version, version) for version in VERSIONS],
        widget=forms.RadioSelect,
    )
    file = forms.FileField(
        label=_("Response sheet"),
        help_text=_("CSV or XLSX: a username, student number or name, then one column for each question."),
    )
    replace = forms.BooleanField(
        label=_("Replace papers that were entered as the other version"), required=False
    )


class PaperAnswersForm(EditForm, forms.Form):
    """One student's paper. `entered` is the one that they have, in either version."""

    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, version: str, layout: list[PaperQuestion], entered: Attempt | None, data: Any) -> None:
        super().__init__(data.copy() or None)
        self._questions = {f"q{number}": one.question for number, one in enumerate(layout, 1)}
        self.other_version = entered.paper if entered and entered.paper != version else ""
        values = {}
        if entered and not self.other_version:
            values = dict(entered.answers.values_list("item", "value"))
            self.initial["shown"] = str(entered.pk)
        for number, (one, (name, question)) in enumerate(
            zip(layout, self._questions.items(), strict=True), 1
        ):
            hint = f"A–{letter(len(question.options) - 1)}" if question.has_options else "…"
            self.initial[name] = written(question, values.get(one.item.pk, [])).strip()
            self.fields[name] = forms.CharField(
                label=_("Question {number}").format(number=number),
                required=False,
                widget=forms.TextInput({"placeholder": " | ".join([hint] * (len(question.blanks) or 1))}),
            )
        self.fields["empty"] = forms.BooleanField(label=_("They handed in an empty paper"), required=False)
        if self.other_version:
            label = _("Replace their version {version} paper").format(version=self.other_version)
            self.fields["replace"] = forms.BooleanField(label=label, required=False)
        self._is_gone = self.data.get("shown", "") not in ("", self.initial.get("shown"))
        if self._is_gone:  # what the page showed is no longer stored, so all of it counts as typed
            for name in ("shown", *(self[name].html_initial_name for name in self._questions)):
                self.data[name] = self.initial.get(name.removeprefix("initial-"), "")  # type: ignore[index]

    @property
    def values(self) -> list[tuple[str, ...]]:
        return [self.cleaned_data[name] for name in self._questions]

    def clean(self) -> None:
        for name in self._questions.keys() & self.cleaned_data.keys():
            with errors_on(self, name):
                self.cleaned_data[name] = read_cell(self._questions[name], self.cleaned_data[name])
        if not (self.errors or any(map(any, self.values)) or self.cleaned_data["empty"]):
            self.add_error(None, _("Nothing was saved. Type their answers, or tick that the paper is empty."))
        if self.other_version and not self.cleaned_data["replace"]:
            message = _(
                "Nothing was saved, because they have a version {version} paper. Tick this to replace it."
            )
            self.add_error("replace", message.format(version=self.other_version))
        if self._is_gone:
            message = _(
                "This paper was removed or replaced after you opened the page. Save again to enter it."
            )
            self.add_error(None, message)
