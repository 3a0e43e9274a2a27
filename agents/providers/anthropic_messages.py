"""One try on Anthropic's Messages API, through Strands' provider."""

from typing import Any

import anthropic
from strands.models.anthropic import AnthropicModel

from agents.providers.base import Reply, Request
from agents.providers.clients import client_options, read_stream, timeout_for
from agents.providers.complaints import explained
from agents.providers.handles import ModelHandle
from agents.providers.transport import ANTHROPIC_VERSION, async_http_client


def enforces_schema(model: ModelHandle, request: Request) -> bool:
    """Only some models can, and only some schemas, so all are given the schema in words."""
    return False


async def send(model: ModelHandle, request: Request, reply: Reply) -> None:
    timeout = timeout_for(model, request)
    extra: dict[str, Any] = {} if "temperature" in request.quirks else {"temperature": request.temperature}
    provider = AnthropicModel(
        client=connect(model, timeout),
        model_id=model.model_id,
        max_tokens=request.max_tokens,
        params=extra,
    )
    with explained(model, reply, extra):
        await read_stream(provider, request, reply, timeout)


def connect(model: ModelHandle, timeout: float) -> anthropic.AsyncAnthropic:
    def build() -> anthropic.AsyncAnthropic:
        options = client_options(model, timeout)
        options["base_url"] = options["base_url"].rstrip("/").removesuffix("/v1")  # the client adds it
        options["default_headers"] = ANTHROPIC_VERSION
        # Its spans could quote prompts, and would reach any global tracer.
        return anthropic.AsyncAnthropic(http_client=async_http_client(model), open_telemetry=False, **options)

    return model.client(("anthropic", timeout), build)
