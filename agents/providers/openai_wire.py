"""The client that Strands' OpenAI provider talks to.

It keeps what Strands drops (token probabilities, Gemini's signatures, and whether the stream really ended),
and hides the ways in which servers differ. It may block, as each agent has an event loop of its own.
"""

import json
import time
import uuid
from collections.abc import AsyncIterator, Iterable
from types import SimpleNamespace
from typing import Any

import openai

from agents.providers import failures, transcripts
from agents.providers.base import Reply, Request
from agents.providers.complaints import from_complaint, read_complaint
from agents.providers.handles import ModelHandle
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
    """It has no `base_url`. Seeing OpenAI's, Strands would switch reasoning off in order to send tools."""

    def __init__(
        self, model: ModelHandle, client: openai.OpenAI, request: Request, reply: Reply, seconds: float
    ) -> None:
        self.model, self.client, self.request, self.reply, self.seconds = (
            model,
            client,
            request,
            reply,
            seconds,
        )
        self.sent: dict[str, Any] = {}
        self._gives_way = request.gives_way
        self._signatures: dict[int, str] = {}  # by our index of a call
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
            if message["role"] == "assistant":
                self._restore_thoughts(message)
        self.sent.update(body)
        self._stream = self.client.post(
            "/chat/completions", body=body, cast_to=object, stream=True, stream_cls=openai.Stream[object]
        )
        return self._chunks(self._stream)

    def hang_up(self) -> None:
        """So that a server doesn't go on writing what nobody reads."""
        if self._stream is not None:
            self._stream.close()

    def sign_tool_calls(self) -> None:
        """Strands keeps a signature with its call in the conversation, if the call's first event has it."""
        signed = {call: self._signatures.get(index) for index, call in enumerate(self._tool_calls)}
        for event in self.reply.events:
            use = event.get("contentBlockStart", {}).get("start", {}).get("toolUse")
            if use and (signature := signed.get(use["toolUseId"])):
                use["reasoningSignature"] = signature

    def _restore_thoughts(self, message: dict[str, Any]) -> None:
        """Gemini wants each call's signature back, and DeepSeek the reasoning before it."""
        calls, earlier = message.get("tool_calls") or [], self.request.messages
        if "dropped_reasoning" in self.request.quirks:
            thought = transcripts.reasoning_by_tool_call(earlier)[calls[0]["id"]] if calls else ""
            message["reasoning_content"] = thought
        for call in calls:
            if signature := transcripts.signature_of(earlier, call["id"]):
                call["extra_content"] = {"google": {"thought_signature": signature}}

    async def _chunks(self, stream: Any) -> AsyncIterator[_Fields]:
        deadline = time.monotonic() + self.seconds
        with stream:
            for chunk in self._as_chunks(stream):
                stop_if_cancelled()
                self.reply.from_ollama |= chunk.get("system_fingerprint") == "fp_ollama"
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
            # Gemini's thinking is paid for as output, but is counted only in the total.
            shown = usage.get("completion_tokens") or 0
            said = usage["completion_tokens"] = max(
                shown, (usage.get("total_tokens") or 0) - usage["prompt_tokens"]
            )
            reasoned = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
            self.reply.hid_thinking = bool(reasoned or 0 < shown < said)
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
            raise failures.filtered(failures.servers_words(self.model, str(choice["delta"]["refusal"])))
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
        if signature := ((call.get("extra_content") or {}).get("google") or {}).get("thought_signature"):
            self._signatures[call["index"]] = signature

    def _as_chunks(self, stream: Any) -> Iterable[dict[str, Any]]:
        """A gateway may answer all at once, however it was asked."""
        if not stream.response.headers.get("content-type", "").startswith(("application/json", "text/html")):
            return stream
        whole = json.loads(stream.response.read())
        if not isinstance(whole, dict) or whole.get("error"):
            raise from_complaint(self.model, read_complaint(self.model, whole), self.sent)
        return [whole, {"usage": whole.get("usage")}]
