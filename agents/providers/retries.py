"""The Strands model that every agent here runs on: the only layer that retries, and it records each try."""

import asyncio
import json
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _
from strands.models import ModelCapabilities, ModelInfo
from strands.types.content import Messages
from strands.types.tools import ToolSpec

from agents.local.turns import Turns
from agents.prompt_files import Prompt, render_prompt
from agents.providers import bedrock, failures, openai_compatible, quirks, transcripts
from agents.providers.admission import admit_call, hold_back, is_worth_waiting, note_success
from agents.providers.base import PlainModel, Reply, Request
from agents.providers.cut_prompts import PADDING, refuse_cut_prompt
from agents.providers.errors import (
    BadReply,
    CountInDoubt,
    Enough,
    FeatureRefused,
    GaveUpWaiting,
    Interrupted,
    ModelError,
    ModelUnavailable,
    TooManyTokens,
)
from agents.providers.handles import ModelHandle
from agents.providers.schemas import without_filler
from telemetry.calls import begin_model_call, stop_if_cancelled

T = TypeVar("T")

BAD_REPLY_TRIES = 2
# After that a call runs beside the turns, so that a busy class can't delay it for ever.
MOST_INTERRUPTIONS = 6
MAX_WAIT = 30
MAX_TOOL_CALLS_PER_REPLY = 12
# A reasoning model's thinking counts against the limit that was meant for its answer. OpenAI advises this.
THINKING_TOKENS = 25_000
# A prompt that leaves less room than this for the reply is too long.
FEWEST_TOKENS = 256
_REPLY_SHAPE = Path(__file__).parent / "prompts" / "reply_shape.txt"
_FILTERED = ("content_filtered", "guardrail_intervened", "refusal")
_MALFORMED = ("malformed_model_output", "malformed_tool_use")


@dataclass(eq=False)
class RetryingModel(PlainModel, Generic[T]):
    """Serves one agent. A reply is held back until it is whole and `read` has accepted it."""

    model: ModelHandle
    prompt: Prompt
    read: Callable[[Reply], T]
    max_tokens: int
    temperature: float
    schema: dict[str, Any] | None = None
    labels: Sequence[str] = ()
    tool_rounds: int = 0
    needs_tools: bool = False
    listener: Callable[[str], None] | None = None
    tries: int | None = None
    timeout: float | None = None
    dialogue: int | None = None
    language: str = field(default_factory=translation.get_language)
    result: T = field(init=False)

    @property
    def model_info(self) -> ModelInfo:
        """Unless told whose reasoning a model takes back, Strands strips the signatures that it needs."""
        tag = "anthropic" if self.model.provider in ("anthropic", "bedrock") else "openai_responses"
        own = ModelInfo(capabilities=ModelCapabilities(reasoning_provider=tag))
        return ModelInfo.merge(super().model_info, own)

    async def count_tokens(self, *args: Any, **kwargs: Any) -> int:
        """Strands counts before each call for conversation managers, and none is in use."""
        return 0

    async def stream(
        self,
        messages: Messages,
        tool_specs: list[ToolSpec] | None = None,
        system_prompt: str | None = None,
        **kwargs: Any,
    ) -> AsyncIterator[Any]:
        request = Request(
            system=system_prompt or "",
            messages=messages,
            max_tokens=self.max_tokens,
            temperature=self.temperature,
            tools=[without_filler(spec) for spec in tool_specs or []] if self.tool_rounds > 0 else (),
            schema=self.schema,
            labels=self.labels,
            timeout=self.timeout,
            dialogue=self.dialogue,
            gives_way=turns.must_give_way if isinstance(turns := self.model.turns, Turns) else None,
        )
        self.tool_rounds -= 1
        # The agent's event loop runs on a thread of its own, which doesn't know the teacher's language.
        with translation.override(self.language):
            reply = await self._whole_reply(request)
        for event in reply.events:
            # Strands would raise at the limit that an accepted one-token choice runs into.
            at_limit = event.get("messageStop", {}).get("stopReason") == "max_tokens"
            yield {"messageStop": {"stopReason": "end_turn"}} if at_limit else event

    async def answer(self, earlier: Messages | None = None) -> T:
        """With no tools, an agent's loop would add nothing but its cost."""
        messages: Messages = [*(earlier or []), {"role": "user", "content": [{"text": self.prompt.text}]}]
        async for _event in self.stream(messages, None, self.prompt.system or None):
            pass
        return self.result

    async def _whole_reply(self, request: Request) -> Reply:
        failed: Counter[type[ModelError]] = Counter()
        began = time.monotonic()
        if self.model.provider == "gemini":  # its models think unasked, and hide it
            request = replace(request, quirks=frozenset({"thinks"}))
        for attempt in count(1):
            reply = Reply(listener=self.listener)
            request = replace(request, quirks=request.quirks | quirks.known(self.model))
            sent = self._as_sent(request)
            try:
                await self._try(sent, reply, attempt)
            except TooManyTokens as refusal:
                request = self._with_fewer_tokens(refusal, request, sent.max_tokens)
            except FeatureRefused as refusal:
                request = self._without(refusal, request)
            except CountInDoubt as doubt:
                padded = transcripts.with_preface(request.messages, PADDING)
                request = replace(request, messages=padded, count_before=doubt.count)
            except Interrupted:
                failed[Interrupted] += 1
                if failed[Interrupted] >= MOST_INTERRUPTIONS:
                    request = replace(request, gives_way=None)
            except BadReply as error:
                failed[BadReply] += 1
                # At temperature 0 the embedded model would spend its minute on the same reply again.
                hopeless = self.model.embedded and not request.temperature and error.cause != "cut_short"
                # It has thought through all of its room without a word, and would be paid to do so again.
                hopeless |= error.cause == "token_limit" and sent.reasons and not reply.text
                if hopeless or failed[BadReply] >= BAD_REPLY_TRIES:
                    raise
                request = self._after_bad_reply(request, reply, error)
            except GaveUpWaiting:
                raise
            except ModelUnavailable as error:
                hold_back(self.model, error)
                if error.cause == "throttled" and is_worth_waiting(self.model, time.monotonic() - began):
                    continue  # it waits its turn in admit_call
                failed[ModelUnavailable] += 1
                if failed[ModelUnavailable] >= (self.tries or settings.EXAMGEN_MODEL_TRIES):
                    raise
                await asyncio.sleep(backoff(failed[ModelUnavailable], error.retry_after))
            except ModelError as error:
                if error.cause == "prompt_cut":
                    quirks.learn(self.model, {"cuts_prompts"})
                raise
            else:
                break
        self._learn(request, reply)
        return reply

    def _learn(self, request: Request, reply: Reply) -> None:
        """Only a call that worked proves that the changes to it were the right ones."""
        found = set(request.quirks)
        if request.labels and not reply.tokens and not self.model.embedded:
            found.add("logprobs")
        if reply.thought and not self.model.embedded:
            found.add("thinks")
        quirks.learn(self.model, found)

    async def _try(self, request: Request, reply: Reply, attempt: int) -> None:
        asked_at = time.monotonic()
        await admit_call(self.model)
        with self.model.turns:
            stop_if_cancelled()
            call = begin_model_call(
                model=self.model.name,
                prompt_name=self.prompt.name,
                prompt_version=self.prompt.version,
                request=transcripts.as_text(request.system, request.messages),
                attempt=attempt,
                waited=time.monotonic() - asked_at,
            )
            try:
                try:
                    await provider_of(self.model, request.quirks).send(self.model, request, reply)
                except Enough:
                    reply.events += [{"contentBlockStop": {}}, {"messageStop": {"stopReason": "end_turn"}}]
                note_success(self.model)
                refuse_cut_prompt(self.model, request, reply)
                self._accept(request, reply)
            except Exception as error:
                cause = error.cause if isinstance(error, ModelError) else ""
                call.fail(error, cause=cause, output=reply.text, **reply.token_counts)
                raise
        call.succeed(reply.text or ", ".join(reply.tool_names), **reply.token_counts)

    def _accept(self, request: Request, reply: Reply) -> None:
        if reply.stop_reason is None:
            raise failures.cut_short()
        if reply.stop_reason in _FILTERED:
            raise failures.filtered()
        if reply.stop_reason in _MALFORMED:
            raise failures.garbage(reply.stop_reason)
        # Under a grammar, the first token of a label is the whole answer.
        one_token = self.model.embedded and request.labels
        if reply.stop_reason in ("max_tokens", "model_context_window_exceeded") and not one_token:
            raise failures.token_limit()
        if reply.tool_names:
            if not request.tools or len(reply.tool_names) > MAX_TOOL_CALLS_PER_REPLY:
                raise failures.garbage(_("it calls more tools than it may"))
            reply.events = transcripts.with_whole_tool_calls(reply.events)
        elif reply.stop_reason == "tool_use":
            raise failures.garbage(_("it is empty"))
        else:
            self.result = self.read(reply)

    def _as_sent(self, request: Request) -> Request:
        if "tools" in request.quirks and not self.needs_tools:
            request = replace(request, tools=())
        messages, system = request.messages, request.system
        if not request.tools:
            messages = transcripts.without_tools(messages)
        if request.schema and not self._is_enforced(request):
            schema = json.dumps(request.schema, ensure_ascii=False, separators=(",", ":"))
            system = f"{system}\n\n{render_prompt(_REPLY_SHAPE, schema=schema).text}".strip()
        if system and "system" in request.quirks:
            messages, system = transcripts.with_preface(messages, system), ""
        room = THINKING_TOKENS if request.reasons else 0
        limits = filter(None, (request.max_tokens + room, request.most_tokens, self.model.most_tokens))
        return replace(request, messages=messages, system=system, max_tokens=min(limits))

    def _is_enforced(self, request: Request) -> bool:
        provider = provider_of(self.model, request.quirks)
        return provider.enforces_schema(self.model, request) and "ignores_schema" not in request.quirks

    def _with_fewer_tokens(self, refusal: TooManyTokens, request: Request, asked: int) -> Request:
        if refusal.most and refusal.most < asked:
            quirks.learn(self.model, most_tokens=refusal.most)
            return replace(request, most_tokens=refusal.most)
        if asked // 2 < FEWEST_TOKENS:
            raise failures.too_long(str(refusal)) from refusal
        return replace(request, most_tokens=asked // 2)

    def _without(self, refusal: FeatureRefused, request: Request) -> Request:
        if refusal.feature == "tools" and self.needs_tools:
            raise failures.no_tools(self.model, str(refusal)) from refusal
        if refusal.feature in request.quirks:
            raise failures.refused_request(str(refusal)) from refusal
        return replace(request, quirks=request.quirks | {refusal.feature})

    def _after_bad_reply(self, request: Request, reply: Reply, error: BadReply) -> Request:
        if self.model.embedded:
            # With no tools on offer, the schema's grammar holds the reply.
            return replace(request, tools=()) if request.schema else request
        if error.cause == "token_limit" and (reply.thought or not (reply.text or reply.tool_names)):
            return replace(request, quirks=request.quirks | {"thinks"})
        if error.cause == "token_limit":
            return replace(request, max_tokens=request.max_tokens * 2)
        if error.cause == "garbage" and request.schema:
            if self._is_enforced(self._as_sent(request)):
                return replace(request, quirks=request.quirks | {"ignores_schema"})
            # It chose to answer rather than call a tool, so the schema may as well hold the answer.
            if not reply.tool_names and self._is_enforced(answering := replace(request, tools=())):
                return answering
        return request


def provider_of(model: ModelHandle, known: Set[str]) -> ModuleType:
    # These two take a second to load, and few installations use them.
    if model.provider == "anthropic":
        from agents.providers import anthropic_messages

        return anthropic_messages
    if "chat" in known:
        from agents.providers import openai_responses

        return openai_responses
    return bedrock if model.provider == "bedrock" else openai_compatible


def backoff(failures_so_far: int, retry_after: float = 0) -> float:
    """Doubling waits, spread by chance so that calls throttled together don't come back together."""
    longest = settings.EXAMGEN_MODEL_BACKOFF * 2**failures_so_far
    return min(MAX_WAIT, retry_after + random.uniform(longest / 4, longest))
