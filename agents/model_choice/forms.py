from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from agents.model_choice.changes import BadChoice, checked_choice
from agents.model_choice.presets import PRESETS, preset_of
from agents.models import ModelRole, SchoolModel
from agents.providers.school_choices import own_choices

_AS_TYPED = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}


def _price(label: Any) -> forms.DecimalField:
    return forms.DecimalField(label=label, required=False, min_value=0, max_digits=12, decimal_places=6)


class ModelChoiceForm(forms.Form):
    """When it is valid, `choice` is what was typed. The key is never drawn."""

    service = forms.ChoiceField(
        label=_("Service"), choices=[(name, one.label) for name, one in PRESETS.items()]
    )
    base_url = forms.CharField(
        label=_("Server's address"), required=False, widget=forms.TextInput(_AS_TYPED | {"inputmode": "url"})
    )
    region = forms.CharField(
        label=_("Region"), required=False, widget=forms.TextInput(_AS_TYPED | {"placeholder": "eu-central-1"})
    )
    # "off" wouldn't stop a browser from filling in the admin's own password.
    api_key = forms.CharField(
        label=_("API key"), required=False, widget=forms.PasswordInput({"autocomplete": "new-password"})
    )
    no_key = forms.BooleanField(label=_("This server needs no key"), required=False)
    model = forms.CharField(label=_("Model's name"), required=False, widget=forms.TextInput(_AS_TYPED))
    also = forms.MultipleChoiceField(required=False, choices=ModelRole.choices)
    input_price = _price(_("A million tokens in"))
    output_price = _price(_("A million tokens out"))
    currency = forms.RegexField(r"\A[A-Za-z]{3}\Z", label=_("Currency"), required=False, initial="USD")

    choice: SchoolModel

    def __init__(self, role: ModelRole, data: Any = None, *, needs_model: bool = True) -> None:
        self.role, self.stored, self._needs_model = role, own_choices().get(role), needs_model
        initial = {"service": "openai", "base_url": PRESETS["openai"].address}
        if stored := self.stored:
            service = preset_of(stored)
            address = stored.base_url or PRESETS[service].address
            initial = {
                "service": service,
                "base_url": address,
                "region": stored.region,
                "model": stored.model_id,
            }
        super().__init__(data, initial=initial)
        if stored and stored.api_key:
            self.fields["api_key"].help_text = _("A key is stored. Leave this empty to keep it.")
        else:
            self.fields["api_key"].help_text = _("It is stored encrypted, and never shown again.")
            del self.fields["no_key"]

    @property
    def roles(self) -> list[ModelRole]:
        return [role for role in ModelRole if role == self.role or role in self.cleaned_data["also"]]

    @property
    def prices(self) -> dict[str, str]:
        """For Measure. Empty unless both are given."""
        given = {name: self.cleaned_data[name] for name in ("input_price", "output_price")}
        if None in given.values():
            return {}
        currency = self.cleaned_data["currency"].upper() or "USD"
        return {name: str(price) for name, price in given.items()} | {"currency": currency}

    def clean(self) -> None:
        if not self.errors:
            try:
                self.choice = self._choice(self.cleaned_data)
            except BadChoice as error:
                self.add_error(error.field, str(error))

    def _choice(self, typed: dict[str, Any]) -> SchoolModel:
        preset = PRESETS[typed["service"]]
        if preset.provider == "local":
            return checked_choice(self.role, "local")
        # Or the key for another service would go to OpenAI.
        if not (address := typed["base_url"] or preset.address) and preset.example:
            raise BadChoice(str(_("Give the server's address.")), "base_url")
        if not (name := typed["model"].removeprefix(f"{preset.provider}:")) and self._needs_model:
            raise BadChoice(str(_("Give the model's name, or choose it from the server's list.")), "model")
        key = typed["api_key"] or ("" if typed.get("no_key") else None)
        choice = checked_choice(
            self.role, f"{preset.provider}:{name or 'any'}", address, key, typed["region"]
        )
        if preset.needs_key and not choice.api_key:
            raise BadChoice(str(_("This service needs the school's own key.")), "api_key")
        return choice
