from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from exams.assignments.publication import SETTINGS, YEARS, ClassTimes
from exams.assignments.release import RELEASE_FIELDS
from exams.limits import MAX_POINTS
from exams.models import AssignedClass, Assignment, Release
from exams.models.assignment import MAX_ATTEMPTS, MAX_MINUTES
from exams.models.layout import POINT_PLACES
from exams.outline import numbers
from exams.questions import Question, Section
from exams.shown_copies import shown_copy
from schools.access import current_classes_of
from schools.edits import EditForm
from schools.models import MAX_EXTRA_PERCENT, Membership, SchoolClass


class SchoolTimeField(forms.DateTimeField):
    """A time on the school's clocks. `fold` picks one of the two when the clocks go back: 0 is the first."""

    widget = forms.DateTimeInput({"type": "datetime-local"})

    def __init__(self, *, fold: int, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.fold = fold

    def prepare_value(self, value: Any) -> Any:
        return f"{timezone.localtime(value):%Y-%m-%dT%H:%M}" if isinstance(value, datetime) else value

    def to_python(self, value: Any) -> datetime | None:
        if value in self.empty_values:
            return None
        try:
            typed = datetime.fromisoformat(self.prepare_value(value).strip()).replace(tzinfo=None)
        except ValueError:
            raise forms.ValidationError(self.error_messages["invalid"]) from None
        if typed.year not in YEARS:
            raise forms.ValidationError(self.error_messages["invalid"])
        zone = timezone.get_current_timezone()
        moment = typed.replace(tzinfo=zone, fold=self.fold).astimezone(UTC)
        if moment.astimezone(zone).replace(tzinfo=None) != typed:
            message = _("There is no {time} in {zone} on that day: the clocks go forward.")
            raise forms.ValidationError(message.format(time=f"{typed:%H:%M}", zone=zone))
        return moment


TIMES = ("opens_at", "closes_at")


class TermsForm(forms.ModelForm):
    """An assignment's settings, its classes' own times, and the points of its questions."""

    opens_at = SchoolTimeField(fold=0, label=_("Opens"), help_text=_("Leave it empty to open now."))
    closes_at = SchoolTimeField(
        fold=1, label=_("Closes"), help_text=_("Leave it empty to keep it open until you close it.")
    )

    class Meta:
        model = Assignment
        fields = SETTINGS
        help_texts = {
            "minutes": _("Counted from each student's own start. Leave it empty for no limit."),
            "access_code": _("Students need it to start. Give it out in the room, or leave it empty."),
            "shuffle_options": _("Options such as “all of the above” keep their place."),
            "shuffle_questions": _("Questions on one passage stay together."),
        }

    def __init__(
        self, *args: Any, questions: Sequence[Question], sections: Sequence[Section], **options: Any
    ) -> None:
        super().__init__(*args, **options)
        self.timed: list[SchoolClass] = []
        self.fields["access_code"].widget.attrs.update(autocomplete="off")
        self.fields["minutes"].widget.attrs.update(min=1, max=MAX_MINUTES)
        self.fields["attempts_allowed"].widget.attrs.update(min=1, max=MAX_ATTEMPTS)
        # Named after the question, so that the right one is changed even if the exam was reordered meanwhile.
        self.question_ids = {f"points-{question.id.encode().hex()}": question.id for question in questions}
        for name, question, number in zip(
            self.question_ids, questions, numbers(questions, sections), strict=True
        ):
            stem = Truncator(shown_copy(question).stem).chars(70)
            self.fields[name] = forms.DecimalField(
                label=f"{number}{'' if number.part else '.'} {stem}",
                initial=question.points,
                required=False,
                min_value=0,
                max_value=MAX_POINTS,
                decimal_places=POINT_PLACES,
            )

    def add_class_times(self, classes: Iterable[SchoolClass]) -> None:
        self.timed = list(classes)
        for one in self.timed:
            self.fields[f"opens_at-{one.pk}"] = SchoolTimeField(fold=0, label=_("Opens"))
            self.fields[f"closes_at-{one.pk}"] = SchoolTimeField(fold=1, label=_("Closes"))

    @property
    def class_time_fields(self) -> list[tuple[SchoolClass, list[forms.BoundField]]]:
        return [(one, [self[f"{name}-{one.pk}"] for name in TIMES]) for one in self.timed]

    def class_times(self) -> ClassTimes:
        """Those that were changed on the page."""
        changed = {
            one: {
                name: self.cleaned_data[key]
                for name in TIMES
                if (key := f"{name}-{one.pk}") in self.changed_data
            }
            for one in self.timed
        }
        return {one: times for one, times in changed.items() if times}

    def clean_opens_at(self) -> datetime:
        return self.cleaned_data["opens_at"] or timezone.now()

    @property
    def points_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.question_ids]

    @property
    def points_have_errors(self) -> bool:
        return any(name in self.errors for name in self.question_ids)

    def points(self) -> dict[str, Decimal]:
        given = {name: self.cleaned_data[name] for name in self.changed_data if name in self.question_ids}
        return {self.question_ids[name]: points for name, points in given.items() if points is not None}


class PublishForm(TermsForm):
    school_class: forms.ModelMultipleChoiceField = forms.ModelMultipleChoiceField(
        None,
        widget=forms.CheckboxSelectMultiple,
        label=_("Classes"),
        error_messages={"required": _("Choose a class")},
    )
    students: forms.ModelMultipleChoiceField = forms.ModelMultipleChoiceField(
        None,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        label=_("Students"),
        help_text=_("Tick nobody to give it to the whole class."),
    )

    whole_class = forms.BooleanField(required=False, label=_("Give it to the whole class instead"))

    def __init__(self, *args: Any, by: Membership, is_for_some: bool, **options: Any) -> None:
        super().__init__(*args, **options)
        fields: dict[str, Any] = self.fields
        fields["school_class"].queryset = classes = current_classes_of(by)
        if len(classes) == 1:
            self.initial["school_class"] = [classes[0].pk]
        ticked = set(map(str, self["school_class"].value() or ()))
        chosen = [one for one in classes if str(one.pk) in ticked]
        self.add_class_times(chosen if len(chosen) > 1 else ())
        fields["students"].queryset = Membership.objects.filter(classes__in=chosen, is_active=True).distinct()
        if is_for_some:
            fields["students"].help_text = _("This exam was made for some students only.")
        else:
            del fields["whole_class"]
        self.initial["opens_at"] = None
        for name in RELEASE_FIELDS:
            fields[name].choices = [choice for choice in Release.choices if choice[0] != Release.RELEASED]

    def settings(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in SETTINGS}

    def audience(self) -> dict[str, Any]:
        ticked = self.cleaned_data["students"]
        return {"students": ticked, "whole_class": self.cleaned_data.get("whole_class", not ticked)}


class SettingsForm(EditForm, TermsForm):
    """A teacher of only some of the classes gets just those classes' times."""

    def __init__(self, *args: Any, classes: Sequence[AssignedClass], **options: Any) -> None:
        super().__init__(*args, **options)
        if len(classes) < len(self.instance.classes):
            self.fields.clear()
        if len(self.instance.classes) > 1:
            self.add_class_times(one.school_class for one in classes)
        self.initial.update(
            {f"{name}-{one.school_class_id}": getattr(one, name) for one in classes for name in TIMES}
        )

    def settings(self) -> dict[str, Any]:
        """Only what was changed on the page: a form left open must not undo an extension given meanwhile."""
        return {name: self.cleaned_data[name] for name in SETTINGS if name in self.changed_data}


class AddClassForm(forms.Form):
    prefix = "add"
    school_class: forms.ModelChoiceField = forms.ModelChoiceField(
        None, label=_("Class"), empty_label=_("Choose a class")
    )
    opens_at = SchoolTimeField(fold=0, label=_("Opens"))
    closes_at = SchoolTimeField(fold=1, label=_("Closes"))

    def __init__(self, *args: Any, assignment: Assignment, by: Membership) -> None:
        super().__init__(*args)
        fields: dict[str, Any] = self.fields
        fields["school_class"].queryset = current_classes_of(by).exclude(assigned__assignment=assignment)


class MinutesForm(forms.Form):
    minutes = forms.IntegerField(label=_("Minutes"), initial=10, min_value=1, max_value=MAX_MINUTES)


class AllowanceForm(EditForm, forms.Form):
    percent = forms.IntegerField(
        label=_("Extra time, per cent"), required=False, min_value=0, max_value=MAX_EXTRA_PERCENT
    )
    minutes = forms.IntegerField(label=_("Extra minutes"), required=False, min_value=0, max_value=MAX_MINUTES)
    attempts = forms.IntegerField(
        label=_("Extra attempts"), required=False, min_value=0, max_value=MAX_ATTEMPTS
    )
