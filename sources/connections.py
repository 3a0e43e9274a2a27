"""Connections that go only to a checked address and end by a deadline."""

import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import httpcore

from sources import addresses

CONNECT_SECONDS = 8.0


class GuardedNetwork(httpcore.NetworkBackend):
    """Looks a host up once and connects to the very address it checked, so DNS can't change in between."""

    def __init__(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def time_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise httpcore.TimeoutException
        return left

    def connect_tcp(self, host: str, port: int, *_options: Any, **_named: Any) -> httpcore.NetworkStream:
        found = self._look_up(host, port)
        addresses.require_public(host, port, found)
        failure: Exception = httpcore.ConnectError()
        for address in found:
            try:
                seconds = min(CONNECT_SECONDS, self.time_left())
                return DeadlineStream(httpcore.SyncBackend().connect_tcp(address, port, seconds), self)
            except (httpcore.ConnectError, httpcore.ConnectTimeout) as error:
                failure = error
        raise failure

    def _look_up(self, host: str, port: int) -> list[str]:
        executor = ThreadPoolExecutor(1)  # The system's resolver takes no time limit.
        try:
            return executor.submit(addresses.resolve, host, port).result(self.time_left())
        except TimeoutError as error:
            raise httpcore.TimeoutException from error
        except (OSError, UnicodeError) as error:
            raise httpcore.ConnectError from error
        finally:
            executor.shutdown(wait=False)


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
