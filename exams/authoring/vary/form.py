"""The editor's fields that make a question a template."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.authoring.vary.lines import lines_of, read_rows, read_variables, write_rows, write_variables
from exams.question_types.editor_rows import Text
from exams.questions import Mistake, Question, Variable
from textio.errors import BadInput


class VariationForm(forms.Form):
    variables = Text(
        _("Variables"),
        limits.MAX_PASSAGE,
        5,
        _(
            "One on each line: a = 2 to 9, or p = 0.5 to 3 step 0.5, or b = one of 3, 5, 8, "
            "or key = a*b + p. Write [[a]] or [[a*b]] in any text, key or option. "
            "Without variables, the brackets are plain text."
        ),
    )
    conditions = Text(
        _("Conditions"),
        limits.MAX_TEXT,
        3,
        _("One on each line, such as a > b, a != 0 or whole(a/b). Every copy meets them all."),
    )
    mistakes = Text(
        _("Named mistakes"),
        limits.MAX_PASSAGE,
        3,
        _("One on each line: a wrong option or answer, then | and the mistake that leads to it."),
    )
    distinct = Text(
        _("Answers that must differ"),
        limits.MAX_TEXT,
        2,
        _("One group on each line, as in [[a]] | [[a + b]]."),
    )
    skill = forms.CharField(widget=forms.HiddenInput, max_length=limits.MAX_ID, required=False)

    @staticmethod
    def data_of(question: Question) -> dict[str, str]:
        return {
            "variables": write_variables(question.variables),
            "conditions": "\n".join(each.replace("\n", " ") for each in question.conditions),
            "mistakes": write_rows((one.answer, one.name) for one in question.mistakes),
            "distinct": write_rows(question.distinct),
            "skill": question.skill,
        }

    def clean_variables(self) -> tuple[Variable, ...]:
        try:
            return read_variables(self.cleaned_data["variables"])
        except BadInput as error:
            raise forms.ValidationError(str(error)) from None

    def clean_conditions(self) -> tuple[str, ...]:
        conditions = tuple(lines_of(self.cleaned_data["conditions"]))
        if len(conditions) > limits.MAX_CONDITIONS:
            message = gettext("A question takes up to {limit} conditions.")
            raise forms.ValidationError(message.format(limit=limits.MAX_CONDITIONS))
        return conditions

    def clean_mistakes(self) -> tuple[Mistake, ...]:
        rows = read_rows(self.cleaned_data["mistakes"])
        if lone := next((row for row in rows if len(row) != 2), None):
            message = gettext("“{line}” needs one | with a space on each side.")
            raise forms.ValidationError(message.format(line=lone[0][:100]))
        return tuple(Mistake(*row) for row in rows)

    def clean_distinct(self) -> Any:
        return read_rows(self.cleaned_data["distinct"])
