"""One try on OpenAI's Responses API, through Strands' provider, for a model that refused chat completions."""

from typing import Any

import openai
from strands.models.openai_responses import OpenAIResponsesModel

from agents.providers import failures
from agents.providers.base import Reply, Request
from agents.providers.clients import client_options, read_stream, timeout_for
from agents.providers.complaints import explained
from agents.providers.handles import ModelHandle
from agents.providers.schemas import response_format
from agents.providers.transport import async_http_client


def enforces_schema(model: ModelHandle, request: Request) -> bool:
    return "response_format" not in request.quirks


async def send(model: ModelHandle, request: Request, reply: Reply) -> None:
    timeout = timeout_for(model, request)
    parameters: dict[str, Any] = {"max_output_tokens": request.max_tokens}
    sent: dict[str, Any] = {"tools": request.tools} if request.tools else {}  # by chat completions' names
    if "temperature" not in request.quirks:
        parameters["temperature"] = sent["temperature"] = request.temperature
    if request.schema and enforces_schema(model, request):
        wanted = response_format(request.schema, strict="strict" not in request.quirks)
        parameters["text"] = {"format": {"type": "json_schema", "strict": False, **wanted["json_schema"]}}
        sent["response_format"] = wanted
    # Strands asks OpenAI to store nothing, and sends the model's encrypted reasoning back with tool results.
    provider = OpenAIResponsesModel(
        client=connect(model, timeout), model_id=model.model_id, params=parameters
    )
    with explained(model, reply, sent):
        await read_stream(provider, request, reply, timeout)
    # Strands ends a broken stream as it does a whole one. Only the closing event has the usage.
    if not reply.token_counts:
        raise failures.cut_short()


def connect(model: ModelHandle, timeout: float) -> openai.AsyncOpenAI:
    return model.client(
        ("responses", timeout),
        lambda: openai.AsyncOpenAI(http_client=async_http_client(model), **client_options(model, timeout)),
    )
