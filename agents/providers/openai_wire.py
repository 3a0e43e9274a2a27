"""The client that Strands' OpenAI provider talks to.

It keeps what Strands drops (token probabilities, and whether the stream really ended), hides the ways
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
from telemetry.calls import stop_if_cancelled

# Strands reads a finish reason that it doesn't know as a reply's proper end. These are vLLM's.
_BROKEN_OFF = ("error", "abort", "repetition")
_OVERLOADED = "insufficient_system_resource"  # DeepSeek's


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
        # By tool call, for a server that wants it back. Strands leaves it out.
        self.reasoning: dict[str, str] | None = None
        self._gives_way = gives_way
        self._stream: Any = None
        self._finished = False
        self._tool_calls: list[str] = []
        self._places: dict[int | None, int] = {}  # from the server's index of a call to ours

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
            if self.reasoning is not None and message["role"] == "assistant":
                calls = message.get("tool_calls")
                message["reasoning_content"] = self.reasoning[calls[0]["id"]] if calls else ""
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
                self._count(chunk.get("timings") or {}, chunk.get("usage") or {})
                if time.monotonic() > deadline:
                    raise failures.timed_out()
                if self._gives_way and not self._finished and self._gives_way():
                    raise failures.gave_way()
                for choice in chunk.get("choices") or []:
                    self._read(choice)
                yield _Fields(chunk)
        if not self._finished:
            raise failures.cut_short()

    def _count(self, timings: dict[str, int], usage: dict[str, Any]) -> None:
        """Strands looks for the usage in the last chunk only."""
        if usage.get("prompt_tokens"):
            said = usage.get("completion_tokens") or 0
            self.reply.counts_so_far = {"input_tokens": usage["prompt_tokens"], "output_tokens": said}
        elif timings.keys() >= {"cache_n", "prompt_n", "predicted_n"}:
            read = max(0, timings["cache_n"] + timings["prompt_n"])
            self.reply.counts_so_far = {"input_tokens": read, "output_tokens": max(0, timings["predicted_n"])}

    def _read(self, choice: dict[str, Any]) -> None:
        if choice.get("finish_reason") in _BROKEN_OFF:
            raise failures.cut_short()
        if choice.get("finish_reason") == _OVERLOADED:
            raise failures.server_error(_OVERLOADED)
        self._finished |= bool(choice.get("finish_reason"))
        choice["delta"] = choice.get("delta") or choice.get("message") or {}
        if choice["delta"].get("refusal"):
            raise failures.filtered()
        for call in choice["delta"].get("tool_calls") or []:
            self._number(call)
        for token in (choice.get("logprobs") or {}).get("content") or []:
            rivals = [rival for rival in token.get("top_logprobs") or [] if rival.get("logprob") is not None]
            self.reply.tokens.append(
                (token["token"], [(rival["token"], rival["logprob"]) for rival in rivals])
            )

    def _number(self, call: dict[str, Any]) -> None:
        """Strands drops a call that has no id, and merges those with no index or one index (Ollama's)."""
        index, given = call.get("index"), call.get("id")
        is_another = index is None or index not in self._places or (given and given not in self._tool_calls)
        if (call.get("function") or {}).get("name") and is_another:
            call["id"] = given or f"call_{uuid.uuid4().hex}"
            self._places[index] = len(self._tool_calls)
            self._tool_calls.append(call["id"])
        call["index"] = self._places.get(index, len(self._tool_calls))


def _as_chunks(stream: Any) -> Iterable[dict[str, Any]]:
    """A gateway may answer all at once, however it was asked."""
    if not stream.response.headers.get("content-type", "").startswith(("application/json", "text/html")):
        return stream
    whole = json.loads(stream.response.read())
    if whole.get("error"):
        raise failures.server_error(str(whole["error"]))
    return [whole, {"usage": whole.get("usage")}]
