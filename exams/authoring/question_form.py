"""The question editor: a question as form data, and back."""

from dataclasses import replace
from decimal import Decimal

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.authoring.edits import has_varied_passage
from exams.authoring.forms import section_choices
from exams.authoring.images import store_images
from exams.authoring.vary.form import VariationForm
from exams.authoring.vary.template import vary_numbers
from exams.checks import malformations
from exams.figures import Figure, read_figure
from exams.models import QuestionImage
from exams.question_types import all_types, part_of, points_fault, type_choices, type_of
from exams.question_types.editor_rows import BodyEditor, Pictures, Points, Row, Text
from exams.questions import Difficulty, Image, Language, Question, Section
from textio.errors import BadInput
from textio.images import MAX_IMAGE_BYTES, read_image
from textio.limits import require_size

PASSAGE = "passage"  # a picture's place


class WordingForm(forms.Form):
    type = forms.ChoiceField(label=_("Type"), choices=type_choices, widget=forms.RadioSelect)
    stem = Text(
        _("Question"),
        limits.MAX_TEXT,
        3,
        _("Put maths between dollar signs, as in $x^2$, and **bold** between double asterisks."),
    )
    passage = Text(_("Passage"), limits.MAX_PASSAGE, 5, _("Students see it above the question."))
    explanation = Text(_("Explanation"), limits.MAX_TEXT, 2, _("Students see it when you release it."))
    topic = forms.CharField(label=_("Topic"), max_length=limits.MAX_NAME, required=False)
    difficulty = forms.ChoiceField(
        label=_("Difficulty"), choices=[("", _("Not set")), *Difficulty.choices], required=False
    )


class PlaceForm(forms.Form):
    """What the exam, not the bank, holds of a question. The hidden fields are what the page first showed."""

    section = forms.ChoiceField(
        label=_("Section"),
        required=False,
        error_messages={"invalid_choice": _("This section has been removed.")},
    )
    points = Points(_("If empty: 1, or what the rubric adds up to."))
    passage_alone = forms.BooleanField(label=_("Change it for this question only"), required=False)
    shown_section = forms.CharField(widget=forms.HiddenInput, required=False, strip=False)
    shown_points = forms.DecimalField(widget=forms.HiddenInput, required=False)


class PictureRow(Row):
    kind = "picture"
    most = 100
    digest = forms.RegexField("^[0-9a-f]{64}$", widget=forms.HiddenInput)
    alt = forms.CharField(
        label=_("Description"),
        max_length=limits.MAX_TEXT,
        required=False,
        help_text=_("For students who can't see the picture. Don't give the answer away."),
    )
    place = forms.ChoiceField(label=_("Shown with"), required=False)
    figure = forms.JSONField(widget=forms.HiddenInput, required=False)

    def clean_figure(self) -> Figure | None:
        if not isinstance(data := self.cleaned_data["figure"], dict):
            return None
        try:
            return read_figure(data, Language.ENGLISH.value, is_template=True)  # it names any other language
        except BadInput as error:
            raise forms.ValidationError(str(error)) from None


class QuestionEditor:
    """Everything that was typed, whether or not it makes a question yet."""

    def __init__(self, data: QueryDict, sections: tuple[Section, ...] = ()) -> None:
        self.data, self.sections = data.copy(), sections
        self.focus = ""  # the id of the field to continue in
        self.errors: list[str] = []
        self.notes: list[str] = []  # on what "Vary the numbers" has just done
        self._bind()

    @classmethod
    def of(
        cls,
        question: Question | None,
        sections: tuple[Section, ...] = (),
        beside: Question | None = None,
        **start: str,
    ) -> "QuestionEditor":
        """A new one may `start` with a type, section or points, and the passage of one `beside` it."""
        editor = cls(QueryDict())
        editor.data.update({"type": next(iter(all_types())), "section": sections[-1].id if sections else ""})
        pictures: Pictures = {}
        if question:
            editor.data.update({name: getattr(question, name) for name in WordingForm.base_fields})
            place = {"section": question.section, "points": f"{question.points:f}"}
            editor.data.update(place | {f"shown_{name}": value for name, value in place.items()})
            editor.data.update(VariationForm.data_of(question))
            pictures[""] = question.images
        elif beside and has_varied_passage(beside):
            editor.data.update(VariationForm.data_of(replace(beside, mistakes=(), distinct=(), skill="")))
        if shared := question or beside:
            editor.data["passage"], pictures[PASSAGE] = shared.passage, shared.passage_images
        editor.data.update(start)
        for folder, part in editor.parts.items():
            body = question.body if question and type_of(question).folder == folder else None
            pictures |= part.fill(body) or {}
        for where, images in pictures.items():
            for image in images:
                figure = image.figure.text if image.figure else ""
                PictureRow.add(editor.data, digest=image.digest, alt=image.alt, place=where, figure=figure)
        return cls(editor.data, sections)

    def change_rows(self, action: str) -> None:
        """`add-` and a kind of row, or `remove-`, `up-` or `down-` and the prefix of a row."""
        verb, _dash, target = action.partition("-")
        kind, _dash, name = target.partition("-")
        row_forms = {form.kind: form for part in self.parts.values() for form in part.row_forms}
        form = row_forms.get(kind, PictureRow)
        names = form.names(self.data)
        if verb == "add" and kind in row_forms and len(names) < form.most:
            self.focus = f"id_{kind}-{form.add(self.data)}-{next(iter(form.base_fields))}"
        elif verb in ("remove", "up", "down") and name in names:
            position = names.index(name)
            names.remove(name)
            if verb != "remove":
                names.insert(max(position - 1, 0) if verb == "up" else position + 1, name)
            self.data.setlist(form.kind, names)
            self.focus = f"add-{kind}" if verb == "remove" else action
        self._bind()

    def varied(self) -> "QuestionEditor":
        """With the question as a template; or this one, with the reason why not."""
        try:
            if not (draft := self.draft()):
                return self
            template, notes = vary_numbers(draft)
        except BadInput as error:
            self.errors.append(str(error))
            return self
        place = {name: self.data.get(name, "") for name in PlaceForm.base_fields}
        editor = self.of(template, self.sections, None, **place)
        editor.notes, editor.focus = notes, "id_variables"
        return editor

    def add_picture(self, file: UploadedFile) -> str:
        """Gives its digest. It is stored at once: a browser can't be given its file back after an error."""
        try:
            if len(self.pictures) >= PictureRow.most:
                raise BadInput(gettext("This question has too many pictures."))
            require_size(file.size or 0, MAX_IMAGE_BYTES, file.name or "")
            image = Image.of(*read_image(file.read(), file.name or ""))
        except BadInput as error:
            self.errors.append(str(error))
            return ""
        store_images([image])
        self.focus = f"id_picture-{PictureRow.add(self.data, digest=image.digest)}-alt"
        self._bind()
        return image.digest

    def draft(self) -> Question | None:
        """The question as far as it goes; None while a field has an error."""
        if not all(form.is_valid() for form in (self.wording, self.variation, *self.pictures)):
            return None
        part = self.parts[self.folder]
        if not part.is_valid():
            return None
        pictures = self._pictures_by_place(part)
        return Question(
            **self.wording.cleaned_data,
            **self.variation.cleaned_data,
            body=part.body(pictures),
            images=pictures.get("", ()),
            passage_images=pictures.get(PASSAGE, ()),
        )

    def finished(self) -> Question | None:
        """The question if it can be saved. Otherwise the forms and `errors` say why not."""
        question = self.draft()
        if (
            self.wording.is_valid()
            and not (question and question.images)
            and not self.data.get("stem", "").strip()
        ):
            self.wording.add_error("stem", gettext("Type the question."))
        for picture in self.pictures:
            if picture.is_valid() and not (picture.cleaned_data["alt"] or picture.cleaned_data["figure"]):
                picture.add_error("alt", gettext("Describe the picture."))
        if question is None or any(form.errors for form in (self.wording, self.place, *self.pictures)):
            return None
        place = self.place.cleaned_data
        points = (place["points"], type_of(question).fixed_points(question.body), Decimal(1))
        question = replace(
            question, section=place["section"], points=next(each for each in points if each is not None)
        )
        self.errors += filter(None, [*malformations(question), points_fault(question)])
        return None if self.errors else question

    def _bind(self) -> None:
        self.wording = WordingForm(self.data)
        self.variation = VariationForm(self.data)
        self.place = PlaceForm(self.data)
        self.place.fields["section"].choices = section_choices(self.sections)  # type: ignore[attr-defined]
        self.folders = {name: each.folder for name, each in all_types().items()}
        self.folder = self.folders.get(self.data.get("type", ""), "")
        self.parts: dict[str, BodyEditor] = {
            folder: part_of(name, "editor").Editor(self.data) for name, folder in self.folders.items()
        }
        self.pictures = [PictureRow(self.data, name) for name in PictureRow.names(self.data)]
        self.row_places = {folder: part.picture_places() for folder, part in self.parts.items()}
        places = {"": gettext("The question"), PASSAGE: gettext("The passage")}
        for of_rows in self.row_places.values():
            places |= of_rows
        for picture in self.pictures:
            picture.fields["place"].choices = places  # type: ignore[attr-defined]
            if self.data.get(picture.add_prefix("place")) not in places:  # its row was removed
                self.data[picture.add_prefix("place")] = ""

    def _pictures_by_place(self, part: BodyEditor) -> Pictures:
        rows = [picture.cleaned_data for picture in self.pictures]
        stored = QuestionImage.objects.filter(digest__in=[row["digest"] for row in rows])
        media_types = dict(stored.values_list("digest", "media_type"))
        images: Pictures = {}
        for row in rows:
            place = row["place"] if row["place"] in (PASSAGE, *part.picture_places()) else ""
            image = Image(row["digest"], media_types.get(row["digest"], ""), row["alt"])
            if row["figure"]:
                image = Image.of_figure(row["figure"], row["alt"])
            images[place] = (*images.get(place, ()), image)
        return images
