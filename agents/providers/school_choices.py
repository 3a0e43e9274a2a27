"""The models that the school in scope has chosen for itself, and the addresses that those may have."""

from dataclasses import dataclass

from django.conf import settings
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django_scopes import get_scope

from agents.models import ModelChoice, SchoolModel
from agents.providers.endpoints import DEFAULT_ADDRESSES, Endpoint, operator_endpoint, split_name
from agents.providers.errors import FatalModelError
from schools.models import Membership, School
from schools.tenancy import every_school
from textio.addresses import AddressGuard
from textio.errors import BadInput

MAX_LABEL = 255
LABEL_JOINT = " @ "


@dataclass
class _Choices:
    """Kept on the school's instance, which each request and each workflow loads anew. So a change holds
    for all that starts after it, in every process, and no exam is written half by one model."""

    school: School

    @cached_property
    def by_role(self) -> dict[str, SchoolModel]:
        return {row.role: row for row in SchoolModel.objects.filter(school=self.school)}

    @cached_property
    def is_sole_school(self) -> bool:
        with every_school():  # an evaluation's sandbox has nobody who can sign in
            return not Membership.objects.filter(user__is_active=True).exclude(school=self.school).exists()


def _choices() -> _Choices:
    school = get_scope()["school"]
    return vars(school).setdefault("_model_choices", _Choices(school))


def own_choices() -> dict[str, SchoolModel]:
    """By role. Commands that work on a file have no school, and so none."""
    return _choices().by_role if get_scope().get("school") else {}


def reload_choices() -> None:
    vars(get_scope()["school"]).pop("_model_choices", None)


def address_guard() -> AddressGuard:
    """The only school of an installation may use its own network, until the operator lists hosts."""
    listed = settings.EXAMGEN_ALLOWED_MODEL_HOSTS
    refusal = _(
        "{host} is a private or local address. Ask the operator to add it to EXAMGEN_ALLOWED_MODEL_HOSTS."
    )
    return AddressGuard(listed, refusal, own_network=not listed and _choices().is_sole_school)


def checked_name(name: str) -> tuple[str, str]:
    """The provider and the model. A school can't name a file on the server, nor have one downloaded."""
    if not (parts := split_name(name)):
        message = _(
            "“{name}” isn't a model's name. Give local, openai:MODEL, anthropic:MODEL, gemini:MODEL or "
            "bedrock:MODEL_ID."
        )
        raise BadInput(message.format(name=name[:200]))
    roles = ("MODEL", "CHECK_MODEL", "TUTOR_MODEL", "TUTOR_SIMPLE_MODEL", "JUDGE_MODEL")
    offered = [*(getattr(settings, f"EXAMGEN_{role}") for role in roles), *settings.EXAMGEN_EVAL_MODELS]
    if parts[0] == "local" and parts[1] and parts not in map(split_name, offered):
        raise BadInput(_("Only the operator can add a model that runs inside Examgen. Give just “local”."))
    return parts


def endpoint_of(choice: ModelChoice) -> Endpoint:
    """A choice that can't be used is a failure: no other model takes its place."""
    try:
        provider, model_id = checked_name(choice.model)
        if provider == "local":
            return operator_endpoint(provider, model_id)
        guard = address_guard()
        if choice.base_url:
            guard.check_url(choice.base_url)
        key = choice.api_key.reveal()
    except BadInput as error:
        message = _("The school's model, {model}, can't be used. {cause}")
        raise FatalModelError(message.format(model=choice.model, cause=error), cause="bad_setting") from None
    school_id = get_scope()["school"].pk
    return Endpoint(provider, model_id, choice.base_url, key, choice.region, guard.look_up, school_id)


def address_of(choice: ModelChoice | Endpoint) -> str:
    """Where its calls go. Empty for the embedded model."""
    if choice.provider == "bedrock" and not choice.base_url:
        domain = "amazonaws.com.cn" if choice.region.startswith("cn-") else "amazonaws.com"
        return f"https://bedrock-runtime{'.' if choice.region else ''}{choice.region}.{domain}"
    return choice.base_url or DEFAULT_ADDRESSES.get(choice.provider, "")


def label_of(choice: ModelChoice) -> str:
    """Tells it from the operator's model of the same name."""
    place = address_of(choice).partition("://")[2]
    return f"{choice.model}{LABEL_JOINT}{place}"[:MAX_LABEL] if place else choice.model
