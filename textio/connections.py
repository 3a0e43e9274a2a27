"""Connections that go only to a checked address and end by a deadline."""

import ssl
import time
from typing import Any

import httpcore
import httpx

from textio.addresses import AddressGuard

CONNECT_SECONDS = 8.0


def guarded_client(guard: AddressGuard, seconds: float) -> httpx.Client:
    """For one job, which must end within `seconds`. It takes no proxy or password from the environment."""
    transport = httpx.HTTPTransport()
    network = GuardedNetwork(guard, seconds)
    transport._pool = httpcore.ConnectionPool(httpx.create_ssl_context(), network_backend=network)
    return httpx.Client(transport=transport, trust_env=False)


class GuardedNetwork(httpcore.NetworkBackend):
    """Looks a host up once and connects to the very address it checked, so DNS can't change in between."""

    def __init__(self, guard: AddressGuard, seconds: float) -> None:
        self._guard = guard
        self._deadline = time.monotonic() + seconds

    def time_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise httpcore.TimeoutException
        return left

    def connect_tcp(self, host: str, port: int, *_options: Any, **_named: Any) -> httpcore.NetworkStream:
        try:
            found = self._guard.look_up(host, port, self.time_left())
        except TimeoutError as error:
            raise httpcore.TimeoutException from error
        except OSError as error:
            raise httpcore.ConnectError from error
        failure: Exception = httpcore.ConnectError()
        for address in found:
            try:
                seconds = min(CONNECT_SECONDS, self.time_left())
                return DeadlineStream(httpcore.SyncBackend().connect_tcp(address, port, seconds), self)
            except (httpcore.ConnectError, httpcore.ConnectTimeout) as error:
                failure = error
        raise failure


class DeadlineStream(httpcore.NetworkStream):
    """A time limit for each read would let a very slow server hold a worker for ever."""

    def __init__(self, stream: httpcore.NetworkStream, network: GuardedNetwork) -> None:
        self._stream = stream
        self._network = network

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        return self._stream.read(max_bytes, self._network.time_left())

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._stream.write(buffer, self._network.time_left())

    def close(self) -> None:
        self._stream.close()

    def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> httpcore.NetworkStream:
        secured = self._stream.start_tls(ssl_context, server_hostname, self._network.time_left())
        return DeadlineStream(secured, self._network)

    def get_extra_info(self, info: str) -> Any:
        return self._stream.get_extra_info(info)
