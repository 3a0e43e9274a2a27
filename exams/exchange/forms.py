import re
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from exams.exchange.files import Upload, require_few
from exams.exchange.retyping import MAX_TYPED
from exams.formats import FORMATS
from exams.formats.page_layout import SIZE_NAMES
from exams.limits import MAX_FILE_BYTES
from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size


class SeveralFilesInput(forms.FileInput):
    allow_multiple_selected = True


class SeveralFiles(forms.FileField):
    widget = SeveralFilesInput

    def clean(self, data: Any, initial: Any = None) -> list[UploadedFile]:
        return [forms.FileField.clean(self, file) for file in data or () if file]


class ImportForm(forms.Form):
    file = SeveralFiles(
        label=_("Choose a file"),
        help_text=format_lazy(
            _(
                "Word, PDF, Excel, CSV, text, Markdown, GIFT, Aiken, Moodle XML, QTI or JSON, "
                "up to {size} MB. Or photos of one paper, named in the order of its pages."
            ),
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
    keys = forms.FileField(
        label=_("Keys and solutions, if they are in a second file"),
        help_text=_("Word, PDF, text or a photo, numbered as the paper is."),
        required=False,
    )

    def upload(self, *, by_name: bool = False) -> Upload:
        """A browser sends photos in whatever order they were picked, so the page sorts them `by_name`."""
        files, text, keys = (self.cleaned_data[name] for name in ("file", "text", "keys"))
        if bool(files) == bool(text):
            raise BadInput(_("Either choose a file or paste your questions."))
        for file in filter(None, [*files, keys]):
            require_size(file.size, MAX_FILE_BYTES, file.name)
        require_few([file.size for file in files])
        if by_name:
            files = sorted(
                files, key=lambda file: re.sub(r"\d+", lambda n: n[0].zfill(20), file.name.lower())
            )
        pages = [(file.read(), file.name) for file in files] or [(text.encode(), str(_("Pasted questions")))]
        return Upload.of(pages, (keys.read(), keys.name) if keys else None)


class ConfirmForm(forms.Form):
    token = forms.UUIDField(widget=forms.HiddenInput)
    revision = forms.IntegerField(widget=forms.HiddenInput)


class RetypeForm(forms.Form):
    text = forms.CharField(
        label=_("The question, as you would type it"),
        help_text=_("Number each question, letter its options, and give its key after “Answer:”."),
        widget=forms.Textarea({"rows": 12}),
        max_length=MAX_TYPED,
    )


class ExportForm(forms.Form):
    format = forms.ChoiceField(
        label=_("Format"),
        choices=[(name, entry.label) for name, entry in FORMATS.items() if entry.writes],
        initial="docx",
        widget=forms.RadioSelect,
    )
    size = forms.ChoiceField(label=_("Paper size, for Word"), choices=SIZE_NAMES, required=False)
