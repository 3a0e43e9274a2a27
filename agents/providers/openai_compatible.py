"""One try on an OpenAI-compatible endpoint, the embedded model's included."""

import re
from typing import Any

import openai
from strands.models.openai import OpenAIModel

from agents.local import is_shared
from agents.local.turns import slot_parameters
from agents.providers.base import Reply, Request
from agents.providers.clients import client_options, read_stream, timeout_for
from agents.providers.complaints import explained
from agents.providers.grammars import json_grammar, label_grammar
from agents.providers.handles import ModelHandle
from agents.providers.openai_wire import Wire
from agents.providers.schemas import response_format
from agents.providers.transport import TIMEOUTS_PER_CALL, http_client

_OPENAIS_OWN = re.compile(r"https://([\w.-]+\.)?(api\.openai\.com|openai\.azure\.com)/")


def enforces_schema(model: ModelHandle, request: Request) -> bool:
    # vLLM, Ollama and llama.cpp hold the whole reply to the schema, so the model could never call a tool.
    allows_tools = _OPENAIS_OWN.match(f"{model.endpoint.address}/") is not None
    return "response_format" not in request.quirks and (allows_tools or not request.tools)


async def send(model: ModelHandle, request: Request, reply: Reply) -> None:
    timeout = timeout_for(model, request)
    wire = Wire(model, connect(model, timeout), request, reply, timeout * TIMEOUTS_PER_CALL)
    provider = OpenAIModel(
        client=wire, model_id=model.model_id or model.name, params=_parameters(model, request)
    )
    try:
        with explained(model, reply, wire.sent):
            await read_stream(provider, request, reply, timeout)
    finally:
        wire.hang_up()
    wire.sign_tool_calls()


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


def connect(model: ModelHandle, timeout: float) -> openai.OpenAI:
    options = client_options(model, timeout)  # on every call: it starts an embedded model that has died
    return model.client(
        ("chat", options["base_url"], options["api_key"], timeout),
        lambda: openai.OpenAI(http_client=http_client(model), **options),
    )
