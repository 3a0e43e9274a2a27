"""The HTTP connections to an endpoint, which every provider's client sends through."""

import ssl
import time
from collections.abc import AsyncIterator, Iterator
from functools import cache, partial
from typing import Any

import httpcore2
import httpx2
from django.conf import settings
from django.utils.translation import gettext as _

from agents.providers import failures
from agents.providers.endpoints import Endpoint
from agents.providers.errors import FatalModelError
from agents.providers.handles import ModelHandle
from textio.errors import BadInput
from textio.limits import MEGABYTE

CONNECT_SECONDS = 10
# A slow stream that never ends is abandoned after this many time-outs.
TIMEOUTS_PER_CALL = 5
# The next version takes no temperature, and other makers' servers speak this one.
ANTHROPIC_VERSION = {"anthropic-version": "2023-06-01"}
MOST_REPLY_BYTES = 32 * MEGABYTE


def timeouts(seconds: float) -> httpx2.Timeout:
    return httpx2.Timeout(seconds, connect=min(CONNECT_SECONDS, seconds))


def http_client(model: ModelHandle) -> httpx2.Client:
    """One pool for all the process's calls to this endpoint."""
    return model.client("http", partial(_new_client, model))


def async_http_client(model: ModelHandle) -> httpx2.AsyncClient:
    """The same pool, for a provider that wants an async client. Each call has an event loop of its own, so
    it may block, and connections that belonged to a loop couldn't be shared."""
    return httpx2.AsyncClient(transport=_Blocking(http_client(model)), trust_env=False)


def _new_client(model: ModelHandle) -> httpx2.Client:
    if not model.endpoint.is_schools:
        # A proxy named in the environment can't reach this machine's loopback address.
        return httpx2.Client(limits=_limits(), follow_redirects=True, trust_env=not model.embedded)
    return httpx2.Client(transport=_SchoolTransport(model), follow_redirects=False, trust_env=False)


def _limits() -> httpx2.Limits:
    return httpx2.Limits(max_connections=None, max_keepalive_connections=settings.EXAMGEN_MODEL_CONCURRENCY)


@cache
def _certificates() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


class _SchoolTransport(httpx2.HTTPTransport):
    """To a server that a school chose, and that the operator has no reason to trust."""

    def __init__(self, model: ModelHandle) -> None:
        self._model = model
        limits = _limits()
        self._pool = httpcore2.ConnectionPool(
            _certificates(),
            max_connections=limits.max_connections,
            max_keepalive_connections=limits.max_keepalive_connections,
            keepalive_expiry=limits.keepalive_expiry,
            network_backend=_GuardedNetwork(model),
        )

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        # Bedrock's requests are signed with their headers, by a session that ignores the environment.
        if self._model.provider != "bedrock":
            request.headers = _fresh_headers(self._model.endpoint, request)
        seconds = request.extensions["timeout"]["read"] * TIMEOUTS_PER_CALL
        response = super().handle_request(request)
        response.headers.pop("content-encoding", None)  # none was asked for, and it could expand past the cap
        response.stream = _Bounded(response.stream, time.monotonic() + seconds)
        return response


def own_headers(endpoint: Endpoint) -> dict[str, str]:
    headers = {"accept": "application/json", "user-agent": "examgen"}
    if endpoint.provider == "anthropic":
        headers |= ANTHROPIC_VERSION | {"x-api-key": endpoint.api_key}
    return headers | ({"authorization": f"Bearer {endpoint.api_key}"} if endpoint.api_key else {})


def _fresh_headers(endpoint: Endpoint, request: httpx2.Request) -> httpx2.Headers:
    """None of the client's is kept, because it adds the operator's from the environment."""
    headers = {"host": request.url.netloc.decode(), **own_headers(endpoint)}
    if body := request.read():
        headers |= {"content-type": "application/json", "content-length": str(len(body))}
    return httpx2.Headers(headers)


class _GuardedNetwork(httpcore2.SyncBackend):
    """Dials the very addresses that the guard checked, so that DNS can't change in between."""

    def __init__(self, model: ModelHandle) -> None:
        self._model = model

    def connect_tcp(self, host: str, port: int, *options: Any, **named: Any) -> httpcore2.NetworkStream:
        guard = self._model.endpoint.guard
        try:
            addresses = guard(host, port) if guard else [host]
        except BadInput as error:
            raise FatalModelError(str(error), cause="refused_address") from error
        except OSError as error:
            raise httpcore2.ConnectError(str(error)) from error
        failure: Exception = httpcore2.ConnectError(host)
        for address in addresses:
            try:
                return super().connect_tcp(address, port, *options, **named)
            except (httpcore2.ConnectError, httpcore2.ConnectTimeout) as error:
                failure = error
        raise failure


class _Bounded(httpx2.SyncByteStream):
    def __init__(self, stream: Any, deadline: float) -> None:
        self._stream, self._deadline = stream, deadline

    def __iter__(self) -> Iterator[bytes]:
        size = 0
        for piece in self._stream:
            size += len(piece)
            if size > MOST_REPLY_BYTES:
                raise failures.garbage(_("it is too long"))
            if time.monotonic() > self._deadline:
                raise failures.timed_out()
            yield piece

    def close(self) -> None:
        self._stream.close()


class _Blocking(httpx2.AsyncBaseTransport):
    def __init__(self, client: httpx2.Client) -> None:
        self._client = client

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        response = self._client.send(request, stream=True)
        return httpx2.Response(response.status_code, headers=response.headers, stream=_Body(response))


class _Body(httpx2.AsyncByteStream):
    def __init__(self, response: httpx2.Response) -> None:
        self._response = response

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for piece in self._response.iter_raw():
            yield piece

    async def aclose(self) -> None:
        self._response.close()
