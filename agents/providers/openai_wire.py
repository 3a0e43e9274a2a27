"""The client that Strands' OpenAI provider talks to.

It keeps what Strands drops (token probabilities, and whether the stream really ended), smooths over the ways
in which servers differ, and shares one connection pool among all calls. It may block, as each agent has an
event loop of its own.
"""

import json
import time
import uuid
from collections.abc import AsyncIterator, Callable, Iterable
from types import SimpleNamespace
from typing import Any

import openai

from agents.providers import failures
from agents.providers.base import Reply
from telemetry.recording import stop_if_cancelled


class _Fields(dict[str, Any]):
    """A chunk as Strands reads it. Servers leave out fields freely, and typed chunks are slow to build."""

    def __getattr__(self, name: str) -> Any:
        value = self.get(name)
        if isinstance(value, list):
            return [_Fields(item) if isinstance(item, dict) else item for item in value]
        return _Fields(value) if isinstance(value, dict) else value


class Wire:
    def __init__(
        self, client: openai.OpenAI, reply: Reply, seconds: float, gives_way: Callable[[], bool] | None = None
    ) -> None:
        self.client, self.reply, self.seconds = client, reply, seconds
        self.base_url = client.base_url
        self.sent: dict[str, Any] = {}
        self._gives_way = gives_way
        self._stream: Any = None
        self._finished = False
        self._tool_calls = 0

    @property
    def chat(self) -> Any:
        return SimpleNamespace(completions=self)

    async def create(self, **body: Any) -> AsyncIterator[_Fields]:
        # Some servers refuse an empty list of tools, and some refuse text given as a list of parts.
        if not body["tools"]:
            del body["tools"]
        for message in body["messages"]:
            if isinstance(message.get("content"), list):
                message["content"] = "\n\n".join(part.get("text", "") for part in message["content"])
        self.sent = body
        self._stream = self.client.post(
            "/chat/completions", body=body, cast_to=object, stream=True, stream_cls=openai.Stream[object]
        )
        return self._chunks(self._stream)

    def hang_up(self) -> None:
        """So that a server doesn't go on writing what nobody reads."""
        if self._stream is not None:
            self._stream.close()

    async def _chunks(self, stream: Any) -> AsyncIterator[_Fields]:
        deadline = time.monotonic() + self.seconds
        with stream:
            for chunk in _as_chunks(stream):
                stop_if_cancelled()
                self._count(chunk.get("timings") or {})
                if time.monotonic() > deadline:
                    raise failures.timed_out()
                if self._gives_way and not self._finished and self._gives_way():
                    raise failures.gave_way()
                for choice in chunk.get("choices") or []:
                    self._read(choice)
                yield _Fields(chunk)
        if not self._finished:
            raise failures.cut_short()

    def _count(self, timings: dict[str, int]) -> None:
        if timings.keys() >= {"cache_n", "prompt_n", "predicted_n"}:
            read = max(0, timings["cache_n"] + timings["prompt_n"])
            self.reply.counts_so_far = {"input_tokens": read, "output_tokens": max(0, timings["predicted_n"])}

    def _read(self, choice: dict[str, Any]) -> None:
        if choice.get("finish_reason") == "error":
            raise failures.cut_short()
        self._finished |= bool(choice.get("finish_reason"))
        choice["delta"] = choice.get("delta") or choice.get("message") or {}
        for call in choice["delta"].get("tool_calls") or []:
            # Strands silently drops a call that has no id, and merges those that have no index.
            if (call.get("function") or {}).get("name"):
                call["id"] = call.get("id") or f"call_{uuid.uuid4().hex}"
                self._tool_calls += 1
            call.setdefault("index", self._tool_calls)
        for token in (choice.get("logprobs") or {}).get("content") or []:
            rivals = [rival for rival in token.get("top_logprobs") or [] if rival.get("logprob") is not None]
            self.reply.tokens.append(
                (token["token"], [(rival["token"], rival["logprob"]) for rival in rivals])
            )


def _as_chunks(stream: Any) -> Iterable[dict[str, Any]]:
    """A gateway may answer all at once, however it was asked."""
    if not stream.response.headers.get("content-type", "").startswith(("application/json", "text/html")):
        return stream
    whole = json.loads(stream.response.read())
    if whole.get("error"):
        raise failures.server_error(str(whole["error"]))
    return [whole, {"usage": whole.get("usage")}]
