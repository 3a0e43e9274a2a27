"""What an OpenAI-compatible server means by an error. Servers agree on little, so the words decide."""

import math
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import openai
from django.utils.translation import gettext as _

from agents.providers import failures
from agents.providers.errors import FatalModelError, FeatureRefused, ModelError
from agents.providers.handles import ModelHandle

# The words by which a server's complaint names a part of the request.
_COMPLAINTS = {
    "max_tokens": ("max_completion_tokens",),
    "logprobs": ("logprobs",),
    "temperature": ("temperature",),
    "stream_options": ("stream_options", "include_usage"),
    "response_format": ("response_format", "json_schema", "json mode", "structured output", "schema"),
    "tools": ("tool", "function call"),
}
_OPTIONAL = ("response_format", "logprobs", "stream_options")
# Qwen's limit on tokens a minute has the code that OpenAI gives to an empty account.
_QUOTA_THAT_RETURNS = ("allocated quota", "#token-limit")
_NO_CREDIT = ("insufficient_quota", "arrearage")
_FILTERED = ("content_filter", "content_policy", "data_inspection_failed", "content exists risk")
_TOO_LONG = ("context size", "context length", "range of input length")
# llama.cpp says the first with a 500, and gateways the second with a 404.
_NO_TOOLS = ("requires --jinja", "support tool use")


def from_error(model: ModelHandle, error: openai.APIError, sent: dict[str, Any]) -> ModelError:
    """An error in the middle of a stream has no status."""
    status = getattr(error, "status_code", None)
    body = error.body if isinstance(error.body, dict) else {}
    detail = f"{status or ''} {body.get('message') or error.message}".strip()
    said = f"{detail} {body.get('param') or ''} {body.get('code') or ''}".lower()

    def says(phrases: tuple[str, ...]) -> bool:
        return any(phrase in said for phrase in phrases)

    if status == 402 or (says(_NO_CREDIT) and not says(_QUOTA_THAT_RETURNS)):
        message = _("The model account has no credit left. Top it up, or set another OPENAI_API_KEY.")
        return FatalModelError(message, cause="no_credit")
    wait = retry_after(error.response.headers) if isinstance(error, openai.APIStatusError) else 0
    if status == 429 or says(_QUOTA_THAT_RETURNS):
        return failures.throttled(wait)
    if says(_FILTERED):
        return failures.filtered()
    if says(_NO_TOOLS) and "tools" in sent and not model.embedded:
        return FeatureRefused(detail, feature="tools")
    if status is None or status in (408, 409) or status >= 500:
        return failures.server_error(detail, wait)
    if status == 403 and "logprobs" in said and "logprobs" in sent:
        return FeatureRefused(detail, feature="logprobs")
    if status in (401, 403):
        return _refused_key(model)
    if status in (404, 405) or "model_not_found" in said:
        message = _("The server has no model “{model}”. Check EXAMGEN_MODEL and OPENAI_BASE_URL.")
        return FatalModelError(message.format(model=model.model_id or model.name), cause="unknown_model")
    if refusal := failures.too_many_tokens(detail):
        return refusal
    if status == 413 or says(_TOO_LONG):
        return failures.too_long()
    feature = None if model.embedded else _refused_feature(said, sent)
    return FeatureRefused(detail, feature=feature) if feature else failures.refused_request(detail)


def retry_after(headers: Mapping[str, str]) -> float:
    """Seconds, from milliseconds, seconds or a date. 0 if there is none that can be read."""
    readings = (
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    )
    for read in readings:
        with suppress(KeyError, ValueError, OverflowError):
            if math.isfinite(seconds := read()):
                return max(0, seconds)
    return 0


def _refused_key(model: ModelHandle) -> FatalModelError:
    """The server's own words are left out: they often quote the key."""
    if model.embedded:
        message = _("The embedded model's server refused EXAMGEN_LOCAL_KEY.")
    else:
        message = _("The model's server refused the key. Set OPENAI_API_KEY to a key that may use {model}.")
    return FatalModelError(message.format(model=model.model_id), cause="refused_key")


def _refused_feature(complaint: str, sent: dict[str, Any]) -> str | None:
    if "reasoning_content" in complaint:
        return "dropped_reasoning"
    named = [
        name for name, words in _COMPLAINTS.items() if name in sent and any(w in complaint for w in words)
    ]
    # A complaint that names nothing is met by leaving out the optional parts, one after another.
    feature = next(iter(named or [name for name in _OPTIONAL if name in sent]), None)
    if feature == "response_format" and sent[feature]["json_schema"].get("strict"):
        return "strict"
    return feature
