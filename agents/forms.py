"""Asking for an exam, and editing its blueprint."""

from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from agents.generation.planning.blueprint import MAX_OBJECTIVE
from agents.generation.reference import Reference, read_reference
from agents.generation.request import MAX_COUNT, MAX_NOTES, BadField, ExamRequest, Mix, read_request
from agents.generation.type_writers import writable_choices
from agents.models import Level
from agents.models.request import DEFAULT_TYPES
from exams.authoring.forms import GRADES, OWN_SUBJECT, DetailsForm
from exams.limits import MAX_NAME
from exams.questions import Difficulty, Language
from exams.subjects import Subject
from schools.access import classes_of
from schools.models import Membership, SchoolClass
from sources.documents import MAX_FILE_BYTES
from sources.extract import ACCEPTED_EXTENSIONS
from sources.models import Source
from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size

CHOOSE = [("", _("Choose…"))]


class RequestForm(DetailsForm):
    """When valid, `exam_request` and `reference` are ready for start_generation."""

    title = forms.CharField(
        label=_("Title"),
        max_length=MAX_NAME,
        required=False,
        help_text=_("Left empty, it is made from the topics."),
    )
    subject = forms.ChoiceField(
        label=_("Subject"), choices=[*CHOOSE, *Subject.choices, (OWN_SUBJECT, _("Another subject…"))]
    )
    grade = forms.TypedChoiceField(label=_("Grade"), choices=CHOOSE + GRADES, coerce=int)
    language = forms.ChoiceField(
        label=_("Language of the questions"),
        choices=[("", _("As the handout or topics")), *Language.choices],
        required=False,
    )
    topics = forms.CharField(
        label=_("Topics or knowledge points"),
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text=_("Separate them with commas or new lines. With a handout, you can leave this empty."),
    )
    file = forms.FileField(
        label=_("Upload a file"),
        required=False,
        allow_empty_file=True,  # refused below, by name
        widget=forms.FileInput({"accept": ACCEPTED_EXTENSIONS}),
        help_text=format_lazy(
            _("PDF, Word, PowerPoint, HTML, Markdown or text, up to {size} MB."),
            size=MAX_FILE_BYTES // MEGABYTE,
        ),
    )
    without_handout = forms.BooleanField(label=_("Don't use this handout"), required=False)
    text = forms.CharField(label=_("Or paste the text"), required=False, widget=forms.Textarea({"rows": 3}))
    url = forms.CharField(label=_("Or give a link"), required=False, widget=forms.URLInput)
    count = forms.IntegerField(label=_("Number of questions"), min_value=1, max_value=MAX_COUNT, initial=7)
    types = forms.MultipleChoiceField(
        label=_("Types"),
        choices=writable_choices,
        initial=DEFAULT_TYPES,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one type.")},
    )
    difficulty = forms.ChoiceField(
        label=_("Difficulty"),
        choices=Difficulty.choices + Mix.choices,
        initial=Difficulty.MEDIUM,
        help_text=_("Easy is recall, medium is understanding and applying, hard is analysis."),
    )
    notes = forms.CharField(
        label=_("Notes for the writer"),
        max_length=MAX_NOTES,
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text=_("For example: use metric units, and keep the sentences short."),
    )
    focus = forms.CharField(
        label=_("Focus"),
        max_length=MAX_NOTES,
        required=False,
        help_text=_("What matters most, such as common misconceptions or real-life uses."),
    )
    plan_first = forms.BooleanField(
        label=_("Let me edit the blueprint first"),
        required=False,
        help_text=_("The blueprint gives each question an objective and a level before any is written."),
    )
    use_library = forms.BooleanField(label=_("Use the school's library"), required=False, initial=True)
    reuse = forms.ChoiceField(
        label=_("Questions from earlier requests"),
        choices=[("no", _("Write fresh questions")), ("yes", _("Reuse checked questions where they fit"))],
        initial="no",
        required=False,
        widget=forms.RadioSelect,
    )
    school_class = forms.ModelChoiceField(
        label=_("Avoid questions that this class has seen"),
        queryset=SchoolClass.objects.none(),
        required=False,
        empty_label=_("No class"),
    )

    exam_request: ExamRequest
    reference: Reference | None

    def __init__(
        self, *args: Any, membership: Membership, handout: Source | None = None, **kwargs: Any
    ) -> None:
        """`handout` is the one that the exam was written from."""
        super().__init__(*args, **kwargs)
        self.handout = handout
        self.fields["school_class"].queryset = classes_of(membership)  # type: ignore[attr-defined]

    def clean_reuse(self) -> bool:
        return self.cleaned_data["reuse"] == "yes"

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        self._read_reference()
        if not self.errors:
            asked = {name: data[name] for name in ExamRequest.__dataclass_fields__}
            try:
                self.exam_request = read_request(**asked)
            except BadField as error:
                self.add_error(error.field, str(error))
        if (file := data.get("file")) and self.errors:
            message = gettext("Choose {name} again: the browser doesn't keep a file.")
            self.add_error("file", message.format(name=file.name))
        return data

    def _read_reference(self) -> None:
        file = self.cleaned_data.get("file")
        text, url = self.cleaned_data.get("text", ""), self.cleaned_data.get("url", "")
        try:
            if file:
                require_size(file.size, MAX_FILE_BYTES, file.name)
            self.reference = read_reference(
                text, url, file.read() if file else None, file.name if file else ""
            )
        except BadInput as error:
            self.add_error("file" if file else "url" if url else "text", str(error))
        else:
            if self.handout and not (self.reference or self.cleaned_data["without_handout"]):
                self.reference = Reference(source=self.handout)


class SlotForm(forms.Form):
    id = forms.UUIDField(required=False, widget=forms.HiddenInput)
    objective = forms.CharField(
        label=_("Objective"), max_length=MAX_OBJECTIVE, required=False, widget=forms.Textarea({"rows": 1})
    )
    topic = forms.CharField(label=_("Topic"), max_length=MAX_NAME, required=False)
    type = forms.ChoiceField(label=_("Type"), choices=writable_choices)
    level = forms.ChoiceField(label=_("Level"), choices=Level.choices)
    difficulty = forms.ChoiceField(label=_("Difficulty"), choices=Difficulty.choices)


BlueprintForm = forms.formset_factory(
    SlotForm, extra=0, can_delete=True, max_num=MAX_COUNT, absolute_max=2 * MAX_COUNT
)
