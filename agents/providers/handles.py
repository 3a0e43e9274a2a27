"""From a setting such as `openai:MODEL` to the one object that the process keeps for that model."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Literal

from django.conf import settings
from django.core.cache import cache
from django.utils.translation import gettext as _

from agents.local.turns import Turns
from agents.models import ModelChoice, ModelRole
from agents.providers.endpoints import Endpoint, operator_endpoint, split_name
from agents.providers.errors import FatalModelError
from agents.providers.school_choices import endpoint_of, own_choices

Role = Literal["writer", "check", "tutor", "simple", "judge"]

# The first setting that isn't empty names the role's model.
_SETTINGS = {
    "writer": (),
    "check": ("EXAMGEN_CHECK_MODEL",),
    "tutor": ("EXAMGEN_TUTOR_MODEL",),
    "simple": ("EXAMGEN_TUTOR_SIMPLE_MODEL", "EXAMGEN_TUTOR_MODEL"),
    "judge": ("EXAMGEN_JUDGE_MODEL", "EXAMGEN_CHECK_MODEL"),
}
SCHOOL_ROLES: dict[Role, ModelRole] = {
    "writer": ModelRole.WRITE,
    "check": ModelRole.CHECK,
    "tutor": ModelRole.TUTOR,
    "simple": ModelRole.TUTOR,
    "judge": ModelRole.JUDGE,
}
# Embedded models share this machine's cores, so they take turns even with each other.
_EMBEDDED_TURN = Turns()
_handles: dict[Endpoint, "ModelHandle"] = {}
_chosen: ContextVar[Mapping[Role, str | Endpoint]] = ContextVar("chosen_models")


@dataclass(eq=False)
class ModelHandle:
    name: str
    endpoint: Endpoint
    turns: threading.Semaphore | Turns = field(repr=False)
    # What this endpoint has turned out not to take, so that later calls leave it out.
    quirks: set[str] = field(default_factory=set, repr=False)
    most_tokens: int | None = None  # in one reply, once the endpoint has said
    reread_at: float = field(default=0, repr=False)  # when to look for what other processes have learnt
    clients: dict[Any, Any] = field(default_factory=dict, repr=False)
    lock: threading.RLock = field(default_factory=threading.RLock, repr=False)

    def client(self, key: Any, build: Callable[[], Any]) -> Any:
        """Building a client takes longer than a hundred calls through it."""
        with self.lock:
            if key not in self.clients:
                self.clients[key] = build()
            return self.clients[key]

    @property
    def quirks_key(self) -> str:
        return f"quirks:{self.endpoint.fingerprint}"

    @property
    def provider(self) -> str:
        return self.endpoint.provider

    @property
    def model_id(self) -> str:
        return self.endpoint.model_id

    @property
    def embedded(self) -> bool:
        """Small and slow: give it short prompts, one at a time."""
        return self.provider == "local"

    @property
    def gives_probabilities(self) -> bool:
        return self.provider in ("local", "openai") and not self.quirks & {"logprobs", "thinks", "chat"}


@contextmanager
def using_models(names: Mapping[Role, str | Endpoint]) -> Iterator[None]:
    """Other models for these roles, in this context only."""
    token = _chosen.set({**_chosen.get({}), **names})
    try:
        yield
    finally:
        _chosen.reset(token)


def model_for(role: Role) -> ModelHandle:
    """Every call's model: an evaluation's, or else that of the school in scope, or else the operator's."""
    if chosen := _chosen.get({}).get(role) or (role == "simple" and _chosen.get({}).get("tutor")):
        return model_named(chosen) if isinstance(chosen, str) else model_at(chosen)
    if own := own_choice(role):
        return model_at(endpoint_of(own))
    return model_named(operator_model(role), setting=_setting_of(role))


def own_choice(role: Role) -> ModelChoice | None:
    return own_choices().get(SCHOOL_ROLES[role])


def operator_model(role: Role) -> str:
    return getattr(settings, _setting_of(role)) or "local"


def model_name_for(role: Role) -> str:
    """For pages, which must open even if the model can't be used."""
    return own.model if (own := own_choice(role)) else operator_model(role)


def _setting_of(role: Role) -> str:
    return next((name for name in _SETTINGS[role] if getattr(settings, name)), "EXAMGEN_MODEL")


def model_named(name: str, *, setting: str = "EXAMGEN_MODEL") -> ModelHandle:
    if not (parts := split_name(name)):
        message = _(
            "{setting} is “{name}”. Set it to local, local:REPO_OR_PATH, openai:MODEL, anthropic:MODEL, "
            "gemini:MODEL or bedrock:MODEL_ID."
        )
        raise FatalModelError(message.format(setting=setting, name=name.strip()), cause="bad_setting")
    return model_at(operator_endpoint(*parts))


def model_at(endpoint: Endpoint) -> ModelHandle:
    model = _handles.get(endpoint) or _handles.setdefault(endpoint, new_handle(endpoint))
    model.endpoint = endpoint  # equal, but its guard is today's
    return model


def new_handle(endpoint: Endpoint) -> ModelHandle:
    name = f"{endpoint.provider}:{endpoint.model_id}".removesuffix(":")
    embedded = endpoint.provider == "local"
    turns = _EMBEDDED_TURN if embedded else threading.Semaphore(settings.EXAMGEN_MODEL_CONCURRENCY)
    return ModelHandle(name, endpoint, turns)


def forget_models() -> None:
    """Drop the clients and all that was learnt, after the settings have changed."""
    cache.delete_many([model.quirks_key for model in list(_handles.values())])
    _handles.clear()
