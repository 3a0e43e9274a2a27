from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from exams.assignments.forms import PublishForm
from lms.models import MAX_ID, Platform, Product
from lms.registration import MAX_PLATFORMS, new_platform
from schools.access import current_classes_of
from schools.edits import EditForm
from schools.forms import errors_on
from schools.models import Membership
from textio.addresses import service_guard

_URLS = ("login_url", "token_url", "keys_url")


class NewPlatformForm(forms.Form):
    product = forms.ChoiceField(label=_("LMS"), choices=Product.choices)
    address = forms.CharField(
        label=_("Its address"), max_length=MAX_ID - 10, help_text=_("Such as https://moodle.example.org")
    )

    def clean(self) -> None:
        if Platform.objects.count() >= MAX_PLATFORMS:
            raise forms.ValidationError(
                _("A school can register at most {limit}.").format(limit=MAX_PLATFORMS)
            )
        if not self.errors:
            with errors_on(self, "address"):
                self.platform = new_platform(self.cleaned_data["product"], self.cleaned_data["address"])


class PlatformForm(EditForm, forms.ModelForm):
    has_moved = forms.BooleanField(label=_("It is the same LMS, at a new address"), required=False)

    class Meta:
        model = Platform
        fields = ["client_id", "deployments", "name", "issuer", *_URLS]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not self.instance.accounts.exists():
            del self.fields["has_moved"]

    def clean_deployments(self) -> str:
        return " ".join(self.cleaned_data["deployments"].replace(",", " ").replace("，", " ").split())

    def clean(self) -> None:
        """Another LMS's user 7 is someone else, and would be signed in as this one's."""
        given = self.cleaned_data
        for name in (name for name in _URLS if name in given):
            with errors_on(self, name):
                given[name] = str(service_guard().check_url(given[name]))
        if given.get("issuer", self.instance.issuer) != self.instance.issuer and not given.get(
            "has_moved", True
        ):
            refusal = _(
                "People are connected through this LMS. Tick below if it has only moved, or add the new one."
            )
            self.add_error("issuer", refusal)


class ClassForm(forms.Form):
    school_class: forms.ModelChoiceField = forms.ModelChoiceField(
        None, label=_("Class"), required=False, empty_label=_("A new class, named after the course")
    )

    def __init__(self, *args: Any, by: Membership, title: str) -> None:
        super().__init__(*args)
        classes = current_classes_of(by)
        self.fields["school_class"].queryset = classes  # type: ignore[attr-defined]
        self.initial["school_class"] = classes.filter(name__iexact=title).first()


class PublishInCourseForm(PublishForm):
    """The class is the course's."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, is_for_some=False, **options)
        del self.fields["school_class"], self.fields["students"]
