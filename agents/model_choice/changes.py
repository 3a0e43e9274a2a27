"""Checking what an admin has typed, and changing a role's model. Call these inside the school's scope."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from agents.models import ModelChoice, ModelRole, SchoolModel
from agents.models.school_model import MAX_ADDRESS, MAX_MODEL_NAME
from agents.providers.endpoints import DEFAULT_ADDRESSES
from agents.providers.school_choices import address_guard, address_of, checked_name, label_of, reload_choices
from schools.audit import record
from schools.models import Action, Membership, School
from schools.secrets import Secret
from textio.errors import BadInput

MAX_KEY = 4_000
KEY = re.compile(rf"[!-~]{{1,{MAX_KEY}}}")
REGION = re.compile(r"[a-z]{2,4}(?:-[a-z]{2,12}){1,2}-\d{1,2}")
# People paste the address of the call as often as that of the server.
CALL_PATH = re.compile(r"/(?:chat/completions|responses|v1/messages|models)\Z")

# Sent in the changing transaction, with `role` and `after`, which is None for the operator's model.
model_changed = Signal()


class BadChoice(BadInput):
    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


def checked_choice(
    role: ModelRole, model: str, base_url: str = "", api_key: str | None = None, region: str = ""
) -> SchoolModel:
    """Not yet saved. Without `api_key` the role's stored key stays, if it goes to the same address."""
    try:
        provider, model_id = checked_name(model)
    except BadInput as error:
        raise BadChoice(str(error), "model") from None
    choice = SchoolModel(role=role, model=f"{provider}:{model_id}".removesuffix(":"))
    if len(choice.model) > MAX_MODEL_NAME or not model_id.isprintable():
        message = _("A model's name is one line of at most {limit} characters.")
        raise BadChoice(message.format(limit=MAX_MODEL_NAME), "model")
    if provider == "local":
        if base_url.strip() or api_key:
            message = _("The built-in model has no address or key. For your own server, give openai:MODEL.")
            raise BadChoice(message, "model")
        return choice
    choice.base_url = _checked_address(base_url, provider)
    if provider == "bedrock":
        choice.region = _checked_region(region, choice.base_url)
    choice.api_key = _stored_key(choice) if api_key is None else _checked_key(api_key)
    if not choice.api_key and (provider == "bedrock" or not choice.base_url):
        raise BadChoice(_("This service needs the school's own key."), "api_key")
    return choice


@transaction.atomic
def change_model(role: ModelRole, choice: ModelChoice | None, by: Membership) -> SchoolModel | None:
    """The one place where a role's model changes. With None, it is the operator's again."""
    School.objects.select_for_update(no_key=True).get(pk=by.school_id)  # two admins take turns
    before, after = SchoolModel.objects.filter(role=role).first(), None
    if choice is None:
        SchoolModel.objects.filter(role=role).delete()
    else:
        values = choice.values | {"changed_by": by, "changed_at": timezone.now()}
        after = SchoolModel.objects.update_or_create(role=role, defaults=values)[0]
    reload_choices()
    if before or after:
        was, now = (label_of(row) if row else "–" for row in (before, after))
        record(Action.CHANGED_MODEL, f"{role}: {was} → {now}")
    model_changed.send(SchoolModel, role=role, after=after)
    return after


def _checked_address(typed: str, provider: str) -> str:
    address = CALL_PATH.sub("", typed.strip().rstrip("/"))
    if address in ("", DEFAULT_ADDRESSES.get(provider)):
        return ""
    if len(address) > MAX_ADDRESS:
        message = _("An address has at most {limit} characters.")
        raise BadChoice(message.format(limit=MAX_ADDRESS), "base_url")
    if "?" in address or "#" in address:  # not quoted, since it may hold a key
        raise BadChoice(_("Leave out the part of the address from “?” or “#” on."), "base_url")
    try:
        guard = address_guard()
        url = guard.check_url(address)
        with suppress(OSError):  # Test reports a name that isn't found, and each call looks again
            guard.look_up(url.raw_host.decode(), url.port or (443 if url.scheme == "https" else 80))
    except BadInput as error:
        raise BadChoice(re.sub(r"[^\s/“]*@", "", str(error)), "base_url") from None
    return str(url).rstrip("/")


def _checked_region(typed: str, address: str) -> str:
    in_address = (part for part in (urlsplit(address).hostname or "").split(".") if REGION.fullmatch(part))
    if not REGION.fullmatch(region := typed.strip().lower() or next(in_address, "")):
        raise BadChoice(_("Bedrock needs a region, such as eu-central-1."), "region")
    return region


def _checked_key(typed: str) -> Secret:
    if (key := typed.strip().removeprefix("Bearer ")) and not KEY.fullmatch(key):
        message = _("A key has up to {limit} Latin letters, digits and signs, and no spaces. Copy it again.")
        raise BadChoice(message.format(limit=f"{MAX_KEY:,}"), "api_key")
    return Secret.of(key)


def _stored_key(choice: SchoolModel) -> Secret:
    stored = SchoolModel.objects.filter(role=choice.role).first()
    if stored is None or not stored.api_key:
        return Secret()
    if (stored.provider, address_of(stored)) != (choice.provider, address_of(choice)):
        message = _("The address has changed, so enter the key again. A stored key goes nowhere else.")
        raise BadChoice(message, "api_key")
    try:
        stored.api_key.reveal()
    except BadInput as error:
        raise BadChoice(str(error), "api_key") from None
    return stored.api_key
