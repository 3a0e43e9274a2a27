"""An edit carries the values that it was made from, so a stale page overwrites nothing unseen."""

from functools import partial
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _


class _HiddenTime(forms.DateTimeInput):
    input_type = "hidden"


class EditForm(forms.BaseForm):
    """Mix into a form that edits stored values. Give those as `initial` or `instance`, when bound too.

    Each field is drawn with a hidden copy of what it showed. On saving:

    - a field that the user left alone is cleaned to what is stored now, whatever the page showed;
    - a field that they changed, and that someone else has changed since, gets an error which gives the
      stored value. What they typed stays, and saving again replaces it knowingly.

    Read the row under a lock, in the transaction that saves it, where two saves can race.
    """

    def __getitem__(self, name: str) -> forms.BoundField:
        if field := self.fields.get(name):
            field.show_hidden_initial = _is_stored(field)
            if isinstance(field.widget, forms.DateTimeInput):  # the copy leaves out the seconds too
                field.hidden_widget = partial(_HiddenTime, format=field.widget.format)  # type: ignore[assignment]
        return super().__getitem__(name)

    def full_clean(self) -> None:
        fields = [field for field in self if field.field.show_hidden_initial]
        if not any(field.html_initial_name in self.data for field in fields):
            return super().full_clean()
        untouched = [field for field in fields if not _differs(field, _shown(field), field.data)]
        clashing = [field for field in fields if field not in untouched and _clashes(field)]
        for field in untouched:
            field.field.disabled = True  # Django cleans a disabled field's initial value
        try:
            super().full_clean()
        finally:
            for field in untouched:
                field.field.disabled = False
        for field in clashing:
            self._report_clash(field)
        return None

    def _report_clash(self, field: forms.BoundField) -> None:
        message = _("This was changed to “%(value)s” after you opened the page. Save again to replace that.")
        self.add_error(field.name, message % {"value": _in_words(field)})
        stored = _as_sent(field)
        data: Any = self.data.copy()  # type: ignore[attr-defined]
        data.setlist(field.html_initial_name, stored if isinstance(stored, list) else [stored])
        self.data = data


def _is_stored(field: forms.Field) -> bool:
    return not (field.disabled or field.widget.is_hidden or isinstance(field, forms.FileField))


def _shown(field: forms.BoundField) -> Any:
    """What the page showed, as its hidden copy was sent back."""
    return field.field.hidden_widget().value_from_datadict(
        field.form.data, field.form.files, field.html_initial_name
    )


def _as_sent(field: forms.BoundField) -> Any:
    """The stored value, as a page drawn now would send it back."""
    return field.field.hidden_widget().format_value(field.field.prepare_value(field.initial))


def _differs(field: forms.BoundField, first: Any, second: Any) -> bool:
    return _read(field, first) != _read(field, second)


def _read(field: forms.BoundField, sent: Any) -> Any:
    if isinstance(field.field, forms.MultipleChoiceField | forms.ModelMultipleChoiceField):
        return {str(one) for one in sent or ()}
    if isinstance(field.field, forms.ChoiceField):
        return "" if sent is None else str(sent)
    try:
        value = field.field.to_python(sent)
    except ValidationError:
        return sent
    return value.replace("\r\n", "\n") if isinstance(value, str) else value


def _clashes(field: forms.BoundField) -> bool:
    stored = _as_sent(field)
    return _differs(field, stored, _shown(field)) and _differs(field, stored, field.data)


def _in_words(field: forms.BoundField) -> str:
    stored = _as_sent(field)
    if isinstance(field.field, forms.BooleanField):
        return _("Yes") if field.initial else _("No")
    labels = {str(value): str(label) for value, label in getattr(field.field, "choices", ())}
    return ", ".join(labels.get(one, one) for one in (stored if isinstance(stored, list) else [stored or ""]))
