from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from schools.access import SchoolRequest
from schools.classes import MAX_STUDENTS
from schools.edits import EditForm
from schools.models import Membership, Role, School, SchoolClass
from schools.name_order import look_up_pinyin
from schools.people import ACCOMMODATIONS, MAX_NAME, lock_school
from textio.errors import BadInput


@contextmanager
def errors_on(form: forms.BaseForm, field: str | None = None) -> Iterator[None]:
    """Show a rule's refusal on the form, which keeps what was typed."""
    try:
        yield
    except BadInput as error:
        for line in str(error).splitlines():
            form.add_error(field, line)


@contextmanager
def locked_for_saving(request: SchoolRequest) -> Iterator[None]:
    """Around reading, checking and saving an edit, so that two at once take turns. Showing takes no lock."""
    if request.method != "POST":
        yield
        return
    look_up_pinyin(request.POST.get("name", "")[:MAX_NAME])
    with transaction.atomic():
        lock_school(request.school)
        yield


class PersonField(forms.ModelMultipleChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(None, widget=forms.CheckboxSelectMultiple, **kwargs)  # filled inside the scope

    def label_from_instance(self, person: Membership) -> str:
        return f"{person.name} ({person.number or person.user.username})"


class SchoolForm(EditForm, forms.ModelForm):
    class Meta:
        model = School
        fields = ["name", "term_name", "time_zone", "pass_percent", "excellent_percent", "tutor_is_on"]
        help_texts = {"time_zone": _("Exams open and close by this clock.")}


class PersonForm(EditForm, forms.ModelForm):
    class Meta:
        model = Membership
        fields = ["name", "number", "email", "role", "is_active", *ACCOMMODATIONS]
        labels = {"name": _("Name")}
        help_texts = {"is_active": _("Someone inactive can't enter this school. Their work is kept.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in ACCOMMODATIONS if self.instance.is_staff else ["email"]:
            self.fields.pop(name, None)


class StudentForm(PersonForm):
    """What a teacher may change."""

    class Meta(PersonForm.Meta):
        fields = ["name", "number", *ACCOMMODATIONS]


class NewPersonForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    role = forms.ChoiceField(label=_("Role"), choices=Role, initial=Role.TEACHER)
    username = forms.CharField(
        label=_("Username"),
        max_length=MAX_NAME,
        required=False,
        help_text=_("Leave it empty to have one made."),
    )
    email = forms.EmailField(
        label=_("E-mail address"),
        required=False,
        help_text=_("For staff: safety alerts go there, and a link if they forget their password."),
    )


class NewClassForm(forms.ModelForm):
    class Meta:
        model = SchoolClass
        fields = ["name"]
        labels = {"name": _("Name of the class")}


class ClassForm(EditForm, NewClassForm):
    teachers = PersonField(
        label=_("Teachers"), help_text=_("Each can set exams for this class and see its marks.")
    )

    class Meta(NewClassForm.Meta):
        fields = ["name", "teachers"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        staff = Membership.objects.exclude(role=Role.STUDENT).select_related("user")
        self.fields["teachers"].queryset = staff  # type: ignore[attr-defined]


class StudentsForm(forms.Form):
    students = PersonField(label=_("Students"), error_messages={"required": _("Tick at least one student.")})

    def __init__(self, choices: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["students"].queryset = choices.select_related("user")  # type: ignore[attr-defined]

    def clean_students(self) -> Any:
        if len(students := self.cleaned_data["students"]) > MAX_STUDENTS:
            raise forms.ValidationError(_("Tick at most %(limit)d students.") % {"limit": MAX_STUDENTS})
        return students
