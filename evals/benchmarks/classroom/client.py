"""A keep-alive HTTP client that does next to nothing, since it shares its cores with the server."""

import asyncio
import gzip
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

TIMEOUT = 120


class Refused(Exception):
    pass


@dataclass
class Log:
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    moments: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # when each began
    errors: list[str] = field(default_factory=list)

    def milliseconds(self) -> dict[str, dict[str, float]]:
        return {kind: _spread(sorted(times)) for kind, times in self.seconds.items()}

    def p95_over_time(self, kind: str, every: float) -> list[float]:
        """In milliseconds, for each stretch of `every` seconds."""
        stretches, first = defaultdict(list), min(self.moments[kind], default=0)
        for moment, seconds in zip(self.moments[kind], self.seconds[kind], strict=True):
            stretches[(moment - first) // every].append(seconds)
        return [_spread(sorted(stretches[at]))["p95"] for at in sorted(stretches)]


def _spread(times: list[float]) -> dict[str, float]:
    shares = {"p50": 0.5, "p95": 0.95, "p99": 0.99, "max": 1}
    at = {name: times[min(int(share * len(times)), len(times) - 1)] for name, share in shares.items()}
    return {"count": len(times)} | {name: round(1000 * seconds, 2) for name, seconds in at.items()}


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict[str, str]
    body: bytes  # as it was sent

    @property
    def text(self) -> str:
        packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if packed else self.body).decode()

    def json(self) -> Any:
        return json.loads(self.text)


class Client:
    """One connection. Nothing is sent twice: a request that fails is an error."""

    def __init__(self, port: int, log: Log, headers: dict[str, str]) -> None:
        self.log, self.headers, self._port = log, headers, port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, kind: str, method: str, path: str, body: Any = None, expect: int = 200) -> Reply:
        """`body` is a form's text, or JSON."""
        is_form = isinstance(body, str)
        data = b"" if body is None else (body if is_form else json.dumps(body)).encode()
        content_type = "application/x-www-form-urlencoded" if is_form else "application/json"
        headers = self.headers | {"Content-Type": content_type, "Content-Length": str(len(data))}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n{lines}\r\n"
        began = time.perf_counter()
        try:
            async with asyncio.timeout(TIMEOUT):
                reply = await self._exchange(head.encode() + data)
        except (OSError, EOFError) as error:
            self.close()
            raise Refused(f"{kind}: {error!r}") from error
        self.log.seconds[kind].append(time.perf_counter() - began)
        self.log.moments[kind].append(began)
        if reply.status != expect:
            raise Refused(f"{kind}: status {reply.status}")
        return reply

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _exchange(self, request: bytes) -> Reply:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        writer.write(request)
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1").strip().split("\r\n")
        headers: dict[str, str] = {}
        for name, _colon, value in (line.partition(": ") for line in lines):
            headers[name.lower()] = f"{headers.get(name.lower(), '')}\n{value}".lstrip()
        if "content-length" not in headers:
            raise EOFError("The reply has no length.")
        body = await reader.readexactly(int(headers["content-length"]))
        if headers.get("connection", "").lower() == "close":
            self.close()
        return Reply(int(status.split()[1]), headers, body)
