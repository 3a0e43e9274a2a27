from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from exams.formats import FORMATS
from exams.limits import MAX_FILE_BYTES, MAX_QUESTIONS
from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("Choose a file"),
        help_text=format_lazy(
            _("Word, Excel, CSV, text, Markdown, GIFT, Aiken, Moodle XML, QTI or JSON, up to {size} MB."),
            size=MAX_FILE_BYTES // MEGABYTE,
        ),
        required=False,
    )
    text = forms.CharField(
        label=_("Or paste your questions"),
        widget=forms.Textarea(
            {"rows": 9, "placeholder": _("1. Which is a mammal?\nA. Trout\nB. Whale\nAnswer: B")}
        ),
        max_length=2_000_000,
        required=False,
    )

    def upload(self) -> tuple[bytes, str]:
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if bool(file) == bool(text):
            raise BadInput(_("Either choose a file or paste your questions."))
        if text:
            return text.encode(), str(_("Pasted questions"))
        require_size(file.size, MAX_FILE_BYTES, file.name)
        return file.read(), file.name


class ConfirmForm(forms.Form):
    token = forms.UUIDField(widget=forms.HiddenInput)
    name = forms.CharField(max_length=255, widget=forms.HiddenInput)
    count = forms.IntegerField(min_value=1, max_value=MAX_QUESTIONS, required=False, widget=forms.HiddenInput)


class ExportForm(forms.Form):
    format = forms.ChoiceField(
        label=_("Format"),
        choices=[(name, entry.label) for name, entry in FORMATS.items() if entry.writes],
        initial="docx",
        widget=forms.RadioSelect,
    )
