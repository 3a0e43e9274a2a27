from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.question_types.choice import Choice
from exams.question_types.editor_rows import BodyEditor, Pictures, Row, Text
from exams.questions import Option, letter

STARTING_OPTIONS = 4


class OptionRow(Row):
    kind = "option"
    text = Text(_("Option"), limits.MAX_TEXT, 1)
    correct = forms.BooleanField(label=_("Key"), required=False)
    fixed = forms.BooleanField(label=_("Keep in place when shuffled"), required=False)


class Editor(BodyEditor[Choice]):
    row_forms = (OptionRow,)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        for position, row in enumerate(self.rows["option"]):
            row.fields["text"].label = gettext("Option {letter}").format(letter=letter(position))

    def fill(self, body: Choice | None) -> Pictures:
        return {
            OptionRow.add(self.data, text=one.text, correct=one.correct, fixed=one.fixed): one.images
            for one in (body and body.options) or (Option(""),) * STARTING_OPTIONS
        }

    def body(self, pictures: Pictures) -> Choice:
        typed = (Option(**row.cleaned_data, images=pictures.get(row.name, ())) for row in self.rows["option"])
        return Choice(tuple(option for option in typed if option.text or option.images or option.correct))

    def picture_places(self) -> dict[str, str]:
        return {row.name: str(row.fields["text"].label) for row in self.rows["option"]}
