"""One try on an OpenAI-compatible endpoint, the embedded model's included."""

import os
import time
from collections.abc import AsyncIterator
from types import SimpleNamespace
from typing import Any

import openai
from django.conf import settings
from django.utils.translation import gettext as _
from strands.models.openai import OpenAIModel
from strands.types.exceptions import ContextWindowOverflowException, ModelThrottledException

from agents.local import LocalModelError, local_endpoint
from agents.providers import failures
from agents.providers.base import Reply, Request
from agents.providers.errors import FatalModelError, FeatureRefused, ModelError
from agents.providers.grammars import json_grammar, label_grammar
from agents.providers.handles import ModelHandle
from agents.providers.schemas import response_format
from telemetry.recording import stop_if_cancelled

# The embedded model is silent while it reads a prompt, which on two cores takes minutes.
EMBEDDED_TIMEOUT = 1800
# A stream that keeps trickling is given up after this many time-outs' worth of waiting.
TIMEOUTS_PER_CALL = 5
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


def enforces_schema(model: ModelHandle, request: Request) -> bool:
    # llama.cpp holds a reply to one grammar: the tools' or the schema's.
    return "response_format" not in request.quirks and not (model.embedded and request.tools)


async def send(model: ModelHandle, request: Request, reply: Reply) -> None:
    wire = _Wire(_client(model), request, reply, _timeout(model) * TIMEOUTS_PER_CALL)
    provider = OpenAIModel(
        client=wire, model_id=model.model_id or model.name, params=_parameters(model, request)
    )
    try:
        async for event in provider.stream(request.messages, list(request.tools), request.system or None):
            reply.events.append(event)
    except ContextWindowOverflowException as error:
        raise failures.too_long() from error
    except ModelThrottledException as error:
        cause = error.__cause__
        if isinstance(cause, openai.APIStatusError) and cause.status_code == 429:
            raise _from_status(model, cause, wire.sent) from error
        raise failures.throttled() from error
    except openai.APIStatusError as error:
        raise _from_status(model, error, wire.sent) from error
    except openai.APITimeoutError as error:
        raise failures.timed_out() from error
    except openai.APIConnectionError as error:
        if reply.events:
            raise failures.cut_short() from error
        raise failures.unreachable("EXAMGEN_MODEL" if model.embedded else "OPENAI_BASE_URL") from error
    except openai.APIError as error:
        raise failures.server_error(error.message) from error
    except ModelError:
        raise
    except (ValueError, TypeError, AttributeError, LookupError) as error:
        raise failures.garbage(str(error)) from error
    except Exception as error:  # The HTTP library's own errors, from the middle of a stream.
        raise (failures.timed_out() if "Timeout" in type(error).__name__ else failures.cut_short()) from error


def _parameters(model: ModelHandle, request: Request) -> dict[str, Any]:
    limit = "max_completion_tokens" if "max_tokens" in request.quirks else "max_tokens"
    parameters: dict[str, Any] = {limit: request.max_tokens}
    if "temperature" not in request.quirks:
        parameters["temperature"] = request.temperature
    if "stream_options" in request.quirks:
        parameters["stream_options"] = None
    if request.schema and enforces_schema(model, request):
        strict = not model.embedded and "strict" not in request.quirks
        if model.embedded and (grammar := json_grammar(request.schema)):
            parameters["grammar"] = grammar
        else:
            parameters["response_format"] = response_format(request.schema, strict=strict)
    if request.labels and "logprobs" not in request.quirks:
        # Several hosted services take no more than five.
        parameters |= {"logprobs": True, "top_logprobs": 20 if model.embedded else 5}
    if request.labels and model.embedded:
        parameters["grammar"] = label_grammar(request.labels)
    return parameters


class _Fields(dict[str, Any]):
    """A chunk as Strands reads it. Servers leave out fields freely, and typed chunks are slow to build."""

    def __getattr__(self, name: str) -> Any:
        value = self.get(name)
        if isinstance(value, list):
            return [_Fields(item) if isinstance(item, dict) else item for item in value]
        return _Fields(value) if isinstance(value, dict) else value


class _Wire:
    """The client that Strands' provider talks to. It keeps what Strands drops (token probabilities, and
    whether the stream really ended), and shares one connection pool among all calls. It may block,
    as each agent has an event loop of its own."""

    def __init__(self, client: openai.OpenAI, request: Request, reply: Reply, seconds: float) -> None:
        self.client, self.request, self.reply, self.seconds = client, request, reply, seconds
        self.base_url = client.base_url
        self.sent: dict[str, Any] = {}

    @property
    def chat(self) -> Any:
        return SimpleNamespace(completions=self)

    async def create(self, **body: Any) -> AsyncIterator[_Fields]:
        # Some servers refuse an empty list of tools, and some refuse text given as a list of parts.
        if not body["tools"]:
            del body["tools"]
        for message in body["messages"]:
            if isinstance(message.get("content"), list):
                message["content"] = "\n\n".join(part.get("text", "") for part in message["content"])
        self.sent = body
        stream = self.client.post(
            "/chat/completions", body=body, cast_to=object, stream=True, stream_cls=openai.Stream[object]
        )
        return self._chunks(stream)

    async def _chunks(self, stream: Any) -> AsyncIterator[_Fields]:
        deadline = time.monotonic() + self.seconds
        finished = False
        with stream:
            for chunk in stream:
                stop_if_cancelled()
                if time.monotonic() > deadline:
                    raise failures.timed_out()
                for choice in chunk.get("choices") or []:
                    choice["delta"] = choice.get("delta") or {}
                    finished = finished or bool(choice.get("finish_reason"))
                    if choice.get("finish_reason") == "error":
                        raise failures.cut_short()
                    self._keep_tokens((choice.get("logprobs") or {}).get("content") or [])
                yield _Fields(chunk)
        if not finished:
            raise failures.cut_short()

    def _keep_tokens(self, tokens: list[dict[str, Any]]) -> None:
        for token in tokens:
            rivals = [rival for rival in token.get("top_logprobs") or [] if rival.get("logprob") is not None]
            self.reply.tokens.append(
                (token["token"], [(rival["token"], rival["logprob"]) for rival in rivals])
            )


def _timeout(model: ModelHandle) -> float:
    return max(settings.EXAMGEN_MODEL_TIMEOUT, EMBEDDED_TIMEOUT if model.embedded else 0)


def _client(model: ModelHandle) -> openai.OpenAI:
    address = _embedded_address(model) if model.embedded else _hosted_address()
    with model.lock:
        if address not in model.clients:
            model.clients[address] = openai.OpenAI(
                base_url=address[0],
                api_key=address[1],
                max_retries=0,
                timeout=openai.Timeout(_timeout(model), connect=min(10, _timeout(model))),
                # A proxy named in the environment can't reach this machine's loopback address.
                http_client=openai.DefaultHttpxClient(trust_env=not model.embedded),
            )
        return model.clients[address]


def _embedded_address(model: ModelHandle) -> tuple[str, str]:
    try:
        endpoint = local_endpoint(model.model_id)
    except LocalModelError as error:
        raise FatalModelError(str(error), cause="no_model") from error
    return endpoint.base_url, endpoint.api_key


def _hosted_address() -> tuple[str, str]:
    base_url = os.environ.get("OPENAI_BASE_URL", "").strip()
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not (base_url or key) or not key.isascii():
        message = _("Set OPENAI_API_KEY, and OPENAI_BASE_URL for a service other than OpenAI's own.")
        raise FatalModelError(message, cause="refused_key")
    if base_url and not base_url.lower().startswith(("http://", "https://")):
        raise FatalModelError(_("OPENAI_BASE_URL must begin with http:// or https://."), cause="bad_setting")
    # A school's own server may need no key, but the client insists on one.
    return base_url or "https://api.openai.com/v1", key or "none"


def _from_status(model: ModelHandle, error: openai.APIStatusError, sent: dict[str, Any]) -> ModelError:
    status = error.status_code
    body = error.body if isinstance(error.body, dict) else {}
    detail = f"{status} {body.get('message') or error.message}"
    said = f"{detail} {body.get('param') or ''} {body.get('code') or ''}".lower()
    if status == 402 or "insufficient_quota" in said:
        message = _("The model account has no credit left. Top it up, or set another OPENAI_API_KEY.")
        return FatalModelError(message, cause="no_credit")
    if status == 429:
        return failures.throttled(_retry_after(error))
    if status in (408, 409) or status >= 500:
        return failures.server_error(detail, _retry_after(error))
    if status == 403 and "logprobs" in said and "logprobs" in sent:
        return FeatureRefused(detail, feature="logprobs")
    if status in (401, 403) and model.embedded:
        return FatalModelError(
            _("The embedded model's server refused EXAMGEN_LOCAL_KEY."), cause="refused_key"
        )
    if status in (401, 403):
        # The server's own words are left out: they often quote the key.
        message = _("The model's server refused the key. Set OPENAI_API_KEY to a key that may use {model}.")
        return FatalModelError(message.format(model=model.model_id), cause="refused_key")
    if status in (404, 405) or "model_not_found" in said:
        message = _("The server has no model “{model}”. Check EXAMGEN_MODEL and OPENAI_BASE_URL.")
        return FatalModelError(message.format(model=model.model_id or model.name), cause="unknown_model")
    if status == 413 or "context size" in said or "context length" in said:
        return failures.too_long()
    if "content_filter" in said or "content_policy" in said:
        return failures.filtered()
    feature = None if model.embedded else _refused_feature(said, sent)
    return FeatureRefused(detail, feature=feature) if feature else failures.refused_request(detail)


def _refused_feature(complaint: str, sent: dict[str, Any]) -> str | None:
    named = [
        name for name, words in _COMPLAINTS.items() if name in sent and any(w in complaint for w in words)
    ]
    # A complaint that names nothing is met by leaving out the optional parts, one after another.
    feature = next(iter(named or [name for name in _OPTIONAL if name in sent]), None)
    if feature == "response_format" and sent[feature]["json_schema"].get("strict"):
        return "strict"
    return feature


def _retry_after(error: openai.APIStatusError) -> float:
    value = error.response.headers.get("retry-after", "")
    return float(value) if value.isdecimal() else 0
