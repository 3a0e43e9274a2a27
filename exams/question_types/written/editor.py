from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.question_types.editor_rows import BodyEditor, Pictures, Points, Row, Text
from exams.question_types.written import Scheme
from exams.questions import RubricLine

STARTING_LINES = 2


class RubricRow(Row):
    kind = "rubric"
    most = limits.MAX_RUBRIC_LINES
    text = Text(_("What earns the points"), limits.MAX_ENTRY, 1)
    points = Points()

    def clean(self) -> dict[str, Any]:
        line = self.cleaned_data
        if line.get("text") and "points" in line and line["points"] is None:
            self.add_error("points", gettext("Give this line its points."))
        return line


class ModelAnswerForm(forms.Form):
    model_answer = Text(
        _("Model answer"),
        limits.MAX_TEXT,
        3,
        _("Optional. You see it while you mark; answers are never compared with it."),
    )


class Editor(BodyEditor[Scheme]):
    row_forms = (RubricRow,)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data)
        self.form = ModelAnswerForm(data)

    def fill(self, body: Scheme | None) -> None:
        body = body or Scheme()
        self.data["model_answer"] = body.model_answer
        for line in [vars(each) for each in body.rubric] or [{}] * STARTING_LINES:
            RubricRow.add(self.data, **line)

    def is_valid(self) -> bool:
        return self.form.is_valid() and super().is_valid()

    def body(self, pictures: Pictures) -> Scheme:
        typed = (row.cleaned_data for row in self.rows["rubric"])
        lines = tuple(RubricLine(**line) for line in typed if line["text"] or line["points"])
        return Scheme(lines, self.form.cleaned_data["model_answer"])
