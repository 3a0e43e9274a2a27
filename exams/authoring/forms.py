from decimal import Decimal, InvalidOperation
from typing import Any
from uuid import UUID

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.authoring import bank
from exams.authoring.versions import MAX_NOTE
from exams.models import Exam
from exams.models.layout import POINT_PLACES
from exams.question_types import type_choices
from exams.question_types.editor_rows import Points, Text
from exams.questions import Difficulty, Language, Section, Verdict
from exams.subjects import Subject, subject_label
from schools.edits import EditForm
from schools.models import Membership

OWN_SUBJECT = "other"
GRADES = [(grade, format_lazy(_("Grade {grade}"), grade=grade)) for grade in range(1, 13)]
NOT_SET = [("", _("Not set"))]
ANY = [("", _("Any"))]


class DetailsForm(forms.Form):
    """What an exam is about. The subject is one of ours, or the teacher's own words."""

    title = forms.CharField(label=_("Title"), max_length=limits.MAX_NAME)
    subject = forms.ChoiceField(
        label=_("Subject"),
        choices=[*NOT_SET, *Subject.choices, (OWN_SUBJECT, _("Another subject…"))],
        required=False,
    )
    own_subject = forms.CharField(
        label=_("Name of the subject"), max_length=limits.MAX_SUBJECT, required=False
    )
    grade = forms.TypedChoiceField(
        label=_("Grade"), choices=NOT_SET + GRADES, coerce=int, empty_value=None, required=False
    )
    language = forms.ChoiceField(
        label=_("Language of the questions"), choices=NOT_SET + Language.choices, required=False
    )

    @staticmethod
    def initial_for(exam: Exam) -> dict[str, Any]:
        initial = {
            "title": exam.title,
            "subject": exam.subject,
            "grade": exam.grade,
            "language": exam.language,
        }
        if exam.subject and exam.subject not in Subject.values:
            initial |= {"subject": OWN_SUBJECT, "own_subject": exam.subject}
        return initial

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("subject") == OWN_SUBJECT and "own_subject" in data:
            data["subject"] = data["own_subject"]
            if not data["subject"]:
                self.add_error("own_subject", _("Type the name of the subject."))
        data.pop("own_subject", None)
        return data


class ExamForm(DetailsForm):
    instructions = Text(_("Instructions"), limits.MAX_TEXT, 2, _("Students see them above the questions."))
    target_points = forms.DecimalField(
        label=_("Total to aim at"),
        help_text=_("Optional. The exam's page shows how far its points are from this."),
        min_value=0,
        max_value=limits.MAX_TOTAL,
        decimal_places=2,
        required=False,
    )

    @staticmethod
    def initial_for(exam: Exam) -> dict[str, Any]:
        target = exam.target_points and Decimal(f"{exam.target_points.normalize():f}")
        return DetailsForm.initial_for(exam) | {"instructions": exam.instructions, "target_points": target}


class EditExamForm(EditForm, ExamForm):
    pass


class SectionForm(forms.Form):
    title = forms.CharField(
        label=_("Title"), max_length=limits.MAX_NAME, widget=forms.TextInput({"autofocus": True})
    )
    instructions = Text(_("Instructions"), limits.MAX_TEXT, 2, _("Students see them above the questions."))


class EditSectionForm(EditForm, SectionForm):
    draw = forms.IntegerField(
        label=_("Questions to draw for each student"),
        help_text=_("Leave this empty to give everyone all of the section's questions."),
        min_value=0,
        max_value=limits.MAX_QUESTIONS,
        required=False,
    )


def section_choices(sections: tuple[Section, ...]) -> list[tuple[str, Any]]:
    return [*((section.id, str(section)) for section in sections), ("", _("No section"))]


class TickedForm(forms.Form):
    """What to do to many questions at once. Each tick is an item's id and the points that it showed."""

    PARTS, PASSAGE, SEPARATE = "parts", "passage", "separate"
    TO = "to:"  # before a section's id, since an empty id is a choice too

    each = Points()
    move = forms.ChoiceField(label=_("Section"), required=False)
    group = forms.ChoiceField(
        label=_("Grouping"),
        choices=[
            ("", _("Leave as it is")),
            (PARTS, _("Make them parts of one question")),
            (PASSAGE, _("Share one passage")),
            (SEPARATE, _("Make them separate questions")),
        ],
        required=False,
    )

    def __init__(self, exam: Exam, data: Any = None) -> None:
        super().__init__(data)
        places = [(self.TO + name, label) for name, label in section_choices(exam.sections)]
        self.fields["move"].choices = [("", _("Leave as it is")), *places]  # type: ignore[attr-defined]
        self.fields["move"].error_messages["invalid_choice"] = _("This section has been removed.")

    def clean(self) -> dict[str, Any]:
        ticks = [tick.partition(" ") for tick in self.data.getlist("ticked")]  # type: ignore[attr-defined]
        try:
            ticked = {UUID(item): Decimal(points) for item, _space, points in ticks}
        except (ValueError, InvalidOperation):
            ticked = {}
        if not ticked or not all(points.is_finite() for points in ticked.values()):
            raise forms.ValidationError(_("Tick some questions first."))
        if not self.has_changed():
            raise forms.ValidationError(_("Give their points, their section or their grouping."))
        return self.cleaned_data | {"ticked": ticked}


class PointsForm(forms.Form):
    points = forms.DecimalField(min_value=0, max_value=limits.MAX_POINTS, decimal_places=POINT_PLACES)
    shown = forms.DecimalField(min_value=0, max_value=limits.MAX_POINTS, required=False)


class MoveForm(forms.Form):
    """To a `number`; or one `step`, `past` another part or else across a heading into `section`."""

    number = forms.IntegerField(min_value=1, max_value=limits.MAX_QUESTIONS, required=False)
    step = forms.TypedChoiceField(choices=[(-1, ""), (1, "")], coerce=int, required=False)
    past = forms.UUIDField(required=False)
    section = forms.CharField(strip=False, required=False)


class ApprovalForm(forms.Form):
    """Names what the teacher was looking at, so that nothing else is approved in its place."""

    version = forms.UUIDField()
    verdict = forms.ChoiceField(choices=Verdict.choices)
    note = forms.CharField(max_length=MAX_NOTE, required=False)


class ExamSearchForm(forms.Form):
    q = forms.CharField(label=_("Search by title"), max_length=limits.MAX_NAME, required=False)
    mine = forms.BooleanField(label=_("Only mine"), required=False)


class BankSearchForm(forms.Form):
    words = forms.CharField(
        label=_("Search the questions"), max_length=limits.MAX_NAME, required=False, widget=forms.SearchInput
    )
    subject = forms.ChoiceField(label=_("Subject"), required=False)
    grade = forms.TypedChoiceField(
        label=_("Grade"), choices=ANY + GRADES, coerce=int, empty_value=None, required=False
    )
    type = forms.ChoiceField(label=_("Type"), choices=ANY + type_choices(), required=False)
    difficulty = forms.ChoiceField(label=_("Difficulty"), choices=ANY + Difficulty.choices, required=False)
    language = forms.ChoiceField(label=_("Language"), choices=ANY + Language.choices, required=False)
    state = forms.ChoiceField(
        label=_("Verdict"),
        choices=[
            *ANY,
            (bank.TRUSTED, _("Checked or approved")),
            *Verdict.choices,
            (bank.RETIRED, _("Retired")),
        ],
        required=False,
    )

    def __init__(self, data: Any, person: Membership) -> None:
        super().__init__(data)
        subjects = [(subject, subject_label(subject)) for subject in bank.subjects_in_bank(person)]
        self.fields["subject"].choices = ANY + subjects  # type: ignore[attr-defined]
