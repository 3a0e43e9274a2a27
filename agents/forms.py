"""Asking for an exam, and editing its blueprint."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from agents.generation.planning.blueprint import MAX_OBJECTIVE
from agents.generation.reference import Reference, read_reference
from agents.generation.request import (
    MAX_COUNT,
    MAX_NOTES,
    PRESETS,
    BadField,
    ExamRequest,
    Mix,
    Preset,
    read_plan,
    read_request,
)
from agents.generation.type_writers import writable_choices
from agents.models import Level
from agents.models.request import DEFAULT_TYPES
from exams.authoring.forms import GRADES, OWN_SUBJECT, DetailsForm
from exams.limits import MAX_NAME, MAX_POINTS
from exams.question_types import type_of
from exams.questions import Difficulty, Language, Section
from exams.skills import Skill
from exams.subjects import Subject
from schools.access import current_classes_of
from schools.models import Membership, SchoolClass
from sources.documents import MAX_FILE_BYTES
from sources.extract import ACCEPTED_EXTENSIONS
from sources.models import Source
from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size

CHOOSE = [("", _("Choose…"))]
BY_COUNT, OWN_SECTIONS = "count", "own"
SECTION_ROWS = 6
_SECTION_FIELDS = ("type", "count", "points")


def _paper_choices() -> list[tuple[str, str]]:
    def described(preset: Preset) -> str:
        plan = read_plan(PRESETS[preset])
        total = sum(each.count * Decimal(each.points) for each in plan)
        name = gettext("{name}, {total} points").format(name=preset.label, total=total)
        sections = (f"{type_of(each.type).label} {each.count}\xa0×\xa0{each.points}" for each in plan)
        return format_html('<span>{}<br><span class="facts">{}</span></span>', name, " · ".join(sections))

    return [
        (BY_COUNT, gettext("A number of questions")),
        *((preset.value, described(preset)) for preset in Preset),
        (OWN_SECTIONS, gettext("My own sections")),
    ]


# Plain text boxes: they may be hidden, and a browser that faults a hidden field silently sends nothing.
def _count_field(label: Any, initial: int | None = None) -> forms.IntegerField:
    box = forms.TextInput({"inputmode": "numeric"})
    return forms.IntegerField(
        label=label, min_value=1, max_value=MAX_COUNT, required=False, initial=initial, widget=box
    )


def _points_field(label: Any) -> forms.DecimalField:
    box = forms.TextInput({"inputmode": "decimal"})
    return forms.DecimalField(label=label, min_value=0, max_value=MAX_POINTS, required=False, widget=box)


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
            _("PDF, scan, photo, Word, PowerPoint, HTML, Markdown or text, up to {size} MB."),
            size=MAX_FILE_BYTES // MEGABYTE,
        ),
    )
    without_handout = forms.BooleanField(label=_("Don't use this handout"), required=False)
    text = forms.CharField(label=_("Or paste the text"), required=False, widget=forms.Textarea({"rows": 3}))
    url = forms.CharField(label=_("Or give a link"), required=False, widget=forms.URLInput)
    paper = forms.ChoiceField(
        label=_("Kind of paper"),
        choices=_paper_choices,
        initial=BY_COUNT,
        required=False,
        widget=forms.RadioSelect,
    )
    count = _count_field(_("Number of questions"), initial=7)
    types = forms.MultipleChoiceField(
        label=_("Types"),
        choices=writable_choices,
        initial=DEFAULT_TYPES,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one type.")},
    )
    difficulty = forms.ChoiceField(
        label=_("Difficulty"),
        choices=[("", _("To suit the paper")), *Difficulty.choices, *Mix.choices],
        required=False,
        help_text=_("Harder questions take more steps, or more analysis."),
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
        help_text=_("See each question's section, points and skill or objective before any is written."),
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
        self.fields["school_class"].queryset = current_classes_of(membership)  # type: ignore[attr-defined]
        usual = read_plan(PRESETS[Preset.UNIT_TEST])
        for row in range(SECTION_ROWS):
            fields = (
                forms.ChoiceField(label=_("Type"), choices=[("", "–"), *writable_choices()], required=False),
                _count_field(_("How many")),
                _points_field(_("Points each")),
            )
            for name, field in zip(_SECTION_FIELDS, fields, strict=True):
                field.initial = getattr(usual[row], name) if row < len(usual) else None
                self.fields[f"section_{row}_{name}"] = field
        self._paper = self.data.get("paper") or BY_COUNT

    @property
    def section_rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"section_{row}_{name}"] for name in _SECTION_FIELDS] for row in range(SECTION_ROWS)]

    def clean_reuse(self) -> bool:
        return self.cleaned_data["reuse"] == "yes"

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        self._read_reference()
        for name in list(self.errors):
            is_hidden = self._paper != (OWN_SECTIONS if name.startswith("section_") else BY_COUNT)
            if is_hidden and name.startswith(("section_", "count", "types")):
                del self.errors[name]
        if not self.errors:
            asked = {name: data.get(name) for name in ExamRequest.__dataclass_fields__}
            if self._paper != BY_COUNT:
                plan = self._own_sections() if self._paper == OWN_SECTIONS else self._paper
                asked |= {"count": None, "types": (), "plan": plan}
            try:
                self.exam_request = read_request(**asked)
            except BadField as error:
                self.add_error("paper" if error.field == "plan" else error.field, str(error))
        if (file := data.get("file")) and self.errors:
            message = gettext("Choose {name} again: the browser doesn't keep a file.")
            self.add_error("file", message.format(name=file.name))
        return data

    def _own_sections(self) -> list[dict[str, Any]]:
        rows = (
            {name: self.cleaned_data[f"section_{row}_{name}"] for name in _SECTION_FIELDS}
            for row in range(SECTION_ROWS)
        )
        return [row for row in rows if row["type"] or row["count"]]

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
    skill = forms.ChoiceField(label=_("Written by"), required=False)
    points = _points_field(_("Points"))
    section = forms.ChoiceField(label=_("Section"), required=False)

    def __init__(
        self, *args: Any, skills: Sequence[Skill], sections: Sequence[Section], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        named = [(skill.id, skill.title) for skill in sorted(skills, key=lambda skill: skill.grades)]
        self.fields["skill"].choices = [("", _("The model")), *([(_("Skills"), named)] if named else [])]  # type: ignore[attr-defined]
        self.fields["section"].choices = [*((each.id, str(each)) for each in sections), ("", "–")]  # type: ignore[attr-defined]


class SectionTitlesForm(forms.Form):
    """Its fields are named by the sections' ids."""

    def __init__(self, data: Any, sections: Sequence[Section]) -> None:
        super().__init__(data, prefix="title")
        for number, section in enumerate(sections, 1):
            label = gettext("Section {number}").format(number=number)
            self.fields[section.id] = forms.CharField(
                label=label, max_length=MAX_NAME, required=False, initial=section.title
            )


BlueprintForm = forms.formset_factory(
    SlotForm, extra=0, can_delete=True, max_num=MAX_COUNT, absolute_max=2 * MAX_COUNT
)
