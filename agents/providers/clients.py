"""What OpenAI's and Anthropic's clients are built with, and how a Strands provider's reply is read."""

import time
from contextlib import aclosing
from typing import Any

import httpx2
from django.conf import settings
from django.utils.translation import gettext as _
from strands.models import Model

from agents.local import LocalModelError, local_endpoint
from agents.providers import failures
from agents.providers.base import Reply, Request
from agents.providers.errors import FatalModelError
from agents.providers.handles import ModelHandle
from agents.providers.transport import TIMEOUTS_PER_CALL, timeouts
from telemetry.calls import stop_if_cancelled

# The embedded model is silent while it reads a prompt, which on two cores takes minutes.
EMBEDDED_TIMEOUT = 1800
# A model that hides its reasoning sends nothing until that is over.
REASONING_TIMEOUTS = 5


def timeout_for(model: ModelHandle, request: Request) -> float:
    if model.embedded:
        return max(settings.EXAMGEN_MODEL_TIMEOUT, EMBEDDED_TIMEOUT)
    return request.timeout or settings.EXAMGEN_MODEL_TIMEOUT * (REASONING_TIMEOUTS if request.reasons else 1)


def client_options(model: ModelHandle, timeout: float) -> dict[str, Any]:
    """Always with an address and a key, so that the client looks for neither in the environment."""
    address, key = _embedded_address(model) if model.embedded else _hosted_address(model)
    return {"base_url": address, "api_key": key, "max_retries": 0, "timeout": timeouts(timeout)}


async def read_stream(provider: Model, request: Request, reply: Reply, timeout: float) -> None:
    deadline = time.monotonic() + timeout * TIMEOUTS_PER_CALL
    stream: Any = provider.stream(request.messages, list(request.tools) or None, request.system or None)
    async with aclosing(stream):
        async for event in stream:
            stop_if_cancelled()
            if time.monotonic() > deadline:
                raise failures.timed_out()
            reply.add(event)


def _embedded_address(model: ModelHandle) -> tuple[str, str]:
    try:
        endpoint = local_endpoint(model.model_id)
    except LocalModelError as error:
        raise FatalModelError(str(error), cause="no_model") from error
    return endpoint.base_url, endpoint.api_key


def _hosted_address(model: ModelHandle) -> tuple[str, str]:
    endpoint, key = model.endpoint, model.endpoint.api_key
    if not (endpoint.base_url or key) or not (key.isascii() and key.isprintable()):
        raise failures.no_key(model)
    try:
        url = httpx2.URL(endpoint.address)
    except httpx2.InvalidURL:
        url = httpx2.URL()
    if url.scheme not in ("http", "https") or not url.host:
        problem = _("The model's address must begin with http:// or https://.")
        raise failures.bad_setting(model, problem, "address")
    # A school's own server may need no key, but the client insists on one.
    return endpoint.address, key or "none"
