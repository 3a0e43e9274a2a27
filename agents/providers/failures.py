"""The failures that all providers share: what happened, what to change, and what the server said."""

import re

from django.conf import settings
from django.utils.translation import gettext as _

from agents.providers.endpoints import split_name
from agents.providers.errors import (
    BadReply,
    FatalModelError,
    Interrupted,
    ModelError,
    ModelUnavailable,
    TooManyTokens,
)
from agents.providers.handles import ModelHandle
from telemetry.secrets import HIDDEN, without_secrets

MAX_DETAIL = 500
_MOST_READ = 10_000
# In Bedrock's words, OpenAI's, DeepSeek's or Qwen's, and Anthropic's.
_MOST_TOKENS = re.compile(
    r"maximum tokens you requested exceeds the model limit of (\d+)|supports at most (\d+) completion tokens"
    r"|range of max_tokens (?:is|should be) \[1, ?(\d+)\]|max_tokens: \d+ > (\d+)",
    re.IGNORECASE,
)
_REPLY_COUNTED = re.compile(
    r"context (?:length|limit)(?=.{0,1000}(?:completion|output tokens))|max_tokens.{0,1000}context l"
)
_ROLE_SETTINGS = ("MODEL", "CHECK_MODEL", "TUTOR_MODEL", "TUTOR_SIMPLE_MODEL", "JUDGE_MODEL")


def servers_words(model: ModelHandle, text: str) -> str:
    """One short line. Servers quote the key that they refuse, whole or with stars in its middle."""
    text, key = text[:_MOST_READ], model.endpoint.api_key
    for secret in (key, *key.split(":")):
        if len(secret) > 3:
            text = text.replace(secret, HIDDEN)
    words = (HIDDEN if "****" in word else word for word in without_secrets(text).split())
    return " ".join(words).replace("\x00", "")[:MAX_DETAIL]


def to_mend(model: ModelHandle, *parts: str) -> str:
    """Where to change these parts of the endpoint: "model", "address" or "key"."""
    if model.endpoint.is_schools:
        return _("Your school's admin can change this on the Models page.")
    return _("The operator should check {setting}.").format(
        setting=", ".join(_variable(model, part) for part in parts)
    )


def _variable(model: ModelHandle, part: str) -> str:
    if part == "model":
        names = (f"EXAMGEN_{name}" for name in _ROLE_SETTINGS)
        own = (model.provider, model.model_id)
        return next((name for name in names if split_name(getattr(settings, name)) == own), "EXAMGEN_MODEL")
    if model.embedded:
        return "EXAMGEN_LOCAL_KEY" if part == "key" else "EXAMGEN_LOCAL_URL"
    if model.provider == "bedrock":
        return "AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, AWS_PROFILE" if part == "key" else "AWS_REGION"
    return f"{model.provider.upper()}_{'API_KEY' if part == 'key' else 'BASE_URL'}"


def _told(*sentences: str, said: str = "") -> str:
    quoted = [_("The server said: {detail}").format(detail=said)] if said else []
    return " ".join([*sentences, *quoted])


def bad_setting(model: ModelHandle, problem: str, *parts: str) -> FatalModelError:
    return FatalModelError(_told(problem, to_mend(model, *parts)), cause="bad_setting")


def no_key(model: ModelHandle) -> FatalModelError:
    problem = _("The model has no key, or its key has characters that no key has.")
    return FatalModelError(_told(problem, to_mend(model, "key")), cause="refused_key")


def refused_key(model: ModelHandle, said: str) -> FatalModelError:
    problem = _("The model's server refused the key.")
    return FatalModelError(_told(problem, to_mend(model, "key"), said=said), cause="refused_key")


def access_denied(model: ModelHandle, said: str) -> FatalModelError:
    problem = _(
        "This account may not use “{model}”. See to its subscription, payment and permissions at the "
        "provider, or choose another model."
    ).format(model=model.model_id or model.name)
    return FatalModelError(_told(problem, to_mend(model, "model"), said=said), cause="access_denied")


def no_credit(model: ModelHandle, said: str) -> FatalModelError:
    problem = _("The model account has no credit left. Top it up, or use another key.")
    return FatalModelError(_told(problem, to_mend(model, "key"), said=said), cause="no_credit")


def unknown_model(model: ModelHandle, said: str) -> FatalModelError:
    problem = _("The server has no model “{model}”, or its address is wrong.")
    advice = to_mend(model, "model", "address")
    message = _told(problem.format(model=model.model_id or model.name), advice, said=said)
    return FatalModelError(message, cause="unknown_model")


def no_tools(model: ModelHandle, said: str) -> FatalModelError:
    problem = _("“{model}” refused the tools. Choose a model that can call tools.").format(model=model.name)
    return FatalModelError(_told(problem, to_mend(model, "model"), said=said), cause="no_tools")


def redirected(model: ModelHandle, said: str) -> FatalModelError:
    problem = _("The address leads on to another, which isn't followed. Give the final address.")
    return FatalModelError(_told(problem, to_mend(model, "address"), said=said), cause="bad_setting")


def prompt_cut(model: ModelHandle, read: int) -> ModelError:
    problem = _(
        "The server read only {count} tokens of a longer prompt, so its reply wasn't used. Give the model a "
        "longer context (in Ollama, OLLAMA_CONTEXT_LENGTH or num_ctx), or choose another model."
    )
    return ModelError(_told(problem.format(count=read), to_mend(model, "model")), cause="prompt_cut")


def throttled(said: str = "", retry_after: float = 0) -> ModelUnavailable:
    message = _told(_("The model is getting too many requests. Try again in a few minutes."), said=said)
    return ModelUnavailable(message, cause="throttled", retry_after=retry_after)


def server_error(detail: str, retry_after: float = 0) -> ModelUnavailable:
    message = _("The model's server failed: {detail}").format(detail=detail[:MAX_DETAIL])
    return ModelUnavailable(message, cause="server_error", retry_after=retry_after)


def timed_out() -> ModelUnavailable:
    return ModelUnavailable(_("The model didn't answer in time."), cause="timeout")


def unreachable(model: ModelHandle, why: str) -> ModelUnavailable:
    if model.endpoint.is_schools:
        problem = _told(_("The model's server can't be reached."), to_mend(model))
    else:
        problem = _("The model's server can't be reached. Check the network and {setting}.")
        problem = problem.format(setting=_variable(model, "address"))
    return ModelUnavailable(f"{problem} ({why})" if why else problem, cause="unreachable")


def refused_request(detail: str) -> ModelError:
    message = _("The model's server refused the request: {detail}").format(detail=detail[:MAX_DETAIL])
    return ModelError(message, cause="refused_request")


def too_long(said: str = "") -> ModelError:
    return ModelError(_told(_("The request is longer than the model can read."), said=said), cause="too_long")


def too_many_tokens(complaint: str) -> TooManyTokens | None:
    """If it is the room asked for the reply that the server refuses, and not the prompt alone."""
    if stated := _MOST_TOKENS.search(complaint):
        return TooManyTokens(complaint, most=int(next(filter(None, stated.groups()))))
    return TooManyTokens(complaint) if _REPLY_COUNTED.search(complaint) else None


def filtered(said: str = "") -> ModelError:
    return ModelError(_told(_("The model's content filter withheld the reply."), said=said), cause="filtered")


def gave_way() -> Interrupted:
    return Interrupted(
        _("The call gave way to someone who was waiting, and was made again."), cause="gave_way"
    )


def cut_short() -> BadReply:
    return BadReply(_("The model's reply was cut short."), cause="cut_short")


def token_limit() -> BadReply:
    return BadReply(_("The model's reply reached the token limit before its end."), cause="token_limit")


def garbage(detail: str) -> BadReply:
    message = _("The model's reply couldn't be read: {detail}").format(detail=detail[:MAX_DETAIL])
    return BadReply(message, cause="garbage")
