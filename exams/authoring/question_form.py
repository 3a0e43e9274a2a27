"""The question editor: a question as form data, and back.

Options, blanks and pictures are rows. A list in the data (`option=a&option=b`) names the rows in order, and
each row's fields carry its name (`option-a-text`), so adding or removing one disturbs no other.
"""

import re
import secrets
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.authoring.images import store_images
from exams.checks import malformations
from exams.models import QuestionImage
from exams.questions import Blank, Difficulty, Image, Option, Question, QuestionType, letter
from textio.errors import BadInput
from textio.images import MAX_IMAGE_BYTES, read_image
from textio.limits import require_size

EMPTY_QUESTION = Question(QuestionType.SINGLE, "")
MOST_ROWS = {"option": limits.MAX_OPTIONS, "blank": limits.MAX_BLANKS, "picture": 100}
ROW_NAME = re.compile("[0-9a-z]{1,12}")
STARTING_OPTIONS = 4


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


class WordingForm(forms.Form):
    type = forms.TypedChoiceField(
        label=_("Type"), choices=QuestionType.choices, coerce=QuestionType, widget=forms.RadioSelect
    )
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


class OptionForm(forms.Form):
    text = Text(_("Option"), limits.MAX_TEXT, 1)
    correct = forms.BooleanField(label=_("Key"), required=False)
    fixed = forms.BooleanField(label=_("Keep in place when shuffled"), required=False)


class BlankForm(forms.Form):
    answers = Text(_("Accepted answers"), limits.MAX_ANSWERS * limits.MAX_ANSWER, 2, _("One on each line."))
    unit = forms.CharField(label=_("Unit"), max_length=limits.MAX_NAME, required=False)
    tolerance = forms.DecimalField(label=_("Tolerance (±)"), min_value=0, max_digits=100, required=False)
    case_sensitive = forms.BooleanField(label=_("Capital letters matter"), required=False)
    exact = forms.BooleanField(label=_("Compare as text, not as a number"), required=False)

    def clean_answers(self) -> tuple[str, ...]:
        answers = tuple(line.strip() for line in self.cleaned_data["answers"].split("\n") if line.strip())
        if len(answers) > limits.MAX_ANSWERS or any(len(answer) > limits.MAX_ANSWER for answer in answers):
            message = gettext("A blank takes up to {count} answers of up to {length} characters.")
            raise forms.ValidationError(message.format(count=limits.MAX_ANSWERS, length=limits.MAX_ANSWER))
        return answers


class PictureForm(forms.Form):
    digest = forms.RegexField("^[0-9a-f]{64}$", widget=forms.HiddenInput)
    alt = forms.CharField(
        label=_("Description"),
        max_length=limits.MAX_TEXT,
        required=False,
        help_text=_("For students who can't see the picture. Don't give the answer away."),
    )
    place = forms.ChoiceField(label=_("Shown with"), required=False)


class QuestionEditor:
    """Everything that was typed, whether or not it makes a question yet."""

    def __init__(self, data: QueryDict) -> None:
        self.data = data.copy()
        self.focus = ""  # the id of the field to continue in
        self.errors: list[str] = []
        self._bind()

    @classmethod
    def of(cls, question: Question) -> "QuestionEditor":
        data = QueryDict(mutable=True)
        for name in WordingForm.base_fields:
            data[name] = getattr(question, name)
        pictures = [(image, "") for image in question.images]
        for option in question.options or (Option(""),) * STARTING_OPTIONS:
            row = _add_row(data, "option", text=option.text, correct=option.correct, fixed=option.fixed)
            pictures += [(image, row) for image in option.images]
        for blank in question.blanks or (Blank(()),):
            _add_row(data, "blank", **vars(blank) | {"answers": "\n".join(blank.answers)})
        for image, place in pictures:
            _add_row(data, "picture", digest=image.digest, alt=image.alt, place=place)
        return cls(data)

    def change_rows(self, action: str) -> None:
        """`add-option`, `add-blank`, or `remove-` and the prefix of a row."""
        verb, _dash, target = action.partition("-")
        kind, _dash, row = target.partition("-")
        if verb == "add" and kind in ("option", "blank") and len(self._rows(kind)) < MOST_ROWS[kind]:
            self.focus = f"id_{kind}-{_add_row(self.data, kind)}-{'text' if kind == 'option' else 'answers'}"
        elif verb == "remove" and kind in MOST_ROWS:
            self.data.setlist(kind, [name for name in self._rows(kind) if name != row])
            self.focus = f"add-{kind}"
        self._bind()

    def add_picture(self, file: UploadedFile) -> None:
        """Stored at once, since a browser can't be given its file back when the form has an error."""
        try:
            if len(self.pictures) >= MOST_ROWS["picture"]:
                raise BadInput(gettext("This question has too many pictures."))
            require_size(file.size or 0, MAX_IMAGE_BYTES, file.name or "")
            image = Image.of(*read_image(file.read(), file.name or ""))
        except BadInput as error:
            self.errors.append(str(error))
            return
        store_images([image])
        self.focus = f"id_picture-{_add_row(self.data, 'picture', digest=image.digest)}-alt"
        self._bind()

    def draft(self) -> Question | None:
        """The question as far as it goes; None while a field has an error."""
        is_blank = self.data.get("type") == QuestionType.BLANK
        rows = self.blanks if is_blank else self.options
        if not all(form.is_valid() for form in (self.wording, *rows, *self.pictures)):
            return None
        images = self._images_by_place(with_options=not is_blank)
        wording = self.wording.cleaned_data
        if is_blank:
            blanks = (Blank(**row.cleaned_data) for row in rows)
            return Question(
                **wording, blanks=tuple(b for b in blanks if b.answers), images=images.get("", ())
            )
        options = (
            Option(**row.cleaned_data, images=images.get(name, ()))
            for name, row in zip(self._rows("option"), rows, strict=True)
        )
        filled = tuple(option for option in options if option.text or option.images or option.correct)
        return Question(**wording, options=filled, images=images.get("", ()))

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
            if picture.is_valid() and not picture.cleaned_data["alt"]:
                picture.add_error("alt", gettext("Describe the picture."))
        if question is None or any(form.errors for form in (self.wording, *self.pictures)):
            return None
        self.errors += malformations(question)
        return None if self.errors else question

    def _rows(self, kind: str) -> list[str]:
        return list(dict.fromkeys(filter(ROW_NAME.fullmatch, self.data.getlist(kind))))[: MOST_ROWS[kind]]

    def _bind(self) -> None:
        self.wording = WordingForm(self.data)
        self.options = [OptionForm(self.data, prefix=f"option-{row}") for row in self._rows("option")]
        self.blanks = [BlankForm(self.data, prefix=f"blank-{row}") for row in self._rows("blank")]
        self.pictures = [PictureForm(self.data, prefix=f"picture-{row}") for row in self._rows("picture")]
        self.may_add_option = len(self.options) < MOST_ROWS["option"]
        self.may_add_blank = len(self.blanks) < MOST_ROWS["blank"]
        places = {"": gettext("The question")}
        for position, row in enumerate(self._rows("option")):
            places[row] = gettext("Option {letter}").format(letter=letter(position))
            self.options[position].fields["text"].label = places[row]
        for picture in self.pictures:
            picture.fields["place"].choices = places  # type: ignore[attr-defined]
            if self.data.get(picture.add_prefix("place")) not in places:  # its option was removed
                self.data[picture.add_prefix("place")] = ""

    def _images_by_place(self, with_options: bool) -> dict[str, tuple[Image, ...]]:
        rows = [picture.cleaned_data for picture in self.pictures]
        stored = QuestionImage.objects.filter(digest__in=[row["digest"] for row in rows])
        media_types = dict(stored.values_list("digest", "media_type"))
        images: dict[str, tuple[Image, ...]] = {}
        for row in rows:
            place = row["place"] if with_options else ""
            image = Image(row["digest"], media_types.get(row["digest"], ""), row["alt"])
            images[place] = (*images.get(place, ()), image)
        return images


def _add_row(data: QueryDict, kind: str, **values: Any) -> str:
    row = secrets.token_hex(4)
    data.appendlist(kind, row)
    for name, value in values.items():
        if value is not None and value is not False:
            data[f"{kind}-{row}-{name}"] = str(value)
    return row
