"""A proxy between Examgen and llama.cpp's server, and adds up the timings that the server reports."""

import json
import threading
from dataclasses import astuple, dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

import httpx

from agents.local import Endpoint


@dataclass(frozen=True)
class Tokens:
    calls: int = 0
    read: int = 0
    cached: int = 0
    output: int = 0
    reading_seconds: float = 0
    decoding_seconds: float = 0

    @classmethod
    def of(cls, timings: dict[str, Any]) -> Self:
        read, cached, output = (timings[name] for name in ("prompt_n", "cache_n", "predicted_n"))
        return cls(1, read, cached, output, timings["prompt_ms"] / 1000, timings["predicted_ms"] / 1000)

    @property
    def decoded(self) -> int:
        """A reply's first token comes of reading the prompt, and takes no step of its own."""
        return self.output - self.calls

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))


class TokenMeter(ThreadingHTTPServer):
    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.tokens = Tokens()
        self.upstream = httpx.Client(
            base_url=endpoint.base_url,
            headers={"Authorization": f"Bearer {endpoint.api_key}", "Content-Type": "application/json"},
            timeout=None,
            trust_env=False,
        )
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()
        self.upstream.close()

    def count(self, stream: str) -> None:
        chunks = [json.loads(line[5:]) for line in stream.split("\n") if line.startswith("data: {")]
        if timed := [chunk["timings"] for chunk in chunks if "timings" in chunk]:
            with self._lock:
                self.tokens += Tokens.of(timed[-1])


class _Relay(BaseHTTPRequestHandler):
    server: TokenMeter

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        reply = self.server.upstream.post("/chat/completions", content=body)
        self.server.count(reply.text)
        self.send_response(reply.status_code)
        self.send_header("Content-Type", reply.headers.get("Content-Type", "text/plain"))
        self.send_header("Content-Length", str(len(reply.content)))
        self.end_headers()
        self.wfile.write(reply.content)

    def log_message(self, *arguments: Any) -> None:
        """Standard error is for the exam's progress."""
