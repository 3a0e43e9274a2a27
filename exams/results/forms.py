from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from exams.formats.limits import MAX_TEXT
from exams.marking import MAX_TYPED
from exams.questions import Question, letter
from exams.response_sheets import read_cell
from exams.results.overrides import MARK_PLACES, MAX_COMMENT
from exams.results.paper import VERSIONS
from exams.results.regrading import Decision, Remedy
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


class OverrideForm(forms.Form):
    points = forms.DecimalField(
        label=_("Your mark"), max_digits=8, decimal_places=MARK_PLACES, required=False
    )
    comment = forms.CharField(label=_("Comment for the student"), max_length=MAX_COMMENT, required=False)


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


class PaperAnswersForm(forms.Form):
    def __init__(self, questions: list[Question], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._questions = {f"q{number}": question for number, question in enumerate(questions, 1)}
        for number, (name, question) in enumerate(self._questions.items(), 1):
            hint = f"A–{letter(len(question.options) - 1)}" if question.has_options else "…"
            self.fields[name] = forms.CharField(
                label=_("Question {number}").format(number=number),
                required=False,
                widget=forms.TextInput({"placeholder": " | ".join([hint] * (len(question.blanks) or 1))}),
            )

    def clean(self) -> None:
        for name, text in list(self.cleaned_data.items()):
            with errors_on(self, name):
                self.cleaned_data[name] = read_cell(self._questions[name], text)
