"""The HTTP side of a scripted model: delay, faults and counting."""

import json
import os
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from unittest import mock

from django.test import override_settings

from evals.scripted.script import Fault, Reply, Request, Script, as_reply

GARBAGE = "<html>Sorry, something {went wrong"
CHARACTERS_PER_TOKEN = 4


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes
    headers: dict[str, str] = field(default_factory=dict)


class ScriptedServer(ABC):
    """`refuses` names request parameters that get a 400, as on servers that lack them."""

    def __init__(self, script: Script, *, delay: float = 0, refuses: Collection[str] = ()) -> None:
        self.script, self.delay, self.refuses = script, delay, refuses
        self.requests: list[Request] = []
        self.most_at_once = 0
        self._under_way = 0
        self._faults: deque[Fault] = deque()
        self._script_errors: list[Exception] = []
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._http = _HttpServer(("127.0.0.1", 0), _Handler)
        self._http.scripted = self

    @property
    @abstractmethod
    def environment(self) -> dict[str, str]:
        """The variables that point another process at this server."""

    @abstractmethod
    def read(self, path: str, body: dict[str, Any]) -> Request: ...

    @abstractmethod
    def refuse(self, request: Request) -> Response | None: ...

    @abstractmethod
    def write(self, request: Request, reply: Reply) -> Response: ...

    def get(self, path: str, headers: dict[str, str]) -> Response:
        """The list of models, which has one shape at OpenAI and at Anthropic."""
        if not path.partition("?")[0].endswith("/models"):
            return Response(404, b"")
        return Response(200, b'{"data": [{"id": "scripted"}]}', {"Content-Type": "application/json"})

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._http.server_port}"

    @property
    def calls(self) -> int:
        return len(self.requests)

    @property
    def characters(self) -> int:
        return sum(request.characters for request in self.requests)

    def inject(self, *faults: Fault) -> None:
        """The next calls fail in these ways, in order."""
        self._faults.extend(faults)

    @contextmanager
    def as_model(self) -> Iterator[Self]:
        """Make this server the model for every role in this process."""
        from agents.providers import forget_models  # a benchmark's settings load this before the models

        models = {name: value for name, value in self.environment.items() if name.startswith("EXAMGEN_")}
        with mock.patch.dict(os.environ, self.environment), override_settings(**models):
            forget_models()
            try:
                yield self
            finally:
                forget_models()

    def __enter__(self) -> Self:
        threading.Thread(target=self._http.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()
        # The client saw only a 500, which it may have survived.
        if self._script_errors:
            raise self._script_errors[0]

    def answer(
        self, path: str, body: dict[str, Any], headers: dict[str, str]
    ) -> tuple[Response, Fault | None]:
        due = time.monotonic() + self.delay
        request = replace(self.read(path, body), path=path, headers=headers)
        with self._lock:
            self.requests.append(request)
            self._under_way += 1
            self.most_at_once = max(self.most_at_once, self._under_way)
        try:
            if refusal := self.refuse(request):
                return refusal, None
            reply = self._reply(request)
            self._closing.wait(None if reply.fault is Fault.STALL else max(0, due - time.monotonic()))
            return self.write(request, reply), reply.fault
        finally:
            with self._lock:
                self._under_way -= 1

    def _reply(self, request: Request) -> Reply:
        with self._lock:
            fault = self._faults.popleft() if self._faults else None
        try:
            # A cut reply keeps its whole text: only the protocol shows that it can't be trusted.
            needs_text = fault in (None, Fault.CUT_STREAM, Fault.DROPPED_CONNECTION, Fault.TOKEN_LIMIT)
            reply = as_reply(self.script(request)) if needs_text else Reply()
        except Exception as error:
            self._script_errors.append(error)
            return Reply(fault=Fault.SERVER_ERROR)
        reply = replace(reply, fault=fault or reply.fault)
        return Reply(GARBAGE) if reply.fault is Fault.GARBAGE else reply


def halves(text: str) -> list[str]:
    """Text arrives in pieces, as from a real model."""
    return [piece for piece in (text[: len(text) // 2], text[len(text) // 2 :]) if piece]


def token_counts(request: Request, reply: Reply) -> tuple[int, int]:
    said = len(reply.text) + sum(len(use.arguments_text) for use in reply.tool_uses)
    return request.characters // CHARACTERS_PER_TOKEN + 1, said // CHARACTERS_PER_TOKEN + 1


class _HttpServer(ThreadingHTTPServer):
    request_queue_size = 1024
    scripted: ScriptedServer


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _HttpServer

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        response, fault = self.server.scripted.answer(self.path, body, self._headers())
        self._send(response, dropped=fault is Fault.DROPPED_CONNECTION)

    def do_GET(self) -> None:
        self._send(self.server.scripted.get(self.path, self._headers()))

    def _headers(self) -> dict[str, str]:
        return {name.lower(): value for name, value in self.headers.items()}

    def _send(self, response: Response, *, dropped: bool = False) -> None:
        self.send_response(response.status)
        for name, value in response.headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(response.body)))
        self.end_headers()
        self.wfile.write(response.body[: len(response.body) // 2] if dropped else response.body)
        self.close_connection = dropped

    def log_message(self, format: str, *args: Any) -> None:
        """`requests` is the log."""
