"""One try on an OpenAI-compatible endpoint, the embedded model's included."""

import os
from typing import Any

import openai
from django.conf import settings
from django.utils.translation import gettext as _
from strands.models.openai import OpenAIModel
from strands.types.exceptions import ContextWindowOverflowException, ModelThrottledException

from agents.local import LocalModelError, is_shared, local_endpoint
from agents.local.turns import slot_parameters
from agents.providers import failures, transcripts
from agents.providers.base import Reply, Request
from agents.providers.errors import FatalModelError, ModelError
from agents.providers.grammars import json_grammar, label_grammar
from agents.providers.handles import ModelHandle
from agents.providers.openai_errors import from_error
from agents.providers.openai_wire import Wire
from agents.providers.schemas import response_format

# The embedded model is silent while it reads a prompt, which on two cores takes minutes.
EMBEDDED_TIMEOUT = 1800
# A slow stream that never ends is abandoned after this many time-outs.
TIMEOUTS_PER_CALL = 5


def enforces_schema(model: ModelHandle, request: Request) -> bool:
    # llama.cpp holds a reply to one grammar: the tools' or the schema's.
    return "response_format" not in request.quirks and not (model.embedded and request.tools)


async def send(model: ModelHandle, request: Request, reply: Reply) -> None:
    timeout = _timeout(model, request)
    wire = Wire(connect(model, timeout), reply, timeout * TIMEOUTS_PER_CALL, request.gives_way)
    if "dropped_reasoning" in request.quirks:
        wire.reasoning = transcripts.reasoning_by_tool_call(request.messages)
    provider = OpenAIModel(
        client=wire, model_id=model.model_id or model.name, params=_parameters(model, request)
    )
    try:
        async for event in provider.stream(request.messages, list(request.tools), request.system or None):
            reply.add(event)
    except ContextWindowOverflowException as error:
        raise failures.too_many_tokens(str(error)) or failures.too_long() from error
    except ModelThrottledException as error:
        cause = error.__cause__
        if isinstance(cause, openai.APIStatusError) and cause.status_code == 429:
            raise from_error(model, cause, wire.sent) from error
        raise failures.throttled() from error
    except openai.APITimeoutError as error:
        raise failures.timed_out() from error
    except openai.APIConnectionError as error:
        if reply.events:
            raise failures.cut_short() from error
        raise failures.unreachable("EXAMGEN_MODEL" if model.embedded else "OPENAI_BASE_URL") from error
    except openai.APIError as error:
        raise from_error(model, error, wire.sent) from error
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
        parameters["timings_per_token"] = True
    if model.embedded and not is_shared(model.model_id):
        parameters |= slot_parameters(request.dialogue)
    if request.gives_way:
        # The server is otherwise silent while it reads the prompt, and we would have no moment to hang up.
        parameters["return_progress"] = True
    return parameters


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
