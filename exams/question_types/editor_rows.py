"""What a question type's part of the editor is made of.

Options, blanks, pictures and the like are rows. A list in the data (`option=a&option=b`) names the rows in
order, and each row's fields carry its name (`option-a-text`), so adding or removing one disturbs no other.
"""

import re
import secrets
from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.questions import Body, Image

ROW_NAME = re.compile("[0-9a-z]{1,12}")
Pictures = dict[str, tuple[Image, ...]]  # by the name of the row that shows them, or "" for the stem


class Text(forms.CharField):
    """Keeps indentation, which matters in code and poems."""

    def __init__(self, label: Any, limit: int, rows: int, help_text: Any = "") -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(
            label=label, max_length=limit, widget=widget, help_text=help_text, required=False, strip=False
        )

    def to_python(self, value: Any) -> str:
        text = re.sub(r"\r\n?", "\n", super().to_python(value) or "")
        return text if text.strip() else ""


class Points(forms.DecimalField):
    def __init__(self, help_text: Any = "") -> None:
        super().__init__(
            label=_("Points"),
            min_value=0,
            max_value=limits.MAX_POINTS,
            decimal_places=7,  # as stored
            widget=forms.NumberInput({"step": "any"}),
            help_text=help_text,
            required=False,
        )


class Row(forms.Form):
    kind: ClassVar[str]  # one word, which no other type's rows use
    most: ClassVar[int] = limits.MAX_OPTIONS

    def __init__(self, data: QueryDict, name: str) -> None:
        super().__init__(data, prefix=f"{self.kind}-{name}")
        self.name = name

    @classmethod
    def names(cls, data: QueryDict) -> list[str]:
        return list(dict.fromkeys(filter(ROW_NAME.fullmatch, data.getlist(cls.kind))))[: cls.most]

    @classmethod
    def add(cls, data: QueryDict, **values: Any) -> str:
        name = secrets.token_hex(4)
        data.appendlist(cls.kind, name)
        for field, value in values.items():
            if value is not None and value is not False:
                data[f"{cls.kind}-{name}-{field}"] = str(value)
        return name


class BodyEditor(ABC, Generic[Body]):
    """A type's folder has one as `editor.Editor`. Its template `edit.html` gets it as `part`.

    Every type's fields are in the form at once, so changing the type loses nothing that was typed.
    """

    row_forms: tuple[type[Row], ...]

    def __init__(self, data: QueryDict) -> None:
        self.data = data
        self.rows = {form.kind: [form(data, name) for name in form.names(data)] for form in self.row_forms}
        self.may_add = {form.kind: len(self.rows[form.kind]) < form.most for form in self.row_forms}

    @abstractmethod
    def fill(self, body: Body | None) -> Pictures | None:
        """Adds the body to the data, or empty rows to start from. Returns its rows' pictures."""

    @abstractmethod
    def body(self, pictures: Pictures) -> Body:
        """From valid rows, without those that were left empty."""

    def picture_places(self) -> dict[str, str]:
        """The labels of the rows that can show a picture, by name."""
        return {}

    def is_valid(self) -> bool:
        return all(row.is_valid() for rows in self.rows.values() for row in rows)
