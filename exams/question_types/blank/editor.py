from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.question_types.blank import Blanks
from exams.question_types.editor_rows import BodyEditor, Pictures, Row, Text
from exams.questions import AnswerForm, Blank


class BlankRow(Row):
    kind = "blank"
    most = limits.MAX_BLANKS
    answers = Text(_("Accepted answers"), limits.MAX_ANSWERS * limits.MAX_ANSWER, 2, _("One on each line."))
    unit = forms.CharField(label=_("Unit"), max_length=limits.MAX_NAME, required=False)
    tolerance = forms.DecimalField(label=_("Tolerance (±)"), min_value=0, max_digits=100, required=False)
    case_sensitive = forms.BooleanField(label=_("Capital letters matter"), required=False)
    exact = forms.BooleanField(label=_("Compare as text, not as a number"), required=False)
    form = forms.ChoiceField(
        label=_("Form of the answer"),
        choices=[("", _("As the question asks")), *AnswerForm.choices],
        required=False,
    )

    def clean_answers(self) -> tuple[str, ...]:
        answers = tuple(line.strip() for line in self.cleaned_data["answers"].split("\n") if line.strip())
        if len(answers) > limits.MAX_ANSWERS or any(len(answer) > limits.MAX_ANSWER for answer in answers):
            message = gettext("A blank takes up to {count} answers of up to {length} characters.")
            raise forms.ValidationError(message.format(count=limits.MAX_ANSWERS, length=limits.MAX_ANSWER))
        return answers


class Editor(BodyEditor[Blanks]):
    row_forms = (BlankRow,)

    def fill(self, body: Blanks | None) -> None:
        for blank in (body and body.blanks) or (Blank(()),):
            BlankRow.add(self.data, **vars(blank) | {"answers": "\n".join(blank.answers)})
        if body and body.any_order:
            self.data["any_order"] = "on"

    def body(self, pictures: Pictures) -> Blanks:
        typed = (Blank(**row.cleaned_data) for row in self.rows["blank"])
        return Blanks(tuple(blank for blank in typed if blank.answers), bool(self.data.get("any_order")))
