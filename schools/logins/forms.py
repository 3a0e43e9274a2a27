import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from schools.edits import EditForm
from schools.logins import openid
from schools.models import School, SignInProvider
from textio.errors import BadInput

Preset = SignInProvider.Preset


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Code"),
        max_length=40,
        widget=forms.TextInput({"autocomplete": "one-time-code", "autocapitalize": "off", "autofocus": True}),
    )


class ForgottenForm(forms.Form):
    who = forms.CharField(label=_("Username or e-mail address"), max_length=254)


class RequirementForm(EditForm, forms.ModelForm):
    class Meta:
        model = School
        fields = ["requires_second_factor"]


class ProviderForm(forms.Form):
    """Asks the provider before it is valid, so a wrong address is never saved."""

    preset = forms.ChoiceField(label=_("Provider"), choices=Preset)
    issuer = forms.CharField(
        label=_("Tenant or address"),
        help_text=_(
            "Google: leave it empty. Microsoft: your tenant's id or domain. Another: its issuer address."
        ),
        max_length=500,
        required=False,
    )
    client_id = forms.CharField(label=_("Client id"), max_length=500)
    client_secret = forms.CharField(
        label=_("Client secret"),
        help_text=_("It is never shown again. Leave it empty to keep the saved one."),
        max_length=2000,
        required=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def __init__(self, data: Any, saved: SignInProvider | None) -> None:
        shown = ("preset", "issuer", "client_id")
        super().__init__(data, initial={name: getattr(saved, name) for name in shown} if saved else {})
        self.saved = saved

    def clean(self) -> None:
        if self.errors:
            return
        given, saved = self.cleaned_data, self.saved
        is_tenant = given["preset"] == Preset.MICROSOFT and re.fullmatch(
            r"[\w.-]+", given["issuer"], re.ASCII
        )
        issuer = openid.MICROSOFT.format(given["issuer"]) if is_tenant else given["issuer"]
        issuer = openid.GOOGLE if given["preset"] == Preset.GOOGLE else issuer
        try:
            found = openid.discover(
                issuer.removesuffix("/.well-known/openid-configuration"), may_rename=bool(is_tenant)
            )
        except BadInput as error:
            raise forms.ValidationError(
                {"issuer": str(error) if issuer else _("This field is required.")}
            ) from error
        given["issuer"] = found["issuer"]
        if not given["client_secret"]:
            if not saved or saved.issuer != given["issuer"] or saved.client_secret.is_lost:
                raise forms.ValidationError({"client_secret": _("Give the secret for this provider.")})
            given["client_secret"] = saved.client_secret
