from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from exams.assignments.marks import worth
from exams.hand_marks.marks import MARK_PLACES, MAX_COMMENT, check_points, override_points
from exams.marking import MAX_TYPED, show_score
from exams.models import Answer, AssignmentItem, Attempt
from exams.outline import numbers
from exams.question_types import mark_scheme
from exams.question_types.results import results_of, written
from exams.questions import Question
from exams.response_sheets import read_cell
from exams.results.paper import OWN, PaperQuestion
from exams.results.regrades import Decision, Remedy
from exams.results.shown import digest
from schools.edits import EditForm
from schools.forms import errors_on


class RegradeForm(forms.Form):
    remedy = forms.ChoiceField(
        label=_("What should happen?"), choices=Remedy, initial=Remedy.NEW_KEY, widget=forms.RadioSelect
    )

    def __init__(self, question: Question, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._body, self._results = question.body, results_of(question)
        self.fields.update(self._results.key_fields(self._body))
        if mark_scheme(question):
            choices = [(one.value, one.label) for one in (Remedy.EVERYONE, Remedy.DROP)]
            choices.append((Remedy.RESTORE.value, _("Count the marks that teachers gave")))
            self.fields["remedy"] = forms.ChoiceField(
                label=self.fields["remedy"].label, choices=choices, widget=forms.RadioSelect
            )

    def decision(self) -> Decision:
        data = self.cleaned_data
        return Decision(Remedy(data["remedy"]), self._results.read_key(self._body, data))


class TypedTextForm(forms.Form):
    blank = forms.IntegerField()
    typed = forms.CharField(max_length=MAX_TYPED)
    accept = forms.BooleanField(required=False)
    picks = forms.CharField(required=False)
    shown = forms.CharField(required=False)


def _work(answer: Answer) -> str:
    return digest(answer.value, [photo.pk for photo in answer.photos.all()])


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
        shown = f"{_work(answer)}:{worth(item)}"
        initial = {"points": points, "comment": " ".join(answer.comment.splitlines()), "shown": shown}
        super().__init__(data.copy() if f"{prefix}-points" in data else None, initial=initial, prefix=prefix)

    @property
    def is_edited(self) -> bool:
        return any(self.cleaned_data.get(name) != self.initial[name] for name in ("points", "comment"))

    def clean(self) -> None:
        self.data[self.add_prefix("shown")] = self.initial["shown"]  # type: ignore[index]
        if self.errors:
            return
        value, _colon, out_of = self.cleaned_data["shown"].partition(":")
        if "points" in self.changed_data and out_of not in ("", str(worth(self._item))):
            self.data[self["points"].html_initial_name] = self.initial["points"]  # type: ignore[index]
            message = _("This question is now out of {most}. Check your mark, and save again.")
            self.add_error(None, message.format(most=show_score(worth(self._item))))
        if not self.is_edited:
            return
        if value not in ("", _work(self.answer)):
            self.add_error(
                None, _("Their answer changed after you opened the page. Check it, and save again.")
            )
        with errors_on(self, "points"):
            check_points(self.answer, self._item, self.cleaned_data["points"])


class SheetForm(forms.Form):
    version = forms.ChoiceField(
        label=_("Which version did they sit?"),
        widget=forms.RadioSelect,
    )
    file = forms.FileField(
        label=_("Response sheet"),
        help_text=_("CSV or XLSX: a username, student number or name, then one column for each question."),
    )
    replace = forms.BooleanField(
        label=_("Replace papers that were entered as the other version"), required=False
    )

    def __init__(self, versions: Sequence[str], *args: Any) -> None:
        super().__init__(*args)
        field: Any = self.fields["version"]
        field.choices = [(one, _("Each student's own paper") if one == OWN else one) for one in versions]


def _cell(one: PaperQuestion, answer: Answer) -> str:
    if not mark_scheme(one.question):
        return written(one.question, answer.value, one.variant).strip()
    points = override_points(answer, one.item)
    return "" if points is None else str(points)


class PaperAnswersForm(EditForm, forms.Form):
    """One student's paper. `entered` is the one that they have, in either version."""

    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, version: str, layout: list[PaperQuestion], entered: Attempt | None, data: Any) -> None:
        super().__init__(data.copy() or None)
        self._questions = {f"q{number}": one for number, one in enumerate(layout, 1)}
        self.other_version = entered.paper if entered and entered.paper != version else ""
        answers = {}
        if entered and not self.other_version:
            answers = {answer.item_id: answer for answer in entered.answers.all()}
            self.initial["shown"] = str(entered.pk)
        named = numbers([one.question for one in layout])
        for number, (name, one) in zip(named, self._questions.items(), strict=True):
            question, results = one.question, results_of(one.question)
            self.initial[name] = _cell(one, answers[one.item.pk]) if answers else ""
            self.fields[name] = forms.CharField(
                label=_("Question {number}").format(number=number),
                required=False,
                help_text=results.entry_help,
                widget=forms.TextInput({"placeholder": results.placeholder(question.body)}),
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
        """An empty paper has no marks to wait for."""
        if self.cleaned_data["empty"] and not any(any(self.cleaned_data[name]) for name in self._questions):
            return [("0",) if mark_scheme(one.question) else () for one in self._questions.values()]
        return [self.cleaned_data[name] for name in self._questions]

    def clean(self) -> None:
        for name in self._questions.keys() & self.cleaned_data.keys():
            with errors_on(self, name):
                one = self._questions[name]
                self.cleaned_data[name] = read_cell(one.question, self.cleaned_data[name], one.variant)
        if not (self.errors or any(map(any, self.values)) or self.cleaned_data["empty"]):
            self.add_error(None, _("Nothing was saved. Type their answers, or tick that the paper is empty."))
        for name, one in self._questions.items():
            if mark_scheme(one.question) and self.initial[name] and self.cleaned_data.get(name) == ():
                self.add_error(
                    name, _("Type a mark here. To remove one, empty its cell in the grid of marks.")
                )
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
