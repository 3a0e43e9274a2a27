"""One try on an OpenAI-compatible endpoint, the embedded model's included."""

import os
from typing import Any

import openai
from django.conf import settings
from django.utils.translation import gettext as _
from strands.models.openai import OpenAIModel
from strands.types.exceptions import ContextWindowOverflowException, ModelThrottledException

from agents.local import LocalModelError, local_endpoint
from agents.local.turns import BACKGROUND_SLOT, slot_parameters
from agents.providers import failures
from agents.providers.base import Reply, Request
from agents.providers.errors import FatalModelError, FeatureRefused, ModelError
from agents.providers.grammars import json_grammar, label_grammar
from agents.providers.handles import ModelHandle
from agents.providers.openai_wire import Wire
from agents.providers.schemas import response_format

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
    timeout = _timeout(model, request)
    wire = Wire(connect(model, timeout), reply, timeout * TIMEOUTS_PER_CALL, request.gives_way)
    provider = OpenAIModel(
        client=wire, model_id=model.model_id or model.name, params=_parameters(model, request)
    )
    try:
        async for event in provider.stream(request.messages, list(request.tools), request.system or None):
            reply.add(event)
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
    finally:
        wire.hang_up()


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
    if model.embedded:
        parameters |= {**slot_parameters(), "timings_per_token": True}
    if model.embedded and request.dialogue is not None:
        parameters |= _dialogue_slot(request.dialogue)
    if request.gives_way:
        # The server is otherwise silent while it reads the prompt, and we would have no moment to hang up.
        parameters["return_progress"] = True
    return parameters


def _dialogue_slot(dialogue: int) -> dict[str, int]:
    """Left to choose, the server passes over a slot that it hasn't quite released, and reads it all again."""
    others = int(os.environ.get("EXAMGEN_LOCAL_SLOTS", "").strip() or 4) - 1
    return {"id_slot": BACKGROUND_SLOT + 1 + dialogue % others} if others > 0 else {}


def _timeout(model: ModelHandle, request: Request) -> float:
    if model.embedded:
        return max(settings.EXAMGEN_MODEL_TIMEOUT, EMBEDDED_TIMEOUT)
    return request.timeout or settings.EXAMGEN_MODEL_TIMEOUT


def connect(model: ModelHandle, timeout: float) -> openai.OpenAI:
    address = _embedded_address(model) if model.embedded else _hosted_address()
    with model.lock:
        if (address, timeout) not in model.clients:
            model.clients[address, timeout] = openai.OpenAI(
                base_url=address[0],
                api_key=address[1],
                max_retries=0,
                timeout=openai.Timeout(timeout, connect=min(10, timeout)),
                # A proxy named in the environment can't reach this machine's loopback address.
                http_client=openai.DefaultHttpxClient(trust_env=not model.embedded),
            )
        return model.clients[address, timeout]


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
